package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;

/** The steps of one system in one language. */
interface Route {
  /** The outputs that its models of that stage give for {@code set}. */
  Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName);

  /** The cached models that it publishes, by file name. */
  Map<String, Step<?>> models(Stage stage);

  /** The texts that it publishes besides its corpus, by file name. */
  default Map<String, Step<String>> reports() {
    return Map.of();
  }

  /** The labelled utterances that it has in the language, if it has any. */
  Optional<Step<List<Utterance>>> corpus();
}
