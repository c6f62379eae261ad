package org.sluport.discourse;

import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Span;

/**
 * A token of a document.
 *
 * @param form its spelling, with its case
 * @param pos the treebank's own tag if it has one, or else the universal one
 * @param head the document's index of the word that it depends on, or {@link #NO_HEAD}
 */
public record Word(
    Span span,
    String form,
    @Nullable String pos,
    @Nullable String lemma,
    int head,
    @Nullable String dependency) {
  /** The head of a root, and of a word that was not parsed. */
  public static final int NO_HEAD = -1;

  public static Word plain(Span span, String form) {
    return new Word(span, form, null, null, NO_HEAD, null);
  }
}
