package org.sluport.discourse.parser;

import org.sluport.learn.Features;

/** The default recipe's features of single words. */
final class WordEvidence {
  private WordEvidence() {}

  /** For telling whether the word is used as a connective. */
  static void addUse(Evidence evidence, Text text, int at) {
    long word = text.word.at(at);
    evidence.addWindow("word", text.word::at, at, 1, 2);
    evidence.add("second before", text.word.at(at - 2));
    evidence.add("second after", text.word.at(at + 2));
    evidence.add("tag", word, text.tag.at(at));
    addPauses(evidence, text, at, at);
    evidence.addAlsoIn(word, "tag before", text.tag.at(at - 1));
    evidence.addAlsoIn(word, "tag after", text.tag.at(at + 1));
    evidence.addAlsoIn(word, "breaks", text.breakBefore(at), text.breakBefore(at + 1));
    if (text.has(Layer.DEPENDENCIES)) {
      Dependencies parse = text.dependencies;
      int head = parse.head(at);
      evidence.addAlsoIn(word, "head", parse.relation.at(at), text.tag.at(head));
      evidence.addAlsoIn(word, "head role", parse.relation.at(at), parse.relation.at(head));
    } else {
      evidence.addAlsoIn(word, "second tag after", text.tag.at(at + 2));
    }
    if (text.has(Layer.TREES)) {
      evidence.addAlsoIn(word, "opening", text.trees.opening.at(at));
      evidence.addAlsoIn(word, "next opening", text.trees.opening.at(at + 1));
    }
  }

  /** The marks that a written style would put around some words, if any. */
  static void addPauses(Evidence evidence, Text text, int first, int last) {
    if (text.pause.at(first - 1) != 0 || text.pause.at(last) != 0) {
      evidence.addAlsoIn(
          text.word.at(first), "pauses", text.pause.at(first - 1), text.pause.at(last));
    }
  }

  /** For telling whether an argument starts or ends just before the word. */
  static void addGap(Evidence evidence, Text text, int at) {
    evidence.addWindow("word", text.word::at, at, 1, 2);
    addPauses(evidence, text, at, at);
    if (text.breakBefore(at) > 0) {
      evidence.addAlsoIn(text.word.at(at), "break", text.breakBefore(at));
      evidence.add("break after word", text.word.at(at - 1));
    }
    evidence.add("tags", text.tag.at(at - 1), text.tag.at(at));
    evidence.add("tags after", text.tag.at(at), text.tag.at(at + 1));
    evidence.add("tags before", text.tag.at(at - 2), text.tag.at(at - 1));
    int before = text.isPunctuation(at - 1) ? at - 2 : at - 1;
    int after = text.isPunctuation(at) ? at + 1 : at;
    long marks =
        Features.join(
            before == at - 1 ? 0 : text.word.at(at - 1), after == at ? 0 : text.word.at(at));
    if (text.has(Layer.DEPENDENCIES)) {
      Dependencies parse = text.dependencies;
      int opened = parse.highest(after, above -> parse.first(above) == after);
      evidence.addAlsoIn(marks, "subtree after", parse.opening.at(after), text.tag.at(opened));
      evidence.addAlsoIn(marks, "subtree before", parse.closing.at(before));
      evidence.add("subtrees", parse.closing.at(before), parse.opening.at(after), marks);
      evidence.add("subtree word", parse.opening.at(after), text.word.at(at));
      evidence.add("governor", parse.opening.at(after), text.lemma.at(parse.head(opened)));
    } else {
      evidence.add("second before", text.word.at(at - 2));
      evidence.add("second after", text.word.at(at + 2));
      evidence.add("word and tag", text.word.at(at), text.tag.at(at + 1));
    }
    if (text.has(Layer.TREES)) {
      evidence.addAlsoIn(marks, "constituent after", text.trees.opening.at(after));
      evidence.addAlsoIn(marks, "constituent before", text.trees.closing.at(before));
      evidence.add(
          "constituents",
          text.trees.closing.at(before),
          text.trees.opening.at(after),
          text.trees.opening.at(after + 1));
    }
  }
}
