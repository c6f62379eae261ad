package org.sluport.experiment.discourse;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.format.Conll2015;
import org.sluport.discourse.score.Aspect;
import org.sluport.discourse.score.DiscourseEvaluation;
import org.sluport.discourse.score.Rate;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.config.PlainJson;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.step.StepReport;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TextTable;

/** What a discourse experiment found. */
public record DiscourseResults(
    DiscourseSettings.Root settings,
    List<Document> trained,
    List<DiscourseResults.Test> tests,
    List<StepReport> steps) {
  /** A system's relations for each document of a test, and their scores. */
  public record Scored(String system, List<List<Relation>> found, DiscourseEvaluation evaluation) {}

  /** All systems on one test, under one condition. The first is the baseline. */
  public record Test(String name, Given given, List<Document> gold, List<Scored> systems) {
    public String title() {
      return name + ", " + given.label();
    }

    public String fileName() {
      return name + "." + given.key();
    }

    /** Whether the measure says anything under this condition. */
    public boolean shows(Aspect aspect) {
      return given == Given.NOTHING
          ? aspect.group() == Aspect.Group.TASK
          : aspect.group() != Aspect.Group.TASK;
    }

    /** End to end, the layout of the DCU paper's table 5; otherwise that of the thesis's tables. */
    public TextTable table() {
      return given == Given.NOTHING
          ? byMeasure(aspect -> aspect.compareTo(Aspect.OVERALL) <= 0)
          : byPosition();
    }

    /** A row for each measure and system. */
    public TextTable byMeasure(Predicate<Aspect> kept) {
      TextTable table =
          new TextTable().left("Measure", "System").right("P", "R", "F1", "95% interval");
      for (Aspect aspect : systems.get(0).evaluation().aspects().stream().filter(kept).toList()) {
        for (Scored scored : systems) {
          List<String> row = new ArrayList<>(List.of(aspect.label(), scored.system()));
          row.addAll(rates(scored, aspect));
          row.add(ScoreText.interval(scored.evaluation().score(aspect, Rate.F1)));
          table.row(row);
        }
      }
      return table;
    }

    private TextTable byPosition() {
      TextTable table =
          new TextTable()
              .left("Arg1 in", "System")
              .right("Gold", "Arg2 P", "Arg2 R", "Arg2 F1", "Arg1 P", "Arg1 R", "Arg1 F1");
      for (String position : List.of("SS", "PS", "ALL")) {
        Aspect second = Aspect.valueOf(position + "_ARG2");
        for (Scored scored : systems) {
          List<String> row =
              new ArrayList<>(
                  List.of(
                      position,
                      scored.system(),
                      Integer.toString(scored.evaluation().wanted(second))));
          row.addAll(rates(scored, second));
          row.addAll(rates(scored, Aspect.valueOf(position + "_ARG1")));
          table.row(row);
        }
      }
      return table;
    }

    private static List<String> rates(Scored scored, Aspect aspect) {
      return Arrays.stream(Rate.values())
          .map(rate -> ScoreText.percentage(scored.evaluation().score(aspect, rate).value()))
          .toList();
    }
  }

  /** Each test's main table, for a terminal. */
  public String table() {
    return tests.stream()
        .map(test -> test.title() + "\n" + test.table().render())
        .collect(Collectors.joining("\n"));
  }

  public void writeJson(Writer out) throws IOException {
    try (JsonGenerator json = PlainJson.generator(out)) {
      json.writeStartObject();
      json.writeStringField("sluport", ModelFile.sluportVersion());
      json.writeArrayFieldStart("results");
      for (Test test : tests) {
        for (Scored scored : test.systems()) {
          json.writeStartObject();
          json.writeStringField("test", test.name());
          json.writeStringField("given", test.given().key());
          json.writeStringField("system", scored.system());
          json.writeFieldName("evaluation");
          scored.evaluation().writeJson(json);
          if (!scored.system().equals(test.systems().get(0).system())) {
            scored.evaluation().writeComparison(json, test.systems().get(0).evaluation());
          }
          json.writeEndObject();
        }
      }
      json.writeEndArray();
      json.writeFieldName("settings");
      PlainJson.write(ConfigTree.of(settings).toPlain(), json);
      json.writeObjectFieldStart("parsers");
      for (Map.Entry<String, DiscourseSystem> system : settings.discourse().systems().entrySet()) {
        json.writeFieldName(system.getKey());
        PlainJson.write(
            ConfigTree.of(settings.discourse().parserOf(system.getValue())).toPlain(), json);
      }
      json.writeEndObject();
      json.writeEndObject();
    }
    out.write('\n');
  }

  /** Stages each system's relations as CoNLL-2015 system output. */
  public void stageRelations(OutputFolder output) {
    for (Test test : tests) {
      for (Scored scored : test.systems()) {
        AtomicFile.writeText(
            output.stage("relations/" + test.fileName() + "." + scored.system() + ".jsonl"),
            out -> {
              for (int at = 0; at < test.gold().size(); at++) {
                for (Relation relation : scored.found().get(at)) {
                  out.write(Conll2015.systemLine(test.gold().get(at), relation) + "\n");
                }
              }
            });
      }
    }
  }
}
