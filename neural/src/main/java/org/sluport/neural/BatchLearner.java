package org.sluport.neural;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds the gradients of a batch's loss, under dropout. */
final class BatchLearner {
  /** Training reads no further into a sequence, which bounds the memory of a batch. */
  private static final int MOST_POSITIONS = 64;

  private final Weights weights;
  private final WordClasses classes;
  private final Dl4jLstm lstm;
  private final double dropout;
  private final SplittableRandom random;

  BatchLearner(
      Weights weights,
      WordClasses classes,
      Dl4jLstm lstm,
      double dropout,
      SplittableRandom random) {
    this.weights = weights;
    this.classes = classes;
    this.lstm = lstm;
    this.dropout = dropout;
    this.random = random;
  }

  /** The longest sequence of {@code batch} is last; the others are padded with zeros. */
  void addGradients(List<SymbolSequence> batch, Adam adam) {
    int positions = Math.min(MOST_POSITIONS, batch.get(batch.size() - 1).length() + 1);
    int size = batch.size();
    int[] rows =
        IntStream.range(0, positions * size)
            .filter(row -> row / size <= batch.get(row % size).length())
            .toArray();
    List<Step> steps =
        Arrays.stream(rows)
            .mapToObj(row -> Step.at(batch.get(row % size), row / size, weights))
            .toList();
    Dropout before = new Dropout(rows, positions * size);
    Dropout after = new Dropout(rows, positions * size);
    float[][] inputs = steps.stream().map(step -> step.input(weights)).toArray(float[][]::new);
    float[][] gradients =
        before.gather(
            lstm.learn(
                before.spread(inputs),
                size,
                outputs ->
                    after.spread(
                        new Predictions(weights, classes, steps, after.gather(outputs))
                            .backward(adam)),
                adam));
    for (int step = 0; step < steps.size(); step++) {
      steps.get(step).addInputGradient(gradients[step], adam);
    }
  }

  /** Masks rows in place, as they pass between the steps and the LSTM's padded rows. */
  private final class Dropout {
    private final int[] rows;
    private final int paddedCount;
    private final float[][] masks;

    Dropout(int[] rows, int paddedCount) {
      this.rows = rows;
      this.paddedCount = paddedCount;
      masks = new float[rows.length][weights.width()];
      float kept = (float) (1 / (1 - dropout));
      for (float[] mask : masks) {
        for (int unit = 0; unit < mask.length; unit++) {
          mask[unit] = random.nextDouble() < dropout ? 0 : kept;
        }
      }
    }

    float[][] spread(float[][] byStep) {
      float[][] padded = new float[paddedCount][];
      Arrays.fill(padded, new float[weights.width()]);
      for (int step = 0; step < rows.length; step++) {
        Vectors.multiply(masks[step], byStep[step]);
        padded[rows[step]] = byStep[step];
      }
      return padded;
    }

    float[][] gather(float[][] padded) {
      float[][] byStep = new float[rows.length][];
      for (int step = 0; step < rows.length; step++) {
        byStep[step] = padded[rows[step]];
        Vectors.multiply(masks[step], byStep[step]);
      }
      return byStep;
    }
  }
}
