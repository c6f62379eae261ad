package org.sluport.translate.phrase;

import java.util.ArrayList;
import java.util.List;

/** Extracts the phrase pairs that agree with the word links, and scores them. */
public final class PhraseTrainer {
  private final PhraseSettings settings;

  public PhraseTrainer(PhraseSettings settings) {
    this.settings = settings;
  }

  /** Goes through the pairs once and keeps none of them. Pairs without links are passed over. */
  public PhraseTable train(Iterable<AlignedPair> pairs) {
    return train(pairs, List.of());
  }

  /**
   * Counts {@code general} pairs, which are from another domain, with the others. Long phrases that
   * they hold just once would fill most of the table and hardly ever match, so those are left out.
   */
  public PhraseTable train(Iterable<AlignedPair> pairs, Iterable<AlignedPair> general) {
    LinkedText.Builder sources = new LinkedText.Builder();
    LinkedText.Builder targets = new LinkedText.Builder();
    add(pairs, sources, targets);
    int generalStart = sources.size();
    add(general, sources, targets);
    LinkedText source = sources.build();
    LinkedText target = targets.build();
    PhraseScorer scorer = new PhraseScorer(source, target, generalStart, settings);
    PhraseTable.Builder table =
        new PhraseTable.Builder(
            PhraseScorer.SCORE_NAMES, true, source.vocabulary, target.vocabulary);
    new PhraseWalk(source, target, settings.longestPhrase())
        .<List<NumberedPair>>run(ArrayList::new, scorer::score, part -> part.forEach(table::add));
    return table.build();
  }

  private static void add(
      Iterable<AlignedPair> pairs, LinkedText.Builder sources, LinkedText.Builder targets) {
    for (AlignedPair pair : pairs) {
      if (pair.links().size() > 0) {
        sources.add(pair.source(), pair.links(), pair.target().size());
        targets.add(pair.target(), pair.links().flipped(), pair.source().size());
      }
    }
  }
}
