package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sluport.experiment.DiscourseExperiment;
import org.sluport.experiment.Experiment;
import org.sluport.experiment.WrittenSettings;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.report.Report;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options, and the running, that the commands for an experiment share. */
final class ExperimentOptions {
  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Change a setting, as in model.features=thesis. May be repeated.")
  private List<String> assignments = new ArrayList<>();

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  void run(Path file, Path out, Terminal terminal) throws IOException {
    run(WrittenSettings.read(file, encoding.charset(), assignments), out, terminal);
  }

  void run(ConfigTree settings, Path out, Terminal terminal) throws IOException {
    run(WrittenSettings.of(settings, encoding.charset(), assignments), out, terminal);
  }

  private void run(WrittenSettings settings, Path out, Terminal terminal) throws IOException {
    String table;
    try (ProgressDisplay display = new ProgressDisplay(terminal)) {
      table =
          threads.run(
              () ->
                  DiscourseExperiment.fits(settings)
                      ? new DiscourseExperiment(settings)
                          .run(out, display.notices(), display)
                          .table()
                      : new Experiment(settings).run(out, display.notices(), display).table());
    }
    terminal.say("the results are in " + out + "; open " + out.resolve(Report.FILE));
    terminal.out().write(table);
  }
}
