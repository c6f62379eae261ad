package org.sluport.experiment.report.page;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.sluport.metrics.understanding.CalibrationEvaluation.Bin;

/** Accuracy against confidence, a dot for each bin. Honest confidences lie on the diagonal. */
public record ReliabilityChart(String title, List<Bin> bins) implements Block {
  private static final int LEFT = 46;
  private static final int BOTTOM = 214;

  public long x(double percentage) {
    return LEFT + Math.round(2.4 * percentage);
  }

  public long y(double percentage) {
    return BOTTOM - Math.round(2 * percentage);
  }

  /** Grows with the bin's share of all claims. */
  public long radius(Bin bin) {
    double all = bins.stream().mapToDouble(Bin::claims).sum();
    return Math.round(2.5 + 8 * Math.sqrt(bin.claims() / all));
  }

  public String points() {
    return bins.stream()
        .map(bin -> x(bin.confidence()) + "," + y(bin.accuracy()))
        .collect(Collectors.joining(" "));
  }

  public String describe(Bin bin) {
    return String.format(
        Locale.ROOT,
        "%d at a confidence of %.0f%%: %.0f%% right",
        bin.claims(),
        bin.confidence(),
        bin.accuracy());
  }
}
