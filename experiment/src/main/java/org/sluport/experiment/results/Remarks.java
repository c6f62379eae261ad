package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.sluport.metrics.understanding.ReferenceKind;

/** The sentences that go with the figures, in the terminal and in the report alike. */
public final class Remarks {
  public static final String LEGEND =
      "Figures are percentages, ± half their 95% interval. For error rates, lower is better.";

  /** Below this many utterances, one of them moves a figure by over a point. */
  private static final int FEW_UTTERANCES = 100;

  private Remarks() {}

  public static String choice(LanguageResults language) {
    return language.chosen()
        + " is the model of "
        + language.language()
        + ": "
        + language.choice().reason()
        + ".";
  }

  public static String noFigures(LanguageResults language) {
    return language.language() + " has no figures: no utterance was left to judge it on.";
  }

  /** Why a split's figures may mislead. */
  public static List<String> caveats(Comparison comparison) {
    List<String> caveats = new ArrayList<>();
    if (comparison.judging().references() == ReferenceKind.TRANSFERRED) {
      caveats.add(
          "Transferred references are projected from the source, and have errors of their own.");
    }
    if (comparison.judging().references() == ReferenceKind.SYNTHETIC) {
      caveats.add(
          "Synthetic references are machine translations: expect far worse figures on what people say.");
    }
    if (comparison.utterances() < FEW_UTTERANCES) {
      caveats.add(
          "Figures that rest on under " + FEW_UTTERANCES + " utterances are only a rough guide.");
    }
    return caveats;
  }

  /** What re-ranking has done for a system that re-ranks. */
  public static Optional<String> reranking(Comparison comparison, SystemFigures figures) {
    return Optional.ofNullable(figures.againstFirst().get("cer"))
        .map(
            contrast ->
                String.format(
                    Locale.ROOT,
                    "Re-ranking takes the CER of %s from %.1f to %.1f (p = %.3f); the oracle has %.1f.",
                    subject(comparison, figures),
                    figures.value("first.cer").orElseThrow(),
                    figures.value("cer").orElseThrow(),
                    contrast.p(),
                    figures.value("oracle.cer").orElseThrow()));
  }

  /** How far off a system's confidences are, where enough utterances show it. */
  public static Optional<String> calibration(Comparison comparison, SystemFigures figures) {
    OptionalDouble intents = figures.value("calibration.intents");
    OptionalDouble concepts = figures.value("calibration.concepts");
    if (intents.isEmpty() || concepts.isEmpty() || comparison.utterances() < FEW_UTTERANCES) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "The confidences of %s are off by %.1f points for intents, and %.1f for concepts.",
            subject(comparison, figures),
            intents.getAsDouble(),
            concepts.getAsDouble()));
  }

  /** As in "fused on es test". */
  public static String subject(Comparison comparison, SystemFigures figures) {
    Judging judging = comparison.judging();
    return figures.system() + " on " + judging.language() + " " + judging.splitName();
  }
}
