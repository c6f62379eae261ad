package org.sluport.neural;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Trains networks, where {@link NativeLibraries#canTrain} holds. One seed gives one result.
 *
 * @param width the number of LSTM cells, and the length of an embedding
 * @param epochs the most passes over the sequences; a small set gets more
 */
public record NetworkTrainer(int width, int epochs, double dropout, long seed) {
  private static final double PEAK_RATE = 0.04;
  private static final double WARM_UP_SHARE = 0.2;
  private static final int FEWEST_UPDATES = 200;

  /** Training stops after that many epochs in a row that do not beat the best. */
  private static final int PATIENCE = 3;

  /**
   * Returns the network of the epoch that gave {@code dev} the highest probability, or the last.
   *
   * @param standIns by word: the word that takes its place where it is unknown
   */
  public Network train(
      List<SymbolSequence> training,
      List<SymbolSequence> dev,
      SymbolCounts counts,
      int[] standIns) {
    if (!NativeLibraries.canTrain()) {
      throw new IllegalStateException("DL4J's native library did not load");
    }
    SplittableRandom random = new SplittableRandom(seed);
    Batches batches = new Batches(training, standIns);
    WordClasses classes =
        WordClasses.of(
            batches.deal(random).stream().flatMap(List::stream).toList(), counts.words());
    Weights weights = Weights.initial(counts, classes.count(), width, random);
    Adam adam = new Adam(weights);
    int passes = Math.max(epochs, FEWEST_UPDATES / Math.max(1, batches.count()));
    double updates = (double) passes * batches.count();
    int update = 0;
    Weights best = weights;
    double bestScore = Double.NEGATIVE_INFINITY;
    int bestPass = 0;
    try (Dl4jLstm lstm = new Dl4jLstm(weights)) {
      BatchLearner learner = new BatchLearner(weights, classes, lstm, dropout, random);
      for (int pass = 0; pass < passes && pass - bestPass <= PATIENCE; pass++) {
        for (List<SymbolSequence> batch : batches.deal(random)) {
          learner.addGradients(batch, adam);
          adam.step(rate(++update / updates));
        }
        double score = Arrays.stream(new Network(weights, classes).logProbabilities(dev)).sum();
        if (score >= bestScore) {
          best = weights.copy();
          bestScore = score;
          bestPass = pass;
        }
      }
    }
    return new Network(best, classes);
  }

  /** Rises at first, since large early steps saturate the gates, and then falls to zero. */
  static float rate(double progress) {
    double rising = progress / WARM_UP_SHARE;
    double falling = (1 - progress) / (1 - WARM_UP_SHARE);
    return (float) (PEAK_RATE * Math.min(rising, falling));
  }
}
