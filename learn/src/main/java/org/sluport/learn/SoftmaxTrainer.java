package org.sluport.learn;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Trains multinomial logistic regression by stochastic gradient descent. Its probabilities are too
 * bold until a {@link CalibratingTrainer} has tempered them.
 */
public final class SoftmaxTrainer implements ClassifierTrainer {
  public static final SgdSettings DEFAULT_SETTINGS = new SgdSettings(8, 1.2, 0.6);

  /** In training, the right label must lead the others by this much. */
  private static final float MARGIN = 3;

  private final SgdSettings settings;
  private final long seed;

  public SoftmaxTrainer(SgdSettings settings, long seed) {
    this.settings = settings;
    this.seed = seed;
  }

  @Override
  public Classifier train(List<LabelledVector> examples) {
    return new Training(examples, new Descent(settings, seed)).run();
  }

  /** The slope of the right label's log-probability along each label's score. */
  static double[] slopes(float[] scores, int right) {
    double[] slopes = Exponential.softmax(scores, 1);
    for (int label = 0; label < slopes.length; label++) {
      slopes[label] = (label == right ? 1 : 0) - slopes[label];
    }
    return slopes;
  }

  private static final class Training {
    private final List<LabelledVector> examples;
    private final Descent descent;
    private final List<String> labels;
    private final int[] columns;
    private final FeatureIndex index = new FeatureIndex();
    private final int[][] rows;
    private final Descent.Table table;
    private final SparseGradient gradient;

    Training(List<LabelledVector> examples, Descent descent) {
      this.examples = examples;
      this.descent = descent;
      labels = examples.stream().map(LabelledVector::label).distinct().sorted().toList();
      columns = IntStream.range(0, labels.size()).toArray();
      rows =
          examples.stream().map(example -> index.addAll(example.features())).toArray(int[][]::new);
      table = descent.table(index.rowCount(), labels.size());
      gradient = new SparseGradient(labels.size());
    }

    Classifier run() {
      descent.run(examples.size(), this::step);
      return new Classifier(labels, new Weights(index, table.weights()).compact(), 1);
    }

    private void step(int number) {
      FeatureVector features = examples.get(number).features();
      int[] own = rows[number];
      float share = descent.keptShare();
      int[] kept = new int[own.length + 1];
      int count = 0;
      for (int at = 0; at < own.length; at++) {
        kept[count] = at;
        count += descent.draw(share);
      }
      float[] scores = new float[labels.size()];
      table.weights().addTo(scores, FeatureIndex.BIAS_ROW, 1, columns);
      for (int at = 0; at < count; at++) {
        table.weights().addTo(scores, own[kept[at]], features.value(kept[at]) / share, columns);
      }
      int right = Collections.binarySearch(labels, examples.get(number).label());
      scores[right] -= MARGIN;
      double[] slopes = slopes(scores, right);
      gradient.clear();
      for (int label = 0; label < slopes.length; label++) {
        gradient.add(label, slopes[label]);
      }
      if (gradient.size() > 0) {
        table.move(FeatureIndex.BIAS_ROW, 1, gradient);
        for (int at = 0; at < count; at++) {
          table.move(own[kept[at]], features.value(kept[at]) / share, gradient);
        }
      }
    }
  }
}
