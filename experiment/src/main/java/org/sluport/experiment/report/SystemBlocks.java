package org.sluport.experiment.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.experiment.report.page.BarChart;
import org.sluport.experiment.report.page.BarChart.Bar;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Block.Prose;
import org.sluport.experiment.report.page.Block.Tone;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.Contrast;
import org.sluport.experiment.results.Estimate;
import org.sluport.experiment.results.Figures;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Remarks;
import org.sluport.experiment.results.SystemFigures;
import org.sluport.metrics.report.TextTable;

/** A language's systems beside each other. */
final class SystemBlocks {
  private SystemBlocks() {}

  /** The last split first, and open. */
  static List<Block> comparisons(LanguageResults language, List<String> shown) {
    List<Block> blocks = new ArrayList<>();
    for (Comparison split : List.of(language.test(), language.dev())) {
      if (!split.systems().isEmpty()) {
        blocks.add(
            new Block.Fold(
                "On " + VerdictBlocks.basis(split),
                blocks.isEmpty(),
                comparison(split, language.chosen(), shown)));
      }
    }
    return blocks;
  }

  static List<Block> reranking(LanguageResults language) {
    Comparison last = language.last();
    List<Block> blocks = new ArrayList<>();
    for (SystemFigures figures : last.systems()) {
      Remarks.reranking(last, figures)
          .ifPresent(
              remark -> {
                blocks.add(new Prose(remark, Tone.PLAIN));
                blocks.add(
                    new BarChart(
                        "CER of " + figures.system(),
                        List.of(
                            bar("1-best translation", figures, "first.cer", last, Tone.PLAIN, null),
                            bar("Re-ranked", figures, "cer", last, Tone.CHOSEN, null),
                            bar(
                                "Oracle: the best parse in each list",
                                figures,
                                "oracle.cer",
                                last,
                                Tone.PLAIN,
                                null))));
              });
    }
    return blocks;
  }

  private static List<Block> comparison(Comparison split, String chosen, List<String> shown) {
    List<String> measured =
        shown.stream()
            .filter(
                figure ->
                    split.systems().stream()
                        .anyMatch(system -> system.scores().containsKey(figure)))
            .toList();
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block.Table(table(split, measured)));
    blocks.add(Block.note(Remarks.LEGEND));
    if (split.systems().size() > 1) {
      blocks.add(
          new Block.Columns(
              measured.stream().map(figure -> chart(split, figure, chosen)).toList()));
      blocks.add(
          Block.note(
              "The coloured bar is the chosen system's. Differences are from "
                  + split.systems().get(0).system()
                  + ", on the same utterances; better and worse mean p < 0.05 by approximate randomisation."));
    }
    return blocks;
  }

  private static TextTable table(Comparison split, List<String> measured) {
    TextTable table = new TextTable().left("System");
    measured.forEach(figure -> table.right(Figures.heading(figure, split.judging().source())));
    for (SystemFigures system : split.systems()) {
      List<String> row = new ArrayList<>(List.of(system.system()));
      measured.forEach(figure -> row.add(Figures.cell(system.scores().get(figure), split)));
      table.row(row);
    }
    return table;
  }

  private static Block chart(Comparison split, String figure, String chosen) {
    return new BarChart(
        Figures.heading(figure, split.judging().source())
            + (Figures.isLowerBetter(figure) ? " (lower is better)" : ""),
        split.systems().stream()
            .filter(system -> system.scores().containsKey(figure))
            .map(
                system ->
                    bar(
                        system.system(),
                        system,
                        figure,
                        split,
                        system.system().equals(chosen) ? Tone.CHOSEN : Tone.PLAIN,
                        significance(figure, system.againstBaseline().get(figure))))
            .toList());
  }

  private static @Nullable Prose significance(String figure, @Nullable Contrast contrast) {
    if (contrast == null) {
      return null;
    }
    if (!contrast.isSignificant()) {
      return new Prose("within chance: " + contrast.describe(), Tone.QUIET);
    }
    return (contrast.difference() < 0) == Figures.isLowerBetter(figure)
        ? new Prose("better: " + contrast.describe(), Tone.BETTER)
        : new Prose("worse: " + contrast.describe(), Tone.WORSE);
  }

  private static Bar bar(
      String label,
      SystemFigures system,
      String figure,
      Comparison split,
      Tone tone,
      @Nullable Prose note) {
    Estimate estimate = requireNonNull(system.scores().get(figure));
    double value = estimate.value();
    boolean whisker = Figures.hasIntervals(split);
    return new Bar(
        label,
        Figures.number(value),
        value,
        whisker ? estimate.low() : value,
        whisker ? estimate.high() : value,
        tone,
        note);
  }
}
