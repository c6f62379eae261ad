package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluport.metrics.report.TextTable;
import org.sluport.metrics.understanding.ReferenceKind;

/** An experiment's main figures, for a terminal. */
final class ResultsTable {
  private static final List<String> USUAL_COLUMNS =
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
          "cer",
          "CER",
          "cer_values",
          "Value CER",
          "slot_f1",
          "Slot F1",
          "intent_accuracy",
          "Intent",
          "exact_match",
          "Exact match",
          "translation.bleu",
          "BLEU to %s",
          "reverse.bleu",
          "BLEU from %s");

  /** Below this many utterances, one of them moves a figure by over a point. */
  private static final int FEW_UTTERANCES = 100;

  /** Resampling fewer utterances than this understates the doubt, often as none at all. */
  private static final int FEWEST_FOR_INTERVAL = 20;

  private ResultsTable() {}

  static String render(Results results) {
    List<String> columns = columns(results);
    TextTable table =
        new TextTable().left("Language", "Split", "References", "System").right("Utterances");
    String source = results.settings().source().language().tag();
    columns.forEach(
        column -> table.right(HEADINGS.getOrDefault(column, column).replace("%s", source)));
    Set<String> notes = new LinkedHashSet<>();
    List<String> findings = new ArrayList<>();
    for (LanguageResults language : results.languages()) {
      if (language.comparisons().stream().allMatch(split -> split.systems().isEmpty())) {
        notes.add(language.language() + " has no figures: no utterance was left to judge it on.");
      }
      for (Comparison comparison : language.comparisons()) {
        for (SystemFigures figures : comparison.systems()) {
          boolean marked =
              comparison.systems().size() > 1 && figures.system().equals(language.chosen());
          List<String> row =
              new ArrayList<>(heading(comparison, figures.system() + (marked ? "*" : "")));
          columns.forEach(
              column -> row.add(cell(figures.scores().get(column), comparison.utterances())));
          table.row(row);
          notes.addAll(notes(comparison));
        }
      }
      findings.addAll(findings(language));
    }
    notes.addAll(findings);
    return table.render() + "\n" + String.join("\n", notes) + "\n";
  }

  /** Those asked for, or else the usual ones that some system has. */
  private static List<String> columns(Results results) {
    if (!results.settings().columns().isEmpty()) {
      return results.settings().columns();
    }
    Set<String> measured =
        results.languages().stream()
            .flatMap(language -> language.comparisons().stream())
            .flatMap(comparison -> comparison.systems().stream())
            .flatMap(figures -> figures.scores().keySet().stream())
            .collect(Collectors.toSet());
    return USUAL_COLUMNS.stream().filter(measured::contains).toList();
  }

  private static List<String> heading(Comparison comparison, String system) {
    Judging judging = comparison.judging();
    return List.of(
        judging.language().tag(),
        judging.splitName(),
        judging.references().toString(),
        system,
        Integer.toString(comparison.utterances()));
  }

  private static String cell(@Nullable Estimate estimate, int utterances) {
    if (estimate == null) {
      return "n/a";
    }
    return utterances < FEWEST_FOR_INTERVAL
        ? String.format(Locale.ROOT, "%.1f", estimate.value())
        : String.format(
            Locale.ROOT, "%.1f ±%.1f", estimate.value(), (estimate.high() - estimate.low()) / 2);
  }

  /** What the language's last split shows beyond the table, and which system is chosen. */
  private static List<String> findings(LanguageResults language) {
    List<String> findings = new ArrayList<>();
    Comparison last = language.test().systems().isEmpty() ? language.dev() : language.test();
    String where = " on " + language.language() + " " + last.judging().splitName();
    for (SystemFigures figures : last.systems()) {
      Contrast reranking = figures.againstFirst().get("cer");
      if (reranking != null) {
        findings.add(
            String.format(
                Locale.ROOT,
                "Re-ranking takes the CER of %s%s from %.1f to %.1f (p = %.3f); the oracle has %.1f.",
                figures.system(),
                where,
                figures.value("first.cer").orElseThrow(),
                figures.value("cer").orElseThrow(),
                reranking.p(),
                figures.value("oracle.cer").orElseThrow()));
      }
      OptionalDouble intents = figures.value("calibration.intents");
      OptionalDouble concepts = figures.value("calibration.concepts");
      if (figures.system().equals(language.chosen())
          && intents.isPresent()
          && concepts.isPresent()
          && last.utterances() >= FEW_UTTERANCES) {
        findings.add(
            String.format(
                Locale.ROOT,
                "The confidences of %s%s are off by %.1f points for intents, and %.1f for concepts.",
                figures.system(),
                where,
                intents.getAsDouble(),
                concepts.getAsDouble()));
      }
    }
    if (last.systems().size() > 1) {
      findings.add(
          "* "
              + language.chosen()
              + " is the model of "
              + language.language()
              + ": "
              + language.choice().reason()
              + ".");
    }
    return findings;
  }

  private static List<String> notes(Comparison comparison) {
    List<String> notes = new ArrayList<>();
    notes.add("Figures are percentages, ± half their 95% interval. A lower CER is better.");
    if (comparison.judging().references() == ReferenceKind.TRANSFERRED) {
      notes.add(
          "Transferred references are projected from the source, and have errors of their own.");
    }
    if (comparison.judging().references() == ReferenceKind.SYNTHETIC) {
      notes.add(
          "Synthetic references are machine translations: expect far worse figures on what people say.");
    }
    if (comparison.utterances() < FEW_UTTERANCES) {
      notes.add(
          "Figures that rest on under " + FEW_UTTERANCES + " utterances are only a rough guide.");
    }

    return notes;
  }
}
