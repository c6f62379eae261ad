package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;
import org.sluport.translate.Hypothesis;

/**
 * Trains a translator in each direction, and nothing that understands.
 *
 * @param usual the direction that is not published as the reverse one
 */
record TranslationRoute(SystemContext context, TranslatorSteps translators, Direction usual)
    implements Route {
  @Override
  public Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName) {
    return Map.of(
        View.TRANSLATION, translations(Direction.INTO_SOURCE, stage, set, splitName),
        View.REVERSE, translations(Direction.FROM_SOURCE, stage, set, splitName));
  }

  @Override
  public Map<String, Step<?>> models(Stage stage) {
    return Map.of(
        ModelFolder.TRANSLATOR_FILE, translators.translator(usual, stage),
        ModelFolder.REVERSE_TRANSLATOR_FILE, translators.translator(usual.opposite(), stage));
  }

  @Override
  public Optional<Step<List<Utterance>>> corpus() {
    return Optional.empty();
  }

  /** None where there is nothing to compare them with. */
  private Step<List<Parse>> translations(
      Direction direction, Stage stage, Step<JudgedSet> set, String splitName) {
    Step<TranslatorModel> translator = translators.translator(direction, stage);
    return context
        .step("translate", "translate " + splitName + " " + direction.describe(context))
        .settings(direction)
        .inputs(translator, set)
        .cached(
            Stored.PARSES,
            in -> {
              JudgedSet judged = in.get(set);
              boolean reversed = direction == Direction.FROM_SOURCE || judged.originals().isEmpty();
              List<Utterance> inputs = reversed ? judged.originals() : judged.references();
              List<List<Hypothesis>> outputs =
                  in.get(translator)
                      .withNotices(in.notices())
                      .translateTexts(inputs.stream().map(Utterance::text).toList(), 1);
              return outputs.stream()
                  .map(best -> Parse.empty(best.get(0).target().text()))
                  .toList();
            });
  }
}
