package org.sluport.discourse;

import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.TokenRange;

/**
 * A sentence, or in speech a segment.
 *
 * @param paragraph counted from 0; always 0 where paragraphs are not marked
 * @param turn counted from 0, or {@link #NO_TURN}
 * @param tree null if there is none, or if its leaves were not these words
 */
public record Sentence(
    TokenRange words,
    int paragraph,
    int turn,
    @Nullable String speaker,
    @Nullable Constituent tree) {
  public static final int NO_TURN = -1;

  public Sentence withTree(@Nullable Constituent other) {
    return new Sentence(words, paragraph, turn, speaker, other);
  }
}
