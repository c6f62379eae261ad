package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;

/**
 * Makes an argument of a whole sentence, as the training data would mark it.
 *
 * @param trimmed whether most arguments there leave out their sentence's closing punctuation
 */
record Edges(boolean trimmed) {
  static Edges learn(List<Text> texts) {
    int balance = 0;
    for (Text text : texts) {
      for (Relation relation : text.document.relations()) {
        if (!relation.arg2().isEmpty()) {
          int last = relation.arg2().last();
          balance += Evidence.flag(text.isPunctuation(last + 1) && text.breakBefore(last + 2) > 0);
          balance -= Evidence.flag(text.isPunctuation(last) && text.breakBefore(last + 1) > 0);
        }
      }
    }
    return new Edges(balance > 0);
  }

  WordSet whole(Text text, TokenRange sentence, WordSet without) {
    WordSet words = WordSet.of(sentence).minus(without);
    return trimmed ? text.document.trimmed(words) : words;
  }
}
