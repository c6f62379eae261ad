package org.sluport.experiment.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.discourse.score.Aspect;
import org.sluport.discourse.score.CorpusStatistics;
import org.sluport.discourse.score.Rate;
import org.sluport.experiment.discourse.DiscourseResults;
import org.sluport.experiment.discourse.DiscourseResults.Scored;
import org.sluport.experiment.discourse.DiscourseResults.Test;
import org.sluport.experiment.discourse.Given;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Page;
import org.sluport.experiment.report.page.Page.Section;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TableFormat;

/**
 * The report of a discourse experiment.
 *
 * @param settings the experiment as YAML
 */
public record DiscourseReport(DiscourseResults results, String settings, List<String> notices) {
  private static final List<Aspect> HEADLINES =
      List.of(
          Aspect.CONNECTIVE,
          Aspect.ARG1,
          Aspect.ARG2,
          Aspect.OVERALL,
          Aspect.ALL_ARG2,
          Aspect.ALL_ARG1,
          Aspect.EXPLICIT_SENSE);

  /** Stages the page and the tables. */
  public void stage(OutputFolder output) {
    AtomicFile.writeText(output.stage(Report.FILE), page()::write);
    for (Test test : results.tests()) {
      for (TableFormat format : TableFormat.values()) {
        AtomicFile.writeText(
            output.stage("tables/" + test.fileName() + "." + format.extension()),
            out -> format.write(test.table(), out));
      }
    }
  }

  private Page page() {
    List<Block> scores =
        new ArrayList<>(results.tests().stream().map(DiscourseReport::scores).toList());
    scores.addAll(RunBlocks.notices(notices));
    return new Page(
        "Discourse relations",
        "sluport report",
        List.of(
            new Section("Scores", scores),
            new Section("Relations in the text", relations()),
            new Section("Training data", List.of(corpus())),
            new Section("Step times", RunBlocks.steps(results.steps())),
            new Section(
                "Provenance",
                List.of(
                    Block.card(
                        "This run",
                        List.of(
                            new Block.Code(settings),
                            Block.note(
                                "Made with sluport "
                                    + ModelFile.sluportVersion()
                                    + ". 'sluport run experiment.yaml' repeats it. Beside this page, results.json has every figure and setting, relations/ the parsers' output, and tables/ the tables as Markdown, CSV and LaTeX.")))))));
  }

  private static Block scores(Test test) {
    Scored first = test.systems().get(0);
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.note(
            test.gold().size()
                + " documents. The large figures are those of "
                + first.system()
                + ", with 95% intervals over documents."));
    blocks.add(
        new Block.Tiles(
            HEADLINES.stream()
                .filter(test::shows)
                .filter(first.evaluation().aspects()::contains)
                .map(aspect -> first.evaluation().score(aspect, Rate.F1))
                .map(
                    score ->
                        new Block.Tile(
                            score.measure().label(),
                            ScoreText.percentage(score.value()),
                            ScoreText.interval(score)))
                .toList()));
    blocks.add(new Block.Table(test.table()));
    if (test.given() != Given.NOTHING) {
      blocks.add(
          Block.note(
              "Explicit relations whose Arg1 is in the connective's sentence (SS) or in another (PS)."));
    }
    blocks.add(
        Block.fold(
            "Every measure",
            new Block.Table(
                test.byMeasure(aspect -> test.given() == Given.NOTHING || test.shows(aspect)))));
    test.systems().stream()
        .skip(1)
        .forEach(
            other ->
                blocks.add(
                    Block.fold(
                        other.system() + " against " + first.system(),
                        new Block.Table(
                            other.evaluation().tableAgainst(first.evaluation(), test::shows)))));
    return Block.card(test.title(), blocks);
  }

  /** The first system, under the first condition of each test. */
  private List<Block> relations() {
    Map<String, Test> firsts = new LinkedHashMap<>();
    results.tests().forEach(test -> firsts.putIfAbsent(test.name(), test));
    return firsts.values().stream()
        .map(
            test ->
                Block.card(
                    test.systems().get(0).system() + " on " + test.title(),
                    RelationBlocks.of(
                        test, test.systems().get(0), results.settings().discourse().language())))
        .toList();
  }

  private Block corpus() {
    List<Block> tables =
        new ArrayList<>(List.of(new Block.Table(CorpusStatistics.sizes(results.trained()))));
    CorpusStatistics.turns(results.trained())
        .ifPresent(table -> tables.add(new Block.Table(table)));
    return Block.card(results.trained().size() + " documents", List.of(new Block.Columns(tables)));
  }
}
