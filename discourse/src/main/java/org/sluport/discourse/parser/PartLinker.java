package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;
import org.sluport.learn.Features;
import org.sluport.learn.LabelledVector;

/** Joins the parts of connectives such as "if … then". */
record PartLinker(Classifier classifier) {
  private static final String JOINED = "joined";
  private static final String APART = "apart";

  /** The most other parts that stand between two which belong together. */
  private static final int MOST_BETWEEN = 4;

  static PartLinker train(List<Text> texts, Lexicon lexicon, Learners learners) {
    List<LabelledVector> examples = new ArrayList<>();
    for (Text text : texts) {
      List<WordSet> gold = text.explicit().stream().map(Relation::connective).toList();
      Map<Integer, List<WordSet>> byWord = new HashMap<>();
      for (WordSet whole : gold) {
        whole.stream()
            .forEach(word -> byWord.computeIfAbsent(word, unused -> new ArrayList<>()).add(whole));
      }
      List<TokenRange> parts =
          gold.stream()
              .flatMap(words -> words.ranges().stream())
              .distinct()
              .sorted(Comparator.comparingInt(TokenRange::from))
              .toList();
      link(
          text,
          parts,
          lexicon,
          (words, evidence) -> {
            boolean joined =
                byWord.getOrDefault(words.first(), List.of()).stream()
                    .anyMatch(whole -> whole.countShared(words) == words.size());
            examples.add(new LabelledVector(evidence.vector(), joined ? JOINED : APART));
            return joined;
          });
    }
    return new PartLinker(learners.classifier(examples, 1, APART));
  }

  /** The connectives that {@code parts}, which are in order, make up. */
  List<WordSet> link(Text text, List<TokenRange> parts, Lexicon lexicon) {
    return link(
        text,
        parts,
        lexicon,
        (words, evidence) -> Learners.best(classifier, evidence).equals(JOINED));
  }

  private static List<WordSet> link(
      Text text, List<TokenRange> parts, Lexicon lexicon, BiPredicate<WordSet, Evidence> judge) {
    List<WordSet> connectives = new ArrayList<>();
    for (TokenRange part : parts) {
      boolean joined = false;
      for (int between = 0;
          !joined && between <= Math.min(MOST_BETWEEN, connectives.size() - 1);
          between++) {
        int place = connectives.size() - 1 - between;
        WordSet earlier = connectives.get(place);
        WordSet both = earlier.union(WordSet.of(part));
        joined =
            text.sentenceOf(earlier.first()) == text.sentenceOf(part.from())
                && lexicon.combines(text, both)
                && judge.test(both, evidence(text, earlier, part, between));
        if (joined) {
          connectives.set(place, both);
        }
      }
      if (!joined) {
        connectives.add(WordSet.of(part));
      }
    }
    return connectives;
  }

  private static Evidence evidence(Text text, WordSet earlier, TokenRange part, int between) {
    long name = Features.join(text.word.across(earlier), text.word.across(WordSet.of(part)));
    Evidence evidence = new Evidence();
    evidence.add("name", name);
    evidence.addAlsoIn(name, "between", between);
    evidence.addAlsoIn(name, "distance", Evidence.scale(part.from() - earlier.last()));
    evidence.addAlsoIn(name, "before", text.word.at(part.from() - 1));
    evidence.addAlsoIn(
        name,
        "path",
        text.dependencies.path(
            ConnectiveEvidence.anchor(text, earlier),
            ConnectiveEvidence.anchor(text, WordSet.of(part))));
    return evidence;
  }
}
