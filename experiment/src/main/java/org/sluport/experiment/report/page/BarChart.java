package org.sluport.experiment.report.page;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluport.experiment.report.page.Block.Prose;
import org.sluport.experiment.report.page.Block.Tone;

/** Horizontal bars from zero. Positions are percentages, so text keeps its size on any screen. */
public record BarChart(String title, List<Bar> bars) implements Block {
  /**
   * A value, and the ends of its whisker, which are equal if it has none.
   *
   * @param text the value as it is read
   */
  public record Bar(
      String label,
      String text,
      double value,
      double low,
      double high,
      Tone tone,
      @Nullable Prose note) {
    public Bar(String label, String text, double value, Tone tone) {
      this(label, text, value, value, value, tone, null);
    }
  }

  /** Where a value lies, as a share of the width. */
  public String at(double value) {
    double end =
        bars.stream().mapToDouble(bar -> Math.max(bar.value(), bar.high())).max().orElse(0);
    return String.format(Locale.ROOT, "%.1f%%", end > 0 ? 99 * value / end : 0);
  }
}
