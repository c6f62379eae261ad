package org.sluport.metrics.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.sluport.metrics.Difference;
import org.sluport.metrics.Interval;
import org.sluport.metrics.Score;

/** Scores and differences as people read them. */
public final class ScoreText {
  private static final String UNDEFINED = "n/a";
  private static final String PERCENTAGE = "%.2f";
  private static final String CHANGE = "%+.2f";
  private static final String PROBABILITY = "%.3g";

  private ScoreText() {}

  /** A percentage with two decimals, or {@code n/a}. */
  public static String percentage(OptionalDouble value) {
    return format(PERCENTAGE, value);
  }

  public static String interval(Score score) {
    return format(PERCENTAGE, score.interval());
  }

  public static String change(OptionalDouble value) {
    return format(CHANGE, value);
  }

  public static String probability(OptionalDouble value) {
    return format(PROBABILITY, value);
  }

  /** A row for each score, with its interval and signature. */
  public static TextTable scores(List<Score> scores) {
    TextTable table =
        new TextTable().left("Measure").right("Score", "95% interval").left("Signature");
    for (Score score : scores) {
      table.row(
          score.measure().label(),
          percentage(score.value()),
          format(PERCENTAGE, score.interval()),
          score.measure().signature());
    }
    return table;
  }

  /** A row for each difference, with its interval and p-values. */
  public static TextTable differences(List<Difference> differences) {
    TextTable table =
        new TextTable()
            .left("Measure")
            .right("Difference", "95% interval", "p bootstrap", "p randomisation");
    for (Difference difference : differences) {
      table.row(
          difference.measure().label(),
          format(CHANGE, difference.value()),
          format(CHANGE, difference.interval()),
          format(PROBABILITY, difference.bootstrapP()),
          format(PROBABILITY, difference.randomisationP()));
    }
    return table;
  }

  private static String format(String pattern, OptionalDouble value) {
    return value.isPresent() ? String.format(Locale.ROOT, pattern, value.getAsDouble()) : UNDEFINED;
  }

  private static String format(String pattern, Optional<Interval> interval) {
    return interval
        .map(
            ends -> String.format(Locale.ROOT, pattern + " to " + pattern, ends.low(), ends.high()))
        .orElse(UNDEFINED);
  }
}
