package org.sluport.metrics.understanding;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.sluport.metrics.Direction;
import org.sluport.metrics.Measure;
import org.sluport.metrics.Metric;

/**
 * The expected calibration error: claims are binned by confidence, and each bin's gap between its
 * mean confidence and its share of right claims counts by the bin's size.
 */
enum CalibrationError implements Metric<Claims> {
  INTENTS,
  CONCEPTS;

  static final int BINS = 10;

  /** Counts are whole numbers, so confidences are summed in these steps. */
  static final int STEPS = 1000;

  /** A bin's counts, by their offset: its claims, the right ones, and their confidence. */
  static final int CLAIMS = 0;

  static final int RIGHT = 1;
  static final int CONFIDENCE = 2;
  static final int PER_BIN = 3;

  @Override
  public Measure measure() {
    String name = name().toLowerCase(Locale.ROOT);
    return new Measure(
        name, "Calibration error of " + name, "bins:" + BINS, Direction.LOWER_IS_BETTER);
  }

  @Override
  public int width() {
    return BINS * PER_BIN;
  }

  @Override
  public Function<Claims, int[]> against(Claims reference) {
    String intent = reference.labels().intent();
    List<Slot> wanted = Slot.allIn(reference.labels());
    return claims -> {
      int[] counts = new int[width()];
      if (this == CONCEPTS) {
        List<Slot> found = Slot.allIn(claims.labels());
        for (int index = 0; index < found.size(); index++) {
          add(claims.concepts().get(index), wanted.contains(found.get(index)), counts);
        }
      } else if (intent != null && claims.labels().intent() != null) {
        add(claims.intent(), intent.equals(claims.labels().intent()), counts);
      }
      return counts;
    };
  }

  @Override
  public OptionalDouble score(long[] totals) {
    long claims = 0;
    long gaps = 0;
    for (int bin = 0; bin < totals.length; bin += PER_BIN) {
      claims += totals[bin + CLAIMS];
      gaps += Math.abs(STEPS * totals[bin + RIGHT] - totals[bin + CONFIDENCE]);
    }
    return Metric.percentage(gaps, STEPS * claims);
  }

  private static void add(double confidence, boolean right, int[] counts) {
    int bin = PER_BIN * Math.min(BINS - 1, (int) (confidence * BINS));
    counts[bin + CLAIMS]++;
    counts[bin + RIGHT] += right ? 1 : 0;
    counts[bin + CONFIDENCE] += (int) Math.round(confidence * STEPS);
  }
}
