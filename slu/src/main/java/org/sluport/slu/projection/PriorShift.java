package org.sluport.slu.projection;

import java.util.Arrays;

/**
 * People may have labelled only the doubtful utterances, or only the wrong ones. This tells that
 * from a habit that is just as common in the whole corpus, by the method of Saerens et al. (2002).
 */
final class PriorShift {
  private static final int ROUNDS = 30;
  private static final double MOST_EXCESS = 100;

  private PriorShift() {}

  /**
   * How many times higher the odds of an event are in a training set than in a population; at least
   * 1.
   *
   * @param share of the training set that has the event
   * @param chances of the event in the population's members, by a model of that training set
   */
  static double excess(double share, double[] chances) {
    double excess = 1;
    for (int round = 0; round < ROUNDS; round++) {
      double soFar = excess;
      double expected =
          Arrays.stream(chances)
              .map(chance -> chance / (chance + soFar * (1 - chance)))
              .average()
              .orElse(share);
      excess = Math.max(1, Math.min(MOST_EXCESS, odds(share) / odds(expected)));
    }
    return excess;
  }

  private static double odds(double probability) {
    return probability / (1 - probability);
  }
}
