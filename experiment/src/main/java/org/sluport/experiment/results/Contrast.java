package org.sluport.experiment.results;

import java.util.Locale;
import java.util.Optional;
import org.sluport.metrics.Difference;

/**
 * How far a figure lies above another on the same utterances, and the two-sided p-value of that.
 */
public record Contrast(double difference, double p) {
  private static final double SIGNIFICANT = 0.05;

  /** By approximate randomisation. */
  public static Optional<Contrast> of(Difference difference) {
    return difference.value().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Contrast(difference.value().getAsDouble(), difference.randomisationP().orElse(1)));
  }

  public boolean isSignificant() {
    return p < SIGNIFICANT;
  }

  /** As in "+1.2, p = 0.004". */
  public String describe() {
    return String.format(Locale.ROOT, "%+.1f, p = %.3f", difference, p);
  }
}
