package org.sluport.experiment.report;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.Contrast;
import org.sluport.experiment.results.Diagnosis;
import org.sluport.experiment.results.Estimate;
import org.sluport.experiment.results.Figures;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Results;
import org.sluport.experiment.results.ResultsTable;
import org.sluport.experiment.results.SystemFigures;
import org.sluport.experiment.step.StepReport;
import org.sluport.metrics.report.TextTable;
import org.sluport.metrics.understanding.SlotCounts;

/** The tables that the page shows and that are exported. */
final class Tables {
  private Tables() {}

  /** Those that have rows, by the names of their files. */
  static Map<String, TextTable> exported(Results results) {
    Map<String, TextTable> tables = new LinkedHashMap<>();
    tables.put("results", ResultsTable.of(results));
    tables.put("figures", figures(results));
    for (LanguageResults language : results.languages()) {
      language
          .chosenFigures()
          .map(SystemFigures::diagnosis)
          .ifPresent(
              diagnosis -> {
                tables.put(language.language() + "-concepts", concepts(diagnosis.concepts()));
                tables.put(language.language() + "-intents", confusions(diagnosis.confusions()));
              });
    }
    tables.put("steps", steps(results.steps()));
    tables.values().removeIf(table -> table.rows().isEmpty());
    return tables;
  }

  static TextTable concepts(Map<String, SlotCounts> concepts) {
    TextTable table =
        new TextTable()
            .left("Concept")
            .right("Reference", "Missed", "Spurious", "Precision", "Recall", "F1");
    for (Map.Entry<String, SlotCounts> concept : byErrors(concepts)) {
      SlotCounts counts = concept.getValue();
      table.row(
          concept.getKey(),
          counts.reference(),
          counts.reference() - counts.correct(),
          counts.predicted() - counts.correct(),
          percentage(counts.precision()),
          percentage(counts.recall()),
          percentage(counts.f1()));
    }
    return table;
  }

  static TextTable confusions(List<Diagnosis.Confusion> confusions) {
    TextTable table = new TextTable().left("Reference", "Predicted").right("Count", "Out of");
    confusions.forEach(
        each -> table.row(each.reference(), each.predicted(), each.count(), each.total()));
    return table;
  }

  static TextTable steps(List<StepReport> steps) {
    TextTable table = new TextTable().left("Step").right("Seconds").left("Reused");
    steps.forEach(
        step ->
            table.row(step.name(), Figures.number(seconds(step)), step.reused() ? "yes" : "no"));
    return table;
  }

  static List<Map.Entry<String, SlotCounts>> byErrors(Map<String, SlotCounts> concepts) {
    return concepts.entrySet().stream()
        .sorted(Comparator.comparingDouble(concept -> -errors(concept.getValue())))
        .toList();
  }

  static int errors(SlotCounts counts) {
    return Math.toIntExact(counts.reference() + counts.predicted() - 2 * counts.correct());
  }

  static String percentage(OptionalDouble value) {
    return value.isPresent() ? Figures.number(value.getAsDouble()) : "n/a";
  }

  static double seconds(StepReport step) {
    return step.time().toMillis() / 1000.0;
  }

  /** A row for each figure shown, with one number in a cell, for plotting. */
  private static TextTable figures(Results results) {
    TextTable table =
        new TextTable()
            .left("Language", "Split", "System", "Figure")
            .right("Value", "Low", "High", "Baseline", "p");
    List<String> shown = Figures.shown(results);
    for (LanguageResults language : results.languages()) {
      for (Comparison split : language.comparisons()) {
        for (SystemFigures system : split.systems()) {
          shown.stream()
              .filter(system.scores()::containsKey)
              .forEach(figure -> table.row(figureRow(split, system, figure)));
        }
      }
    }
    return table;
  }

  private static List<String> figureRow(Comparison split, SystemFigures system, String figure) {
    Estimate estimate = requireNonNull(system.scores().get(figure));
    Contrast contrast = system.againstBaseline().get(figure);
    return List.of(
        split.judging().language().tag(),
        split.judging().splitName(),
        system.system(),
        figure,
        Figures.number(estimate.value()),
        Figures.hasIntervals(split) ? Figures.number(estimate.low()) : "",
        Figures.hasIntervals(split) ? Figures.number(estimate.high()) : "",
        contrast == null ? "" : percentage(split.systems().get(0).value(figure)),
        contrast == null ? "" : String.format(Locale.ROOT, "%.3f", contrast.p()));
  }
}
