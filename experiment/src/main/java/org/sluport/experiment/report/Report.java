package org.sluport.experiment.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sluport.corpora.Language;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Page;
import org.sluport.experiment.report.page.Page.Section;
import org.sluport.experiment.results.Figures;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Results;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.metrics.report.TableFormat;

/**
 * The report of one run.
 *
 * @param settings the experiment as YAML
 * @param notices what the run remarked on its input
 */
public record Report(Results results, String settings, List<String> notices) {
  public static final String FILE = "report.html";

  /** Stages the page and the tables. */
  public void stage(OutputFolder output) {
    AtomicFile.writeText(output.stage(FILE), page()::write);
    Tables.exported(results)
        .forEach(
            (name, table) -> {
              for (TableFormat format : TableFormat.values()) {
                AtomicFile.writeText(
                    output.stage("tables/" + name + "." + format.extension()),
                    out -> format.write(table, out));
              }
            });
  }

  private Page page() {
    List<String> shown = Figures.shown(results);
    List<Block> verdict = eachLanguage(language -> VerdictBlocks.of(language, shown));
    verdict.addAll(RunBlocks.notices(notices));
    return new Page(
        title(),
        "sluport report",
        List.of(
            new Section("Verdict", verdict),
            new Section(
                "Systems", eachLanguage(language -> SystemBlocks.comparisons(language, shown))),
            new Section("Re-ranking", eachLanguage(SystemBlocks::reranking)),
            new Section("Confidence", eachChosen(ErrorBlocks::confidence)),
            new Section("Concepts", eachChosen(ErrorBlocks::concepts)),
            new Section("Intents", eachChosen(ErrorBlocks::intents)),
            new Section("Worst examples", eachChosen(ErrorBlocks::mistakes)),
            new Section("Unknown words", eachLanguage(ErrorBlocks::unknownWords)),
            new Section("Step times", RunBlocks.steps(results.steps())),
            new Section("Provenance", RunBlocks.provenance(results.settings(), settings))));
  }

  private String title() {
    ExperimentSettings experiment = results.settings();
    String source = name(experiment.source().language());
    String targets =
        experiment.targets().keySet().stream().map(Report::name).collect(Collectors.joining(", "));
    if (targets.isEmpty()) {
      return source;
    }
    return source + (experiment.source().corpus() == null ? " ↔ " : " → ") + targets;
  }

  private static String name(Language language) {
    return Locale.forLanguageTag(language.tag()).getDisplayName(Locale.ENGLISH);
  }

  /** A card for each language that has something to show. */
  private List<Block> eachLanguage(Function<LanguageResults, List<Block>> content) {
    List<Block> cards = new ArrayList<>();
    for (LanguageResults language : results.languages()) {
      List<Block> blocks = content.apply(language);
      if (!blocks.isEmpty()) {
        cards.add(Block.card(name(language.language()), blocks));
      }
    }
    return cards;
  }

  private List<Block> eachChosen(Function<ErrorBlocks, List<Block>> content) {
    return eachLanguage(
        language ->
            language
                .chosenFigures()
                .map(figures -> content.apply(new ErrorBlocks(language.last(), figures)))
                .orElse(List.of()));
  }
}
