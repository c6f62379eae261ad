package org.sluport.discourse.parser;

import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;

/**
 * A connective whose arguments are sought, with what earlier stages say of it.
 *
 * @param attribution that of the whole document
 * @param sense empty if it is not known yet
 */
record Site(Text text, WordSet attribution, WordSet connective, String sense, Position position) {
  /** Arguments are sought within this many words, which bounds the work on endless sentences. */
  private static final int REACH = 200;

  static Site gold(Text text, WordSet attribution, Relation relation) {
    return new Site(
        text,
        attribution,
        relation.connective(),
        SenseClassifier.mainSense(relation),
        Position.of(text.document, relation));
  }

  long spelling() {
    return text.word.across(connective);
  }

  int sentence() {
    return text.sentenceOf(connective.first());
  }

  /** The connective's sentence. */
  TokenRange own() {
    return window(0, 0);
  }

  /** The connective with that many words before and after it, whatever their sentences. */
  TokenRange around(int before, int after) {
    return new TokenRange(
        Math.max(0, connective.first() - before),
        Math.min(text.size(), connective.first() + after));
  }

  /** The sentence before the connective's, which must have one. */
  TokenRange previous() {
    TokenRange sentence = text.sentence(sentence() - 1);
    return new TokenRange(Math.max(sentence.from(), sentence.to() - REACH), sentence.to());
  }

  /** The connective's sentence, with as many before and after it. */
  TokenRange window(int before, int after) {
    int from = text.sentence(Math.max(0, sentence() - before)).from();
    int to = text.sentence(Math.min(text.sentenceCount() - 1, sentence() + after)).to();
    TokenRange reach = around(REACH, REACH);
    return new TokenRange(Math.max(from, reach.from()), Math.min(to, reach.to()));
  }
}
