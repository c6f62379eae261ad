package org.sluport.rerank;

import java.util.Arrays;

/** Probabilities from scores. */
public final class Shares {
  private Shares() {}

  /** The softmax; equal shares if the scores are not finite. */
  public static double[] of(double[] scores) {
    double best = Arrays.stream(scores).max().orElse(0);
    double[] shares = new double[scores.length];
    double sum = 0;
    for (int index = 0; index < scores.length; index++) {
      shares[index] = Double.isFinite(best) ? Math.exp(scores[index] - best) : 1;
      sum += shares[index];
    }
    for (int index = 0; index < scores.length; index++) {
      shares[index] /= sum;
    }
    return shares;
  }
}
