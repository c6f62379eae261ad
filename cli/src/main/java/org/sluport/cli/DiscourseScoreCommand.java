package org.sluport.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.format.Conll2015;
import org.sluport.discourse.score.DiscourseEvaluation;
import org.sluport.experiment.config.PlainJson;
import org.sluport.metrics.Resampling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "score",
    description = {
      "Scores CoNLL-2015 system output against gold documents.",
      "Each further output is tested against the first."
    },
    footer = {
      "%nExamples:",
      "  sluport discourse score gum found.jsonl --partition test",
      "  sluport discourse score gum baseline.jsonl found.jsonl --partition test --json"
    })
final class DiscourseScoreCommand implements Callable<Integer> {
  @ParentCommand private DiscourseCommand parent;

  @Parameters(
      index = "0",
      paramLabel = "GOLD",
      description = "An annotated file or folder, in any format.")
  private Path reference;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "OUTPUT",
      description = "What 'discourse parse' wrote.")
  private List<Path> outputs;

  @Option(names = "--json", description = "Print JSON in place of tables.")
  private boolean asJson;

  @Option(names = "--seed", paramLabel = "N", description = "Seed of the resampling (default: 1).")
  private long seed = 1;

  @Mixin private DocumentOptions options;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = parent.terminal();
    List<Document> gold =
        options.read(List.of(reference), Language.UNDETERMINED, terminal).stream()
            .filter(document -> document.coverage() != Coverage.NONE)
            .toList();
    if (gold.isEmpty()) {
      throw new InputException(
          reference,
          "has no annotated document; name the gold first, and then the parser's output");
    }
    List<DiscourseEvaluation> evaluations = new ArrayList<>();
    for (Path output : outputs) {
      List<List<Relation>> found =
          Conll2015.readOutput(output, gold, options.readOptions(Language.UNDETERMINED, terminal));
      terminal
          .notices()
          .addCases(
              output
                  + " has no relation in some gold documents; if they were not parsed, choose a --partition",
              IntStream.range(0, gold.size())
                  .filter(at -> found.get(at).isEmpty())
                  .mapToObj(at -> gold.get(at).id())
                  .toList());
      evaluations.add(new DiscourseEvaluation(gold, found, Resampling.DEFAULT.withSeed(seed)));
    }
    if (asJson) {
      writeJson(evaluations, terminal.out());
    } else {
      writeText(evaluations, gold.size(), terminal.out());
    }
    return 0;
  }

  private void writeText(List<DiscourseEvaluation> evaluations, int documents, Writer out)
      throws IOException {
    List<String> blocks = new ArrayList<>();
    for (int at = 0; at < outputs.size(); at++) {
      blocks.add(
          outputs.get(at)
              + " against "
              + reference
              + " (documents: "
              + documents
              + ")\n"
              + evaluations.get(at).table().render());
      if (at > 0) {
        blocks.add(
            outputs.get(at)
                + " minus "
                + outputs.get(0)
                + "\n"
                + evaluations.get(at).tableAgainst(evaluations.get(0), aspect -> true).render());
      }
    }
    out.write(String.join("\n", blocks));
  }

  private void writeJson(List<DiscourseEvaluation> evaluations, Writer out) throws IOException {
    try (JsonGenerator json = PlainJson.generator(out)) {
      json.writeStartObject();
      json.writeStringField("reference", reference.toString());
      json.writeArrayFieldStart("systems");
      for (int at = 0; at < outputs.size(); at++) {
        json.writeStartObject();
        json.writeStringField("hypothesis", outputs.get(at).toString());
        json.writeFieldName("evaluation");
        evaluations.get(at).writeJson(json);
        if (at > 0) {
          evaluations.get(at).writeComparison(json, evaluations.get(0));
        }
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    out.write('\n');
  }
}
