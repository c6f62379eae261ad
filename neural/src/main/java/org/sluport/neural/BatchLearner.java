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
    Dropout before = new Dropout(rows, positions * size, weights.width(), dropout, random);
    Dropout after = new Dropout(rows, positions * size, weights.width(), dropout, random);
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
}
