package org.sluport.discourse.parser;

import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;

/** Where Arg1 is, seen from the connective's sentence. */
public enum Position {
  /** At least in part in it: SS. */
  SAME,
  /** PS. */
  PREVIOUS,
  /** FS, which is too rare to learn and is never predicted. */
  FOLLOWING;

  /** Of a relation that has a connective; the same sentence if it has no Arg1. */
  public static Position of(Document document, Relation relation) {
    int sentence = document.sentenceOf(relation.connective().first());
    WordSet arg1 = relation.arg1();
    if (arg1.isEmpty()
        || arg1.stream().anyMatch(document.sentences().get(sentence).words()::contains)) {
      return SAME;
    }
    return arg1.first() < relation.connective().first() ? PREVIOUS : FOLLOWING;
  }
}
