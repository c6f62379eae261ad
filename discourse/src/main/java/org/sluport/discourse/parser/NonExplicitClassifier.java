package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;
import org.sluport.learn.LabelledVector;

/** Finds the relations that hold between adjacent sentences without a connective. */
record NonExplicitClassifier(Recipe recipe, Edges edges, Classifier classifier) {
  private static final String NONE = "";

  /** A label is a type and a sense, with this between. */
  private static final String SEPARATOR = " ";

  /** A less likely relation would cost more precision than it gains recall. */
  private static final double THRESHOLD = 0.15;

  /** Its many words say little each, so their weights need holding back more than others. */
  private static final double STRICTNESS = 5;

  /** How often the few strong features are repeated, so that the prior holds them back less. */
  private static final int REPEATS = 3;

  static NonExplicitClassifier train(List<Text> texts, Edges edges, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    List<LabelledVector> examples = new ArrayList<>();
    for (Text text : texts) {
      Map<Integer, Relation> links = bySecondSentence(text, text.explicit());
      Map<Integer, Relation> gold =
          bySecondSentence(
              text,
              text.document.relations().stream()
                  .filter(
                      relation -> !relation.isExplicit() && relation.type() != RelationType.NO_REL)
                  .toList());
      for (int second = 1; second < text.sentenceCount(); second++) {
        Relation relation = gold.get(second);
        if (isCandidate(recipe, text, second, links)) {
          examples.add(
              new LabelledVector(
                  evidence(text, second, links).vector(),
                  relation == null ? NONE : label(relation)));
        }
      }
    }
    return new NonExplicitClassifier(
        recipe,
        edges,
        recipe == Recipe.DCU
            ? Classifier.constant(commonest(examples))
            : learners
                .stricter(STRICTNESS)
                .classifier(examples, Learners.leastCount(examples), NONE));
  }

  List<Relation> find(Text text, List<Relation> explicit) {
    Map<Integer, Relation> links = bySecondSentence(text, explicit);
    List<Relation> found = new ArrayList<>();
    for (int second = 1; second < text.sentenceCount(); second++) {
      if (!isCandidate(recipe, text, second, links)) {
        continue;
      }
      WordSet arg1 = edges.whole(text, text.sentence(second - 1), WordSet.EMPTY);
      WordSet arg2 = edges.whole(text, text.sentence(second), WordSet.EMPTY);
      classifier.best(evidence(text, second, links).vector(), 2).stream()
          .filter(
              best ->
                  !best.label().equals(NONE)
                      && best.probability() >= THRESHOLD
                      && !arg1.isEmpty()
                      && !arg2.isEmpty())
          .findFirst()
          .map(best -> best.label().split(SEPARATOR, 2))
          .ifPresent(
              parts ->
                  found.add(
                      new Relation(
                          RelationType.valueOf(parts[0]),
                          SenseClassifier.listed(parts[1]),
                          WordSet.EMPTY,
                          arg1,
                          arg2)));
    }
    return found;
  }

  /** The PDTB's rule, which the default recipe leaves for its classifier to learn. */
  private static boolean isCandidate(
      Recipe recipe, Text text, int second, Map<Integer, Relation> links) {
    List<Sentence> sentences = text.document.sentences();
    return recipe == Recipe.DEFAULT
        || (!links.containsKey(second)
            && sentences.get(second - 1).paragraph() == sentences.get(second).paragraph());
  }

  /** The first of the relations that join each sentence to the one before it. */
  private static Map<Integer, Relation> bySecondSentence(Text text, List<Relation> relations) {
    Map<Integer, Relation> joining = new HashMap<>();
    for (Relation relation : relations) {
      if (relation.hasArguments()) {
        int second = text.sentenceOf(relation.arg2().first());
        if (text.sentenceOf(relation.arg1().last()) == second - 1) {
          joining.putIfAbsent(second, relation);
        }
      }
    }
    return joining;
  }

  /** The words that lexicalise an AltLex are not sought, so it counts as implicit. */
  private static String label(Relation relation) {
    boolean lexicalised =
        relation.type() == RelationType.ALT_LEX || relation.type() == RelationType.ALT_LEX_C;
    return (lexicalised ? RelationType.IMPLICIT : relation.type()).name()
        + SEPARATOR
        + SenseClassifier.mainSense(relation);
  }

  private static String commonest(List<LabelledVector> examples) {
    return examples.stream()
        .map(LabelledVector::label)
        .filter(label -> !label.equals(NONE))
        .collect(Collectors.groupingBy(label -> label, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(NONE);
  }

  private static Evidence evidence(Text text, int second, Map<Integer, Relation> links) {
    WordSet arg1 = WordSet.of(text.sentence(second - 1));
    WordSet arg2 = WordSet.of(text.sentence(second));
    List<Sentence> sentences = text.document.sentences();
    Relation link = links.get(second);
    Evidence evidence = new Evidence();
    evidence.addAlsoIn(
        link == null ? 0 : text.word.across(link.connective()),
        "linked",
        Evidence.flag(link != null));
    evidence.add("breaks", text.breakBefore(arg1.first()), text.breakBefore(arg2.first()));
    evidence.add("break after", text.breakBefore(arg2.last() + 1));
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      evidence.add("has link", Evidence.flag(link != null));
      evidence.add("break between", text.breakBefore(arg2.first()));
    }
    evidence.add("link before", Evidence.flag(links.containsKey(second - 1)));
    evidence.add("link after", Evidence.flag(links.containsKey(second + 1)));
    evidence.add("lengths", Evidence.scale(arg1.size()), Evidence.scale(arg2.size()));
    evidence.add("spoken", Evidence.flag(sentences.get(second).speaker() != null));
    evidence.add("place", Evidence.scale(second));
    evidence.add(
        "speaker and mark",
        Evidence.flag(
            Objects.equals(sentences.get(second - 1).speaker(), sentences.get(second).speaker())),
        text.isPunctuation(arg1.last()) ? text.word.at(arg1.last()) : 0);
    PairEvidence.addOutline(evidence, text, arg1, arg2, 0);
    PairEvidence.addWords(evidence, text, arg1, arg2);
    return evidence;
  }
}
