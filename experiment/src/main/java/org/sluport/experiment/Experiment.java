package org.sluport.experiment;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sluport.corpora.Notices;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.output.OutputFolder;
import org.sluport.experiment.pipeline.LanguageSteps;
import org.sluport.experiment.pipeline.SystemFiles;
import org.sluport.experiment.report.Report;
import org.sluport.experiment.results.Choice;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Results;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.StepListener;
import org.sluport.experiment.step.StepResults;
import org.sluport.experiment.step.StepRunner;

/** An experiment whose settings have been checked. Immutable. */
public final class Experiment {
  /** The copy of its settings that an experiment leaves in its folder. */
  public static final String SETTINGS_FILE = "experiment.yaml";

  static final String RESULTS_FILE = "results.json";

  private final WrittenSettings written;
  private final ExperimentSettings settings;

  public Experiment(WrittenSettings written) {
    this.written = written;
    settings = ExperimentSettings.of(written.tree());
  }

  /**
   * Reads a YAML file.
   *
   * @param encoding of the file, and of those that it names without giving one
   * @param assignments changes to it, each as {@code key=value}
   */
  public static Experiment read(Path file, Charset encoding, List<String> assignments) {
    return new Experiment(WrittenSettings.read(file, encoding, assignments));
  }

  /** As {@link #read}, from settings that a program has built. */
  public static Experiment of(ConfigTree tree, Charset encoding, List<String> assignments) {
    return new Experiment(WrittenSettings.of(tree, encoding, assignments));
  }

  public ExperimentSettings settings() {
    return settings;
  }

  /**
   * Does what {@code folder} has not cached, in the calling thread's fork-join pool, and then
   * replaces the folder's results.
   */
  public Results run(Path folder, Notices notices, StepListener listener) {
    try (OutputFolder output = OutputFolder.open(folder)) {
      List<LanguageSteps> languages = LanguageSteps.of(settings, output.translationCache());
      List<String> remarks = new CopyOnWriteArrayList<>();
      Notices recorded =
          message -> {
            remarks.add(message);
            notices.add(message);
          };
      StepRunner runner = new StepRunner(output.cache(), recorded, listener);
      StepResults done = runner.run(languages.stream().flatMap(LanguageSteps::outputs).toList());
      Results results =
          new Results(
              settings,
              languages.stream().map(steps -> stageLanguage(steps, done, output)).toList(),
              runner.reports());
      AtomicFile.writeText(output.stage(RESULTS_FILE), results::writeJson);
      String yaml = written.tree().withPathsOf(ExperimentSettings.class).toYaml(output.path());
      new Report(results, yaml, remarks).stage(output);
      written.stage(yaml, output);
      output.publish();
      return results;
    }
  }

  private static LanguageResults stageLanguage(
      LanguageSteps steps, StepResults done, OutputFolder output) {
    Comparison dev = done.get(steps.dev());
    Map<String, SystemFiles> systems = steps.files();
    Choice choice = steps.choose(dev);
    systems.forEach(
        (name, system) -> {
          if (name.equals(choice.system())) {
            system.stage(steps.language() + "/", done, output);
          }
          if (systems.size() > 1) {
            system.stage(steps.language() + "/" + name + "/", done, output);
          }
        });
    return new LanguageResults(
        steps.language(),
        choice,
        dev,
        done.get(steps.test()),
        steps.unknownWords(choice.system(), done));
  }
}
