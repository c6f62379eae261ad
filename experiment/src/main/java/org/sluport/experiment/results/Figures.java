package org.sluport.experiment.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;

/** Which figures people are shown, and how. A figure goes by its {@link View#figureNames name}. */
public final class Figures {
  private static final List<String> USUAL =
      List.of(
          "cer",
          "cer_values",
          "slot_f1",
          "intent_accuracy",
          "exact_match",
          "translation.bleu",
          "reverse.bleu");

  private static final Map<String, String> HEADINGS =
      Map.of(
          "cer", "CER",
          "cer_values", "Value CER",
          "slot_f1", "Slot F1",
          "intent_accuracy", "Intent",
          "exact_match", "Exact match",
          "translation.bleu", "BLEU to %s",
          "reverse.bleu", "BLEU from %s");

  /** Resampling fewer utterances than this understates the doubt, often as none at all. */
  private static final int FEWEST_FOR_INTERVAL = 20;

  private Figures() {}

  /** Those asked for, or else the usual ones that some system has. */
  public static List<String> shown(Results results) {
    if (!results.settings().columns().isEmpty()) {
      return results.settings().columns();
    }
    Set<String> measured =
        results.languages().stream()
            .flatMap(language -> language.comparisons().stream())
            .flatMap(comparison -> comparison.systems().stream())
            .flatMap(figures -> figures.scores().keySet().stream())
            .collect(Collectors.toSet());
    return USUAL.stream().filter(measured::contains).toList();
  }

  public static String heading(String figure, Language source) {
    return HEADINGS.getOrDefault(figure, figure).replace("%s", source.tag());
  }

  public static boolean isLowerBetter(String figure) {
    return figure.contains("cer") || figure.startsWith(View.CALIBRATION.figureName(""));
  }

  public static boolean hasIntervals(Comparison comparison) {
    return comparison.utterances() >= FEWEST_FOR_INTERVAL;
  }

  /** With one decimal. */
  public static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  /** As in "26.3 ±1.5", or "n/a". */
  public static String cell(@Nullable Estimate estimate, Comparison comparison) {
    if (estimate == null) {
      return "n/a";
    }
    return number(estimate.value())
        + (hasIntervals(comparison) ? " ±" + number((estimate.high() - estimate.low()) / 2) : "");
  }
}
