package org.sluport.experiment.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.container.ModelFile;
import org.sluport.experiment.report.page.BarChart;
import org.sluport.experiment.report.page.BarChart.Bar;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Block.Tone;
import org.sluport.experiment.results.Figures;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.StepReport;
import org.sluport.metrics.report.TextTable;

/** How a run went, and what it was made from. */
final class RunBlocks {
  private static final int SLOWEST = 8;

  private RunBlocks() {}

  static List<Block> notices(List<String> notices) {
    if (notices.isEmpty()) {
      return List.of();
    }
    List<Block> notes = notices.stream().distinct().sorted().map(Block::note).toList();
    return List.of(new Block.Fold("Notes on the input (" + notes.size() + ")", false, notes));
  }

  static List<Block> steps(List<StepReport> steps) {
    List<Bar> bars =
        steps.stream()
            .sorted(Comparator.comparing(StepReport::time).reversed())
            .limit(SLOWEST)
            .map(
                step ->
                    new Bar(
                        step.name(),
                        Figures.number(Tables.seconds(step)) + " s",
                        Tables.seconds(step),
                        Tone.CHOSEN))
            .toList();
    return List.of(
        Block.card(
            String.format(
                Locale.ROOT,
                "%d steps, %.1f s in all",
                steps.size(),
                steps.stream().mapToDouble(Tables::seconds).sum()),
            List.of(
                Block.note(
                    "Steps run side by side, so a run takes less than their sum."
                        + (steps.stream().anyMatch(StepReport::reused)
                            ? " A reused step shows the time of the run that computed it."
                            : "")),
                new BarChart("The slowest", bars),
                Block.fold("Every step", new Block.Table(Tables.steps(steps))))));
  }

  static List<Block> provenance(ExperimentSettings settings, String yaml) {
    TextTable facts =
        new TextTable()
            .left("Made with", "Value")
            .row("sluport", ModelFile.sluportVersion())
            .row("Java", Runtime.version())
            .row("Platform", System.getProperty("os.name") + " " + System.getProperty("os.arch"))
            .row("Seed", settings.seed());
    addFile(facts, settings.source().language() + " corpus", settings.source().corpus());
    addFile(facts, settings.source().language() + " test", settings.source().test());
    settings
        .targets()
        .forEach(
            (language, target) -> {
              addFile(facts, language + " translations", target.translations());
              target.bitext().forEach(path -> addFile(facts, language + " bitext", path));
              addFile(facts, language + " test", target.test());
            });
    settings.text().forEach(path -> addFile(facts, "Text", path));
    return List.of(
        Block.card(
            "This run",
            List.of(
                new Block.Table(facts),
                Block.fold("The experiment", new Block.Code(yaml)),
                Block.note(
                    "'sluport run experiment.yaml' repeats it. Beside this page, results.json has every"
                        + " figure with its signature and every setting, and tables/ has the tables as"
                        + " Markdown, CSV and LaTeX."))));
  }

  private static void addFile(TextTable facts, String role, @Nullable Path file) {
    if (file != null) {
      facts.row(role, file);
    }
  }
}
