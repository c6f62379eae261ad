package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.LabelledVector;
import org.sluport.learn.Lattice;
import org.sluport.learn.Prediction;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;

/**
 * Finds connectives with a CRF over all words, a classifier of known spellings, or both.
 *
 * @param tagger finds nothing if the features are DCU's
 * @param classifier accepts nothing if the features are those of table 8.4
 * @param threshold the probability above which a known spelling is a connective
 */
record ConnectiveDetector(
    ConnectiveFeatures features,
    Lexicon lexicon,
    Tagger tagger,
    Classifier classifier,
    PartLinker linker,
    double threshold) {
  private static final String YES = "connective";
  private static final String NO = "other";

  private static final double EVEN = 0.5;
  private static final List<Double> THRESHOLDS = List.of(EVEN, 0.45, 0.4, 0.35, 0.3, 0.25);
  private static final int FOLDS = 3;

  static ConnectiveDetector train(List<Text> texts, Learners learners) {
    ConnectiveFeatures features =
        learners.settings().connectives().in(learners.settings().recipe());
    boolean tuned = features == ConnectiveFeatures.RICH && texts.size() >= FOLDS;
    return train(
        features, texts, learners, tuned ? bestThreshold(features, texts, learners) : EVEN);
  }

  /** By cross-validation: the less sure a detector is, the lower the threshold with the best F1. */
  private static double bestThreshold(
      ConnectiveFeatures features, List<Text> texts, Learners learners) {
    double[] right = new double[THRESHOLDS.size()];
    double[] foundAndWanted = new double[THRESHOLDS.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      List<Text> others = new ArrayList<>();
      List<Text> held = new ArrayList<>();
      for (int index = 0; index < texts.size(); index++) {
        (index % FOLDS == fold ? held : others).add(texts.get(index));
      }
      ConnectiveDetector detector = train(features, others, learners, EVEN);
      for (Text text : held) {
        Set<TokenRange> gold = goldParts(text).collect(Collectors.toSet());
        List<Match> matches = detector.matches(text);
        for (int step = 0; step < right.length; step++) {
          List<TokenRange> found = likeliest(matches, THRESHOLDS.get(step));
          right[step] += (double) found.stream().filter(gold::contains).count();
          foundAndWanted[step] += found.size() + gold.size();
        }
      }
    }
    return IntStream.range(0, right.length)
        .boxed()
        .max(Comparator.comparingDouble(step -> right[step] / foundAndWanted[step]))
        .map(THRESHOLDS::get)
        .orElseThrow();
  }

  private static Stream<TokenRange> goldParts(Text text) {
    return text.explicit().stream().flatMap(relation -> relation.connective().ranges().stream());
  }

  private static ConnectiveDetector train(
      ConnectiveFeatures features, List<Text> texts, Learners learners, double threshold) {
    Lexicon lexicon = Lexicon.learn(texts);
    List<TaggedSequence> sequences = new ArrayList<>();
    List<LabelledVector> candidates = new ArrayList<>();
    for (Text text : texts) {
      Map<Integer, List<TokenRange>> bySentence =
          goldParts(text).collect(Collectors.groupingBy(part -> text.sentenceOf(part.from())));
      for (TokenRange sentence : text.sentences()) {
        List<TokenRange> gold =
            bySentence.getOrDefault(text.sentenceOf(sentence.from()), List.of());
        if (features != ConnectiveFeatures.DCU) {
          List<TokenRange> own = gold.stream().filter(part -> part.to() <= sentence.to()).toList();
          sequences.add(
              new TaggedSequence(
                  sequence(features, text, sentence),
                  apart(own).stream().map(part -> Marking.chunk(part, sentence)).toList()));
        }
        if (classifies(features)) {
          for (TokenRange match : lexicon.matches(text, sentence)) {
            candidates.add(
                new LabelledVector(vector(features, text, match), gold.contains(match) ? YES : NO));
          }
        }
      }
    }
    return new ConnectiveDetector(
        features,
        lexicon,
        learners.tagger(
            sequences,
            features == ConnectiveFeatures.RICH
                ? Learners.STRONG_DROPOUT
                : learners.withoutDropout()),
        learners.classifier(candidates, 2, NO),
        PartLinker.train(texts, lexicon, learners),
        threshold);
  }

  static ConnectiveDetector read(ModelInput in) {
    return new ConnectiveDetector(
        ConnectiveFeatures.valueOf(in.readString()),
        Lexicon.read(in),
        Tagger.read(in),
        Classifier.read(in),
        new PartLinker(Classifier.read(in)),
        in.readDouble());
  }

  void write(ModelOutput out) {
    out.writeString(features.name());
    lexicon.write(out);
    tagger.write(out);
    classifier.write(out);
    linker.classifier().write(out);
    out.writeDouble(threshold);
  }

  /** In the order of their first words. */
  List<WordSet> find(Text text) {
    List<TokenRange> parts =
        classifies(features)
            ? likeliest(matches(text), threshold)
            : text.sentences().stream()
                .flatMap(
                    sentence ->
                        Marking.ranges(
                            tagger.lattice(sequence(features, text, sentence)).best(), sentence)
                            .stream())
                .toList();
    return features == ConnectiveFeatures.DCU
        ? parts.stream().map(WordSet::of).toList()
        : linker.link(text, parts, lexicon);
  }

  private record Match(TokenRange words, double probability) {}

  private List<Match> matches(Text text) {
    List<Match> matches = new ArrayList<>();
    for (TokenRange sentence : text.sentences()) {
      List<TokenRange> known = lexicon.matches(text, sentence);
      if (features == ConnectiveFeatures.DCU || known.isEmpty()) {
        known.forEach(words -> matches.add(new Match(words, probability(text, words))));
        continue;
      }
      Lattice lattice = tagger.lattice(sequence(features, text, sentence));
      for (TokenRange words : known) {
        matches.add(
            new Match(
                words,
                (lattice.probability(Marking.chunk(words, sentence)) + probability(text, words))
                    / 2));
      }
    }
    return matches;
  }

  private double probability(Text text, TokenRange match) {
    Prediction best = classifier.best(vector(features, text, match), 1).get(0);
    return best.label().equals(YES) ? best.probability() : 1 - best.probability();
  }

  private static List<TokenRange> likeliest(List<Match> matches, double threshold) {
    return apart(
        matches.stream()
            .filter(match -> match.probability() > threshold)
            .sorted(Comparator.comparingDouble(Match::probability).reversed())
            .map(Match::words)
            .toList());
  }

  /** In text order, without those that overlap one which is earlier in the list. */
  private static List<TokenRange> apart(List<TokenRange> ranges) {
    TreeMap<Integer, TokenRange> kept = new TreeMap<>();
    for (TokenRange range : ranges) {
      Map.Entry<Integer, TokenRange> nearest = kept.lowerEntry(range.to());
      if (nearest == null || !nearest.getValue().overlaps(range)) {
        kept.put(range.from(), range);
      }
    }
    return List.copyOf(kept.values());
  }

  private static boolean classifies(ConnectiveFeatures features) {
    return features == ConnectiveFeatures.DCU || features == ConnectiveFeatures.RICH;
  }

  private static FeatureVector vector(ConnectiveFeatures features, Text text, TokenRange match) {
    WordSet words = WordSet.of(match);
    return (features == ConnectiveFeatures.DCU
            ? new DcuEvidence(text, words).connective()
            : ConnectiveEvidence.of(text, words))
        .vector();
  }

  private static FeatureSequence sequence(
      ConnectiveFeatures features, Text text, TokenRange sentence) {
    return Evidence.sequence(
        sentence,
        (evidence, word) -> {
          if (features == ConnectiveFeatures.RICH) {
            WordEvidence.addUse(evidence, text, word);
            return;
          }
          evidence.addWindow("token", text.token::at, word, 2, 1);
          if (features == ConnectiveFeatures.TOKEN_POS_IOB) {
            evidence.addWindow("pos", text.pos::at, word, 2, 1);
            evidence.addWindow("chain", text.chain::at, word, 2, 1);
          }
        });
  }
}
