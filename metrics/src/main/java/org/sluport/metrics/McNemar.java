package org.sluport.metrics;

import java.util.BitSet;

/**
 * McNemar's test of two systems on the same items.
 *
 * @param onlyFirst the items that the first system has right and the second wrong
 */
public record McNemar(int onlyFirst, int onlySecond) {
  /** From the items that each system has right. */
  public static McNemar of(BitSet first, BitSet second) {
    int both = (int) first.stream().filter(second::get).count();
    return new McNemar(first.cardinality() - both, second.cardinality() - both);
  }

  /** With the correction for continuity. */
  public double chiSquare() {
    double excess = Math.max(0, Math.abs(onlyFirst - onlySecond) - 1);
    return excess == 0 ? 0 : excess * excess / (onlyFirst + onlySecond);
  }

  /** Two-sided, from the binomial distribution, so it also holds on few items. */
  public double p() {
    int trials = onlyFirst + onlySecond;
    double logTerm = -trials * Math.log(2);
    double tail = 0;
    for (int successes = 0; successes <= Math.min(onlyFirst, onlySecond); successes++) {
      tail += Math.exp(logTerm);
      logTerm += Math.log((trials - successes) / (successes + 1.0));
    }
    return Math.min(1, 2 * tail);
  }
}
