package org.sluport.experiment.pipeline;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.PortedBot;
import org.sluport.corpora.format.ParseJson;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepResults;

/** The steps whose results one system publishes, by file name. */
public record SystemFiles(
    Map<String, Step<?>> models, Map<String, Step<String>> texts, Optional<Step<PortedBot>> bot) {
  private static final String BOT_FOLDER = "bot/";
  private static final String RESPONSES_FILE = "responses.csv";
  public static final String CORPUS_FILE = "corpus.jsonl";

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
    Optional<Step<PortedBot>> bot =
        BotSteps.of(context.experiment())
            .filter(steps -> !context.language().equals(context.source()))
            .flatMap(steps -> route.corpus().map(corpus -> steps.ported(context, corpus)));
    return new SystemFiles(
        new TreeMap<>(route.models(Stage.published(context.system()))), texts, bot);
  }

  /** Stages the files under {@code folder}, which ends in a slash. */
  public void stage(String folder, StepResults done, OutputFolder output) {
    models.forEach((name, model) -> output.stageLink(folder + name, done.file(model)));
    texts.forEach(
        (name, text) ->
            AtomicFile.writeText(output.stage(folder + name), out -> out.write(done.get(text))));
    bot.map(done::get)
        .ifPresent(
            ported -> {
              ported
                  .files()
                  .forEach(
                      (name, bytes) ->
                          AtomicFile.write(
                              output.stage(folder + BOT_FOLDER + name),
                              file -> Files.write(file, bytes)));
              AtomicFile.writeText(
                  output.stage(folder + RESPONSES_FILE), out -> out.write(ported.sheet()));
            });
  }

  Stream<Step<?>> steps() {
    return Stream.concat(
        Stream.concat(models.values().stream(), texts.values().stream()), bot.stream());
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
