package org.sluport.learn;

import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** A trained log-linear choice among any number of candidates. Immutable and thread-safe. */
public final class Ranker {
  private final Classifier scorer;

  Ranker(Weights weights) {
    this(new Classifier(List.of("score"), weights, 1));
  }

  private Ranker(Classifier scorer) {
    this.scorer = scorer;
  }

  public static Ranker read(ModelInput in) {
    return new Ranker(Classifier.read(in));
  }

  public void write(ModelOutput out) {
    scorer.write(out);
  }

  /** For each candidate, the probability that it is the right one. */
  public double[] probabilities(List<FeatureVector> candidates) {
    float[] scores = new float[candidates.size()];
    for (int candidate = 0; candidate < scores.length; candidate++) {
      scores[candidate] = scorer.scores(candidates.get(candidate))[0];
    }
    return Exponential.softmax(scores, 1);
  }
}
