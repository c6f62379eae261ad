package org.sluport.discourse.parser;

import org.sluport.discourse.WordSet;

/** The features that Wang et al. (2015) chose from their tables, under the numbers there. */
final class DcuEvidence {
  private final Text text;
  private final WordSet words;
  private final long connective;
  private final long pos;
  private final int before;
  private final int after;

  DcuEvidence(Text text, WordSet words) {
    this.text = text;
    this.words = words;
    connective = text.token.across(words);
    pos = text.pos.across(words);
    before = words.first() - 1;
    after = words.last() + 1;
  }

  /** Table 1. */
  Evidence connective() {
    Evidence evidence = new Evidence();
    evidence.add("2", pos);
    evidence.add("3", text.token.at(before));
    evidence.add("4", text.token.at(after));
    evidence.add("5", text.token.at(before), connective);
    evidence.add("6", connective, text.token.at(after));
    evidence.add("7", text.pos.at(before), pos);
    evidence.add("8", pos, text.pos.at(after));
    evidence.add("9", text.token.at(before), connective, text.token.at(after));
    evidence.add("10", text.pos.at(before), pos, text.pos.at(after));
    evidence.add(
        "13",
        Constituents.compressedPath(
            Constituents.parent(text.trees.covering(words.first(), words.last()))));
    evidence.add("14", text.word.across(words));
    return evidence;
  }

  /** Table 3. */
  Evidence position() {
    Evidence evidence = new Evidence();
    evidence.add("1", connective);
    evidence.add("2", pos);
    evidence.add("3", text.token.at(before));
    evidence.add("5", text.pos.at(before));
    evidence.add("7", text.token.at(before), connective);
    evidence.add("9", text.pos.at(before), pos);
    evidence.add("11", text.pos.at(before - 1));
    evidence.add("12", text.token.at(before - 1));
    evidence.add("13", text.pos.at(before - 1), pos);
    evidence.add("14", text.token.at(before - 1), connective);
    evidence.add("17", Evidence.flag(text.breakBefore(words.first()) > 0));
    return evidence;
  }

  /** Table 4. */
  Evidence sense() {
    Evidence evidence = new Evidence();
    evidence.add("1", connective);
    evidence.add("2", pos);
    evidence.add("3", connective, text.token.at(before));
    evidence.add("5", connective, text.pos.at(before));
    evidence.add("6", text.word.across(words));
    return evidence;
  }
}
