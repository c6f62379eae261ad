package org.sluport.crowd.quality;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;

/**
 * Pairwise agreement where each utterance has other workers. As in the thesis, its judgments are
 * dealt at random to three hypothetical annotators, and the figures of their pairs are averaged.
 */
public final class Agreement {
  private static final int ANNOTATORS = 3;

  private Agreement() {}

  /** Empty if no utterance has two judgments with anything to compare. */
  public static Optional<Figures> of(List<Item> items, Match match, long seed) {
    Random random = new Random(seed);
    List<Credit> pairs = new ArrayList<>(Collections.nCopies(ANNOTATORS * ANNOTATORS, Credit.NONE));
    for (Item item : items) {
      List<Judgment> dealt = new ArrayList<>(item.judgments());
      Collections.shuffle(dealt, random);
      for (int second = 1; second < Math.min(ANNOTATORS, dealt.size()); second++) {
        for (int first = 0; first < second; first++) {
          int pair = first * ANNOTATORS + second;
          pairs.set(
              pair, pairs.get(pair).plus(match.credit(item, dealt.get(first), dealt.get(second))));
        }
      }
    }
    return Figures.mean(pairs);
  }
}
