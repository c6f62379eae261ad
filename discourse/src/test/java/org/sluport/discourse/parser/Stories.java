package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;
import org.sluport.discourse.WordSet;

/** Writes documents from a small grammar, with tags, dependencies, trees and relations. */
final class Stories {
  private static final List<String> SUBJECTS = List.of("cats", "dogs", "owls", "bees", "foxes");
  private static final List<String> VERBS = List.of("want", "hide", "find", "carry", "lose");
  private static final List<String> OBJECTS = List.of("food", "nests", "water", "seeds", "honey");

  private final Random random;
  private final boolean marksIncluded;
  private final StringBuilder text = new StringBuilder();
  private final List<Word> words = new ArrayList<>();
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Relation> relations = new ArrayList<>();
  private final List<Constituent.Shape> shapes = new ArrayList<>();
  private int start;

  private Stories(long seed, boolean marksIncluded) {
    random = new Random(seed);
    this.marksIncluded = marksIncluded;
  }

  /** {@code marksIncluded} says whether an argument holds the punctuation that follows it. */
  static Document story(long seed, boolean marksIncluded) {
    Stories story = new Stories(seed, marksIncluded);
    for (int paragraph = 0; paragraph < 12; paragraph++) {
      story.paragraph(paragraph);
    }
    return new Document(
        "story" + seed,
        story.text.toString(),
        "",
        Partition.TRAIN,
        story.words,
        story.sentences,
        Coverage.RELATIONS,
        story.relations);
  }

  static List<Document> training(boolean marksIncluded) {
    return LongStream.range(0, 8).mapToObj(seed -> story(seed, marksIncluded)).toList();
  }

  static Document withoutSyntax(Document story) {
    return new Document(
        story.id(),
        story.text(),
        story.genre(),
        story.partition(),
        story.words().stream().map(word -> Word.plain(word.span(), word.form())).toList(),
        story.sentences().stream().map(sentence -> sentence.withTree(null)).toList(),
        story.coverage(),
        story.relations());
  }

  private void paragraph(int number) {
    switch (number % 6) {
      case 0 -> joined("because", "Contingency.Cause", WordSet.EMPTY);
      case 1 -> joined("and", "Expansion.Conjunction", WordSet.EMPTY);
      case 2 ->
          joined(
              "because",
              "Contingency.Cause",
              add("Kim", "NNP", "nsubj", 1).union(add("said", "VBD", "parataxis", 2)));
      case 3 -> {
        WordSet connective = add("if", "IN", "mark", 2);
        WordSet arg2 = clause("advcl", 5, ",");
        connective = connective.union(add("then", "RB", "advmod", 2));
        explicit("Contingency.Condition", connective, clause("root", 0, "."), arg2, WordSet.EMPTY);
      }
      case 4 -> {
        WordSet arg1 = clause("root", 0, ".");
        endSentence(number);
        explicit(
            "Comparison.Contrast",
            add("however", "RB", "advmod", 2),
            arg1,
            clause("root", 0, "."),
            WordSet.EMPTY);
      }
      default -> {
        add("ants", "NNS", "nsubj", 3);
        add("and", "CC", "cc", 1);
        int first = clause("root", 0, "?").last();
        WordSet question = WordSet.range(start, first + 1);
        endSentence(number);
        relations.add(
            new Relation(
                RelationType.HYPOPHORA,
                List.of("Hypophora"),
                WordSet.EMPTY,
                question,
                clause("root", 0, ".")));
      }
    }
    endSentence(number);
  }

  private void joined(String connective, String sense, WordSet attribution) {
    WordSet arg1 = clause("root", 0, "");
    explicit(
        sense,
        add(connective, connective.equals("and") ? "CC" : "IN", "mark", 2),
        arg1,
        clause("advcl", -4, "."),
        attribution);
  }

  private void explicit(
      String sense, WordSet connective, WordSet arg1, WordSet arg2, WordSet attribution) {
    relations.add(
        new Relation(RelationType.EXPLICIT, List.of(sense), connective, arg1, arg2)
            .withAttribution(attribution));
  }

  private WordSet clause(String relation, int toHead, String mark) {
    WordSet clause =
        add(pick(SUBJECTS), "NNS", "nsubj", 1)
            .union(add(pick(VERBS), "VBP", relation, toHead))
            .union(add(pick(OBJECTS), "NN", "obj", -1));
    List<Constituent.Shape> own = shapes.subList(shapes.size() - 3, shapes.size());
    Constituent.Shape shape =
        new Constituent.Shape(
            "S", List.of(own.get(0), new Constituent.Shape("VP", own.subList(1, 3))));
    own.clear();
    shapes.add(shape);
    WordSet closing = mark.isEmpty() ? WordSet.EMPTY : add(mark, mark, "punct", -2);
    return marksIncluded ? clause.union(closing) : clause;
  }

  private WordSet add(String form, String tag, String relation, int toHead) {
    int index = words.size();
    Span span = new Span(text.length(), text.length() + form.length());
    text.append(form).append(' ');
    words.add(
        new Word(span, form, tag, form, toHead == 0 ? Word.NO_HEAD : index + toHead, relation));
    shapes.add(new Constituent.Shape(tag, List.of()));
    return WordSet.of(index);
  }

  private void endSentence(int paragraph) {
    Constituent tree = Constituent.root(new Constituent.Shape("ROOT", shapes), start);
    sentences.add(
        new Sentence(new TokenRange(start, words.size()), paragraph, Sentence.NO_TURN, null, tree));
    shapes.clear();
    start = words.size();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
