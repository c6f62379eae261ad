package org.sluport.discourse.parser;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.sluport.learn.Choice;
import org.sluport.learn.Classifier;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.LabelledVector;
import org.sluport.learn.Ranker;
import org.sluport.learn.RankerTrainer;
import org.sluport.learn.SgdSettings;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;
import org.sluport.learn.mallet.MalletMaxEntTrainer;
import org.sluport.learn.mallet.MalletSettings;

/** The trainers that all stages share. */
record Learners(ParserSettings settings, long seed, MalletSettings maxent) {
  /** For the default's connective CRF, whose many features overlap and whose examples are noisy. */
  static final SgdSettings STRONG_DROPOUT = new SgdSettings(15, 0.4, 0.5);

  Learners(ParserSettings settings, long seed) {
    this(settings, seed, settings.maxent());
  }

  /** The same, with classifiers whose prior has a variance that many times smaller. */
  Learners stricter(double times) {
    return new Learners(
        settings, seed, new MalletSettings(maxent.iterations(), maxent.variance() / times));
  }

  Tagger tagger(List<TaggedSequence> examples) {
    return tagger(examples, settings.crf());
  }

  Tagger tagger(List<TaggedSequence> examples, SgdSettings descent) {
    return new CrfTrainer(descent, seed).train(examples);
  }

  /** For CRFs with a handful of features, where hiding one hides the very word to be labelled. */
  SgdSettings withoutDropout() {
    return new SgdSettings(settings.crf().epochs(), settings.crf().rate(), 0);
  }

  Ranker ranker(List<Choice> examples) {
    return new RankerTrainer(settings.ranker(), seed).train(examples);
  }

  /**
   * A MaxEnt classifier. MALLET keeps a weight for every feature and label, so features that occur
   * fewer than {@code leastCount} times are left out.
   *
   * @param fallback the answer if there are no examples
   */
  Classifier classifier(List<LabelledVector> examples, int leastCount, String fallback) {
    if (examples.stream().map(LabelledVector::label).distinct().count() < 2) {
      return Classifier.constant(examples.isEmpty() ? fallback : examples.get(0).label());
    }
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
    examples.forEach(example -> features(example).forEach(feature -> counts.addTo(feature, 1)));
    return new MalletMaxEntTrainer(maxent)
        .train(
            examples.stream()
                .map(
                    example ->
                        new LabelledVector(
                            FeatureVector.of(
                                features(example)
                                    .filter(feature -> counts.get(feature) >= leastCount)
                                    .toArray()),
                            example.label()))
                .toList());
  }

  /** How often a feature must occur in a classifier with many labels: more often in more data. */
  static int leastCount(List<LabelledVector> examples) {
    return 1 + Math.min(4, examples.size() / 1000);
  }

  static String best(Classifier classifier, Evidence evidence) {
    return classifier.best(evidence.vector(), 1).get(0).label();
  }

  private static LongStream features(LabelledVector example) {
    return IntStream.range(0, example.features().size()).mapToLong(example.features()::feature);
  }
}
