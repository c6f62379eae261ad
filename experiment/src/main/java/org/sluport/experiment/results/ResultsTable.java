package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluport.metrics.report.TextTable;

/** An experiment's main figures, a row for each system on each split. */
public final class ResultsTable {
  private ResultsTable() {}

  /** A star marks the system that is chosen among several. */
  public static TextTable of(Results results) {
    List<String> columns = Figures.shown(results);
    TextTable table =
        new TextTable().left("Language", "Split", "References", "System").right("Utterances");
    columns.forEach(
        column -> table.right(Figures.heading(column, results.settings().source().language())));
    for (LanguageResults language : results.languages()) {
      for (Comparison comparison : language.comparisons()) {
        for (SystemFigures figures : comparison.systems()) {
          boolean marked =
              comparison.systems().size() > 1 && figures.system().equals(language.chosen());
          List<String> row =
              new ArrayList<>(heading(comparison, figures.system() + (marked ? "*" : "")));
          columns.forEach(
              column -> row.add(Figures.cell(figures.scores().get(column), comparison)));
          table.row(row);
        }
      }
    }
    return table;
  }

  /** For a terminal, with notes on what the figures rest on. */
  static String render(Results results) {
    Set<String> notes = new LinkedHashSet<>();
    for (LanguageResults language : results.languages()) {
      if (language.last().systems().isEmpty()) {
        notes.add(Remarks.noFigures(language));
      }
      for (Comparison comparison : language.comparisons()) {
        if (!comparison.systems().isEmpty()) {
          notes.add(Remarks.LEGEND);
          notes.addAll(Remarks.caveats(comparison));
        }
      }
    }
    results.languages().forEach(language -> notes.addAll(findings(language)));
    return of(results).render() + "\n" + String.join("\n", notes) + "\n";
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

  /** What the language's last split shows beyond the table, and which system is chosen. */
  private static List<String> findings(LanguageResults language) {
    List<String> findings = new ArrayList<>();
    Comparison last = language.last();
    for (SystemFigures figures : last.systems()) {
      Remarks.reranking(last, figures).ifPresent(findings::add);
      if (figures.system().equals(language.chosen())) {
        Remarks.calibration(last, figures).ifPresent(findings::add);
      }
    }
    if (last.systems().size() > 1) {
      findings.add("* " + Remarks.choice(language));
    }
    return findings;
  }
}
