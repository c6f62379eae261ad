package org.sluport.discourse.parser;

import static org.sluport.discourse.parser.Evidence.flag;
import static org.sluport.discourse.parser.Evidence.scale;

import it.unimi.dsi.fastutil.longs.LongSet;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;

/** What two arguments say about the sense that holds between them. */
final class PairEvidence {
  /** The words of an argument that are read, from its start. */
  private static final int MOST_WORDS = 40;

  private PairEvidence() {}

  /** The heads and edges of both, each in {@code context}. */
  static void addOutline(Evidence evidence, Text text, WordSet arg1, WordSet arg2, long context) {
    if (arg1.isEmpty() || arg2.isEmpty()) {
      return;
    }
    addOutline(evidence, text, arg1, Features.join(context, 1));
    addOutline(evidence, text, arg2, Features.join(context, 2));
    LongSet content = text.contentOf(arg1);
    evidence.add(
        "shared",
        context,
        scale((int) text.contentOf(arg2).longStream().filter(content::contains).count()));
    evidence.add(
        "order",
        context,
        flag(arg1.first() < arg2.first()),
        flag(text.sentenceOf(arg1.last()) == text.sentenceOf(arg2.first())));
    evidence.add(
        "same start", context, flag(text.word.at(arg1.first()) == text.word.at(arg2.first())));
    if (text.has(Layer.DEPENDENCIES)) {
      int first = text.top(arg1.stream());
      int second = text.top(arg2.stream());
      evidence.add("head tags", context, text.tag.at(first), text.tag.at(second));
      evidence.add("same head", context, flag(text.lemma.at(first) == text.lemma.at(second)));
    }
  }

  /** The words and tags of both, wherever they stand. */
  static void addWords(Evidence evidence, Text text, WordSet arg1, WordSet arg2) {
    addDistinct(evidence, "in arg1", text.lemma, arg1);
    addDistinct(evidence, "in arg2", text.lemma, arg2);
    addDistinct(evidence, "tag in arg1", text.tag, arg1);
    addDistinct(evidence, "tag in arg2", text.tag, arg2);
  }

  private static void addDistinct(Evidence evidence, String name, Column column, WordSet words) {
    words.stream()
        .limit(MOST_WORDS)
        .mapToLong(column::at)
        .distinct()
        .forEach(value -> evidence.add(name, value));
  }

  private static void addOutline(Evidence evidence, Text text, WordSet argument, long context) {
    int first = argument.first();
    evidence.add("first", context, text.word.at(first));
    evidence.add("first two", context, text.word.at(first), text.word.at(first + 1));
    evidence.add("first tags", context, text.tag.at(first), text.tag.at(first + 1));
    evidence.add("last", context, text.word.at(argument.last()));
    evidence.add("length", context, scale(argument.size()));
    if (text.has(Layer.DEPENDENCIES)) {
      int top = text.top(argument.stream());
      evidence.add("head", context, text.lemma.at(top));
      evidence.add("head tag", context, text.tag.at(top));
      for (int dependent : text.dependencies.dependents(top)) {
        evidence.add(
            "head has", context, text.dependencies.relation.at(dependent), text.tag.at(dependent));
        if (dependent < top) {
          evidence.add("before head", context, text.word.at(dependent));
        }
      }
    }
  }
}
