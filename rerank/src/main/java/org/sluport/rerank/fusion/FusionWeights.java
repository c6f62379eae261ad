package org.sluport.rerank.fusion;

import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.translate.Scores;

/** How readings are scored, and how their shares become confidences. Immutable. */
public final class FusionWeights {
  public static final ModelFormat<FusionWeights> FORMAT =
      new ModelFormat<>("fusion weights", 1, FusionWeights::write, FusionWeights::read);

  final Scores features;
  final Calibration intents;
  final Calibration concepts;

  FusionWeights(Scores features, Calibration intents, Calibration concepts) {
    this.features = features;
    this.intents = intents;
    this.concepts = concepts;
  }

  /** Where tuning starts; {@code afterPeople} if some of the corpus was translated by people. */
  public static FusionWeights usual(boolean afterPeople) {
    return afterPeople
        ? new FusionWeights(
            Feature.scores(feature -> feature.afterPeople),
            new Calibration(0.6, -0.25),
            new Calibration(0.55, -0.3))
        : new FusionWeights(
            Feature.scores(feature -> feature.afterMachines),
            new Calibration(0.65, -0.65),
            new Calibration(0.6, -0.55));
  }

  /** Only the two sides' probabilities count, the target's by that share. */
  public static FusionWeights sharing(double targetShare) {
    Calibration none = new Calibration(1, 0);
    return new FusionWeights(
        Feature.scores(
            feature ->
                switch (feature) {
                  case TARGET_INTENT, TARGET_CONCEPTS -> targetShare;
                  case SOURCE_INTENT, SOURCE_CONCEPTS -> 1 - targetShare;
                  default -> 0;
                }),
        none,
        none);
  }

  public static FusionWeights read(ModelInput in) {
    return new FusionWeights(Scores.read(in), Calibration.read(in), Calibration.read(in));
  }

  public void write(ModelOutput out) {
    features.write(out);
    intents.write(out);
    concepts.write(out);
  }
}
