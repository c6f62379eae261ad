package org.sluport.discourse.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Span;
import org.sluport.discourse.Word;

/**
 * A sentence as a file of syntax has it, before it is placed in a text.
 *
 * @param where names it in notices
 */
record Draft(
    List<Draft.Item> items, int paragraph, int turn, @Nullable String speaker, String where) {
  /**
   * A word.
   *
   * @param head counted from 1 within the sentence; 0 for none
   * @param contraction the written word that this is a part of, as {@code su} is of {@code sul}
   */
  record Item(
      String form,
      @Nullable String pos,
      @Nullable String lemma,
      int head,
      @Nullable String dependency,
      @Nullable Contraction contraction) {
    static Item tagged(String form, @Nullable String pos) {
      return new Item(form, pos, null, 0, null, null);
    }

    Item withoutHead() {
      return new Item(form, pos, lemma, 0, dependency, contraction);
    }

    Word placed(Span span, int firstOfSentence) {
      return new Word(
          span,
          form,
          pos,
          lemma,
          head == 0 ? Word.NO_HEAD : firstOfSentence + head - 1,
          dependency);
    }
  }

  /** A written word, and the number of its last part, from 1. */
  record Contraction(String form, int lastPart) {}

  Draft withoutHeads() {
    return new Draft(
        items.stream().map(Item::withoutHead).toList(), paragraph, turn, speaker, where);
  }
}
