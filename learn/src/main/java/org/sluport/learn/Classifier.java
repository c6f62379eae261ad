package org.sluport.learn;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** A trained log-linear classifier. Immutable and thread-safe. */
public final class Classifier {
  private final List<String> labels;
  private final Weights weights;

  /** The inverse of the temperature: it multiplies the scores. */
  private final double sharpness;

  Classifier(List<String> labels, Weights weights, double sharpness) {
    this.labels = List.copyOf(labels);
    this.weights = weights;
    this.sharpness = sharpness;
  }

  /** The classifier that always answers {@code label}. */
  public static Classifier constant(String label) {
    return new Classifier(List.of(label), new Weights(new FeatureIndex(), new WeightRows(1, 1)), 1);
  }

  public static Classifier read(ModelInput in) {
    return new Classifier(in.readStrings(), Weights.read(in), in.readDouble());
  }

  public void write(ModelOutput out) {
    out.writeStrings(labels);
    weights.write(out);
    out.writeDouble(sharpness);
  }

  public List<String> labels() {
    return labels;
  }

  /** The {@code count} likeliest labels, likeliest first. */
  public List<Prediction> best(FeatureVector features, int count) {
    double[] probabilities = Exponential.softmax(scores(features), sharpness);
    List<Prediction> predictions = new ArrayList<>();
    while (predictions.size() < Math.min(count, labels.size())) {
      int best = 0;
      for (int label = 1; label < probabilities.length; label++) {
        best = probabilities[label] > probabilities[best] ? label : best;
      }
      predictions.add(new Prediction(labels.get(best), probabilities[best]));
      probabilities[best] = -1;
    }
    return predictions;
  }

  float[] scores(FeatureVector features) {
    int[] rows = new int[features.size() + 1];
    float[] values = new float[rows.length];
    rows[0] = FeatureIndex.BIAS_ROW;
    values[0] = 1;
    int known = 1;
    for (int index = 0; index < features.size(); index++) {
      rows[known] = weights.index().find(features.feature(index));
      values[known] = features.value(index);
      known += rows[known] == FeatureIndex.UNKNOWN ? 0 : 1;
    }
    float[] scores = new float[labels.size()];
    weights.rows().addAllTo(scores, rows, values, known);
    return scores;
  }

  Classifier withSharpness(double newSharpness) {
    return new Classifier(labels, weights, newSharpness);
  }
}
