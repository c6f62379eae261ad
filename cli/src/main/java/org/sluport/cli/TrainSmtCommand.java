package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluport.corpora.Language;
import org.sluport.experiment.config.ConfigTree;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "train-smt",
    description = {
      "Trains and tunes translators in both directions from bitext alone.",
      "Writes DIR/experiment.yaml, and runs it as 'run' would."
    },
    footer = {"%nExample:", "  sluport train-smt bitext/ --from it --to es --out it-es"})
final class TrainSmtCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Parameters(
      paramLabel = "BITEXT",
      arity = "1..*",
      description =
          "A folder of NAME.FROM and NAME.TO pairs, or one such prefix; or a file with a pair on each line.")
  private List<Path> bitext;

  @Option(
      names = "--from",
      required = true,
      paramLabel = "CODE",
      description = "What 'translate' will read.")
  private Language from;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "CODE",
      description = "What 'translate' will write.")
  private Language to;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Folder for the results.")
  private Path out;

  @Mixin private ExperimentOptions experiment;

  @Override
  public Integer call() throws IOException {
    ConfigTree settings =
        ConfigTree.EMPTY.with("source.language", from).with("targets." + to + ".bitext", bitext);
    experiment.run(settings, out, parent.terminal());
    return 0;
  }
}
