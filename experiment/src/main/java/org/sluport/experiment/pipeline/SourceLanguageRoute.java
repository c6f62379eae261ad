package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;
import org.sluport.slu.model.SluModel;

/** Trains on the source corpus as it is. */
record SourceLanguageRoute(SystemContext context, Step<List<Utterance>> split) implements Route {

  /** The step that puts each utterance of the source corpus in train, dev or test. */
  static Step<List<Utterance>> split(Step<List<Utterance>> source, ExperimentSettings settings) {
    return Step.of("split corpus", settings.source().language() + ": split")
        .minor()
        .settings(settings.devShare(), settings.seed())
        .inputs(source)
        .inMemory(in -> Splits.of(in.get(source), settings));
  }

  @Override
  public Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName) {
    return Map.of(View.PARSES, Parsing.parse(context, model(stage), set, splitName));
  }

  @Override
  public Map<String, Step<?>> models(Stage stage) {
    return Map.of(ModelFolder.MODEL_FILE, model(stage));
  }

  @Override
  public Optional<Step<List<Utterance>>> corpus() {
    return Optional.of(split);
  }

  private Step<SluModel> model(Stage stage) {
    return Parsing.train(context, context.language(), stage, split, split);
  }
}
