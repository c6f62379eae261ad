package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.settings.Strategy;
import org.sluport.experiment.settings.TranslationSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "port",
    description = {
      "Ports a labelled corpus or a bot to a new language.",
      "Writes DIR/experiment.yaml, and runs it as 'run' would."
    },
    footer = {
      "%nExamples:",
      "  sluport port nlu.yml --from en --to es --mt apertium --out ported",
      "  sluport port it.jsonl --from it --to es --translations es.csv --out ported"
    })
final class PortCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Parameters(paramLabel = "SOURCE", description = "The labelled corpus or bot, in any format.")
  private Path source;

  @Option(names = "--from", required = true, paramLabel = "CODE", description = "Its language.")
  private Language from;

  @Option(names = "--to", required = true, paramLabel = "CODE", description = "The new language.")
  private Language to;

  @Option(
      names = "--translations",
      paramLabel = "FILE",
      description =
          "A table of id or source text, and translation; XLIFF; or a corpus, its labels ignored.")
  private @Nullable Path translations;

  @Option(
      names = "--text",
      paramLabel = "PATH",
      description =
          "Monolingual text: NAME.FROM, NAME.TO or a folder of such files. May be repeated.")
  private List<Path> text = new ArrayList<>();

  @Option(
      names = "--mt",
      paramLabel = "ENGINE",
      description =
          "Translate with apertium, libretranslate, deepl, google, openai, joshua or command. Nothing leaves the machine without it.")
  private TranslationSettings.@Nullable Engine engine;

  @Option(
      names = "--bitext",
      paramLabel = "PATH",
      description =
          "Parallel text: a folder of NAME.FROM and NAME.TO pairs, one such prefix, TSV or TMX. May be repeated.")
  private List<Path> bitext = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Folder for the results.")
  private Path out;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description =
          "target: train on translations with projected labels. source: translate the user's words, and parse those. fused: both. By default the best on dev, but target with a web service or command.")
  private @Nullable Strategy strategy;

  @Option(
      names = "--test",
      paramLabel = "FILE",
      description = "Labelled utterances in the new language, used only for the figures.")
  private @Nullable Path test;

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description =
          "Labelled utterances in the new language to learn from, such as a corrected review.csv; or a bot's corrected responses.csv. May be repeated.")
  private List<Path> labels = new ArrayList<>();

  @Mixin private ExperimentOptions experiment;

  @Override
  public Integer call() throws IOException {
    if (from.equals(to)) {
      throw new InputException(
          "--from and --to are both " + to + "; to train in one language, use train");
    }
    ConfigTree settings =
        ConfigTree.EMPTY
            .with("source.language", from)
            .with("source.corpus", source)
            .with("targets." + to, Map.of());
    if (translations != null) {
      settings = settings.with("targets." + to + ".translations", translations);
    } else if (bitext.isEmpty() && engine == null) {
      throw new InputException(
          "there is nothing to translate with; give --translations, --bitext or --mt");
    }
    if (!text.isEmpty()) {
      settings = settings.with("text", text);
    }
    if (engine != null) {
      settings = settings.with("translation.engine", engine);
    }
    if (!bitext.isEmpty()) {
      settings = settings.with("targets." + to + ".bitext", bitext);
    }
    if (!labels.isEmpty()) {
      settings = settings.with("targets." + to + ".labels", labels);
    }
    if (test != null) {
      settings = settings.with("targets." + to + ".test", test);
    }
    if (strategy != null) {
      settings = settings.with("strategy", strategy);
    }
    experiment.run(settings, out, parent.terminal());
    return 0;
  }
}
