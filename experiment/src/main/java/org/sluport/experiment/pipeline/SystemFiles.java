package org.sluport.experiment.pipeline;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ParseJson;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepResults;

/** The steps whose results one system publishes, by file name. */
public record SystemFiles(Map<String, Step<?>> models, Map<String, Step<String>> texts) {
  private static final String CORPUS_FILE = "corpus.jsonl";

  static SystemFiles of(SystemContext context, Route route) {
    Map<String, Step<String>> texts = new TreeMap<>(route.reports());
    route
        .corpus()
        .ifPresent(
            corpus ->
                texts.put(
                    CORPUS_FILE,
                    context
                        .step("write corpus", "write corpus")
                        .minor()
                        .inputs(corpus)
                        .cached(Stored.TEXT, in -> jsonLines(in.get(corpus)))));
    return new SystemFiles(new TreeMap<>(route.models(Stage.published(context.system()))), texts);
  }

  /** Stages the files under {@code folder}, which ends in a slash. */
  public void stage(String folder, StepResults done, OutputFolder output) {
    models.forEach((name, model) -> output.stageLink(folder + name, done.file(model)));
    texts.forEach(
        (name, text) ->
            AtomicFile.writeText(output.stage(folder + name), out -> out.write(done.get(text))));
  }

  Stream<Step<?>> steps() {
    return Stream.concat(models.values().stream(), texts.values().stream());
  }

  private static String jsonLines(List<Utterance> corpus) {
    StringWriter text = new StringWriter();
    try {
      for (Utterance utterance : corpus) {
        ParseJson.write(text, utterance);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
