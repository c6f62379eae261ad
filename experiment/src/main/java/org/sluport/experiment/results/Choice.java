package org.sluport.experiment.results;

import java.util.Comparator;
import java.util.List;
import org.sluport.metrics.understanding.ReferenceKind;

/**
 * The system whose model becomes a language's. It is chosen on dev alone.
 *
 * @param reason a clause about it, such as "it is the only system"
 */
public record Choice(String system, String reason) {
  private static final String FIGURE = "exact_match";

  /** Among systems that the user has written: by exact match, then by BLEU, then the first. */
  public static Choice best(Comparison dev, List<String> systems) {
    if (systems.size() == 1) {
      return new Choice(systems.get(0), "it is the only system");
    }
    return dev.systems().stream()
        .max(
            Comparator.<SystemFigures>comparingDouble(figures -> figures.value(FIGURE).orElse(0))
                .thenComparingDouble(figures -> figures.value("translation.bleu").orElse(0)))
        .map(
            best ->
                new Choice(
                    best.system(),
                    "it has the best "
                        + (best.value(FIGURE).isPresent() ? "exact match" : "BLEU")
                        + " on dev"))
        .orElse(new Choice(systems.get(0), "it is the first, and there is no dev to judge on"));
  }

  /**
   * Among the strategies, of which the first is usually the best. Dev is noisy, so another must
   * beat it in a paired test.
   */
  public static Choice unlessBeaten(Comparison dev, String usual) {
    if (dev.systems().isEmpty() || dev.judging().references() == ReferenceKind.SYNTHETIC) {
      return new Choice(
          usual,
          "it is usually the best, and without people's translations in dev nothing can show otherwise");
    }
    SystemFigures rival =
        dev.systems().stream()
            .skip(1)
            .max(Comparator.comparingDouble(figures -> figures.value(FIGURE).orElse(0)))
            .orElseThrow();
    Contrast lead = rival.againstBaseline().getOrDefault(FIGURE, new Contrast(0, 1));
    if (lead.difference() < 0) {
      return new Choice(
          usual,
          "it has the best exact match on dev (against "
              + rival.system()
              + ": "
              + new Contrast(-lead.difference(), lead.p()).describe()
              + ")");
    }
    return lead.isSignificant()
        ? new Choice(
            rival.system(),
            "it has the best exact match on dev (against " + usual + ": " + lead.describe() + ")")
        : new Choice(
            usual,
            "it is usually the best, and "
                + rival.system()
                + "'s exact match on dev is no better beyond chance ("
                + lead.describe()
                + ")");
  }
}
