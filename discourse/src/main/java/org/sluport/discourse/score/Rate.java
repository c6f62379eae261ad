package org.sluport.discourse.score;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.sluport.metrics.understanding.SlotCounts;

/** A score of what was wanted, found and right. */
public enum Rate {
  PRECISION("P"),
  RECALL("R"),
  F1("F1");

  private final String label;

  Rate(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** The mean over the classes that occur; {@code totals} has three counts for each. */
  OptionalDouble of(long[] totals) {
    if (totals.length == 3) {
      return of(new SlotCounts(totals[0], totals[1], totals[2]));
    }
    return IntStream.range(0, totals.length / 3)
        .filter(index -> totals[3 * index] > 0)
        .mapToDouble(index -> of(Arrays.copyOfRange(totals, 3 * index, 3 * index + 3)).orElse(0))
        .average();
  }

  private OptionalDouble of(SlotCounts counts) {
    return switch (this) {
      case PRECISION -> counts.precision();
      case RECALL -> counts.recall();
      case F1 -> counts.f1();
    };
  }
}
