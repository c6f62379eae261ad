package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 */
record ConnectiveDetector(
    ConnectiveFeatures features,
    Lexicon lexicon,
    Tagger tagger,
    Classifier classifier,
    PartLinker linker) {
  private static final String YES = "connective";
  private static final String NO = "other";

  /** F1 is highest where the threshold is about half of it. */
  private static final double RICH_THRESHOLD = 0.4;

  static ConnectiveDetector train(List<Text> texts, Learners learners) {
    ConnectiveFeatures features =
        learners.settings().connectives().in(learners.settings().recipe());
    Lexicon lexicon = Lexicon.learn(texts);
    List<TaggedSequence> sequences = new ArrayList<>();
    List<LabelledVector> candidates = new ArrayList<>();
    for (Text text : texts) {
      Map<Integer, List<TokenRange>> bySentence =
          text.explicit().stream()
              .flatMap(relation -> relation.connective().ranges().stream())
              .collect(Collectors.groupingBy(part -> text.sentenceOf(part.from())));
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
        learners.tagger(sequences),
        learners.classifier(candidates, 2, NO),
        PartLinker.train(texts, lexicon, learners));
  }

  static ConnectiveDetector read(ModelInput in) {
    return new ConnectiveDetector(
        ConnectiveFeatures.valueOf(in.readString()),
        Lexicon.read(in),
        Tagger.read(in),
        Classifier.read(in),
        new PartLinker(Classifier.read(in)));
  }

  void write(ModelOutput out) {
    out.writeString(features.name());
    lexicon.write(out);
    tagger.write(out);
    classifier.write(out);
    linker.classifier().write(out);
  }

  /** In the order of their first words. */
  List<WordSet> find(Text text) {
    List<TokenRange> parts =
        text.sentences().stream().flatMap(sentence -> parts(text, sentence).stream()).toList();
    return features == ConnectiveFeatures.DCU
        ? parts.stream().map(WordSet::of).toList()
        : linker.link(text, parts, lexicon);
  }

  private List<TokenRange> parts(Text text, TokenRange sentence) {
    if (!classifies(features)) {
      return Marking.ranges(tagger.lattice(sequence(features, text, sentence)).best(), sentence);
    }
    List<TokenRange> matches = lexicon.matches(text, sentence);
    if (features == ConnectiveFeatures.DCU || matches.isEmpty()) {
      return likeliest(matches, match -> probability(text, match), 0.5);
    }
    Lattice lattice = tagger.lattice(sequence(features, text, sentence));
    return likeliest(
        matches,
        match ->
            (lattice.probability(Marking.chunk(match, sentence)) + probability(text, match)) / 2,
        RICH_THRESHOLD);
  }

  private double probability(Text text, TokenRange match) {
    Prediction best = classifier.best(vector(features, text, match), 1).get(0);
    return best.label().equals(YES) ? best.probability() : 1 - best.probability();
  }

  private static List<TokenRange> likeliest(
      List<TokenRange> matches, ToDoubleFunction<TokenRange> probability, double threshold) {
    double[] probabilities = matches.stream().mapToDouble(probability).toArray();
    return apart(
        IntStream.range(0, probabilities.length)
            .filter(at -> probabilities[at] > threshold)
            .boxed()
            .sorted(Comparator.comparingDouble(at -> -probabilities[at]))
            .map(matches::get)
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
