package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "run",
    description = "Runs the experiment in a YAML file, and prints its results.",
    footer = {
      "%nExamples:",
      "  sluport run configs/demo.yaml",
      "  sluport run configs/demo.yaml --set seed=2 --out runs/second"
    })
final class RunCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Parameters(paramLabel = "CONFIG.yaml", description = "The experiment.")
  private Path config;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Folder for the results (default: runs/CONFIG).")
  private @Nullable Path out;

  @Mixin private ExperimentOptions experiment;

  @Override
  public Integer call() throws IOException {
    String name = String.valueOf(config.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    experiment.run(config, out != null ? out : Path.of("runs", name), parent.terminal());
    return 0;
  }
}
