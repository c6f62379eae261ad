package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.experiment.config.ConfigTree;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "train",
    description = {
      "Trains a model on a labelled corpus, in that corpus's language.",
      "Writes DIR/experiment.yaml, and runs it as 'run' would."
    },
    footer = {"%nExample:", "  sluport train it.jsonl --language it --out italian"})
final class TrainCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Parameters(paramLabel = "CORPUS", description = "The labelled corpus, in any format.")
  private Path corpus;

  @Option(names = "--language", required = true, paramLabel = "CODE", description = "Its language.")
  private Language language;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Folder for the results.")
  private Path out;

  @Option(
      names = "--test",
      paramLabel = "FILE",
      description =
          "Labelled utterances used only for the figures (default: the corpus's test part).")
  private @Nullable Path test;

  @Mixin private ExperimentOptions experiment;

  @Override
  public Integer call() throws IOException {
    ConfigTree settings =
        ConfigTree.EMPTY.with("source.language", language).with("source.corpus", corpus);
    experiment.run(
        test == null ? settings : settings.with("source.test", test), out, parent.terminal());
    return 0;
  }
}
