package org.sluport.experiment;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.sluport.corpora.Notices;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.discourse.DiscourseResults;
import org.sluport.experiment.discourse.DiscourseSettings;
import org.sluport.experiment.discourse.DiscourseSteps;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.report.DiscourseReport;
import org.sluport.experiment.step.StepListener;
import org.sluport.experiment.step.StepRunner;

/** An experiment on the discourse parser, whose settings have been checked. Immutable. */
public final class DiscourseExperiment {
  private final WrittenSettings written;
  private final DiscourseSettings.Root settings;

  public DiscourseExperiment(WrittenSettings written) {
    this.written = written;
    settings = DiscourseSettings.Root.of(written.tree());
  }

  /** Whether these are the settings of such an experiment, and not of a port. */
  public static boolean fits(WrittenSettings written) {
    return written.tree().entries().containsKey(DiscourseSettings.KEY);
  }

  public DiscourseSettings.Root settings() {
    return settings;
  }

  /** As {@link Experiment#run}. */
  public DiscourseResults run(Path folder, Notices notices, StepListener listener) {
    try (OutputFolder output = OutputFolder.open(folder)) {
      Set<String> remarks = ConcurrentHashMap.newKeySet();
      Notices recorded =
          message -> {
            if (remarks.add(message)) {
              notices.add(message);
            }
          };
      DiscourseResults results =
          new DiscourseSteps(settings, new StepRunner(output.cache(), recorded, listener))
              .run(output, recorded);
      AtomicFile.writeText(output.stage(Experiment.RESULTS_FILE), results::writeJson);
      results.stageRelations(output);
      String yaml = written.tree().withPathsOf(DiscourseSettings.Root.class).toYaml(output.path());
      new DiscourseReport(results, yaml, List.copyOf(remarks)).stage(output);
      written.stage(yaml, output);
      output.publish();
      return results;
    }
  }
}
