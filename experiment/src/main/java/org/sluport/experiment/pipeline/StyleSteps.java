package org.sluport.experiment.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.Style;
import org.sluport.adapt.style.StyleSettings;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.model.Adaptation;
import org.sluport.experiment.settings.AdaptationSettings;
import org.sluport.experiment.step.Step;

/** The step that learns how to restyle what goes into an engine, and what comes out. */
record StyleSteps(SystemContext context, TargetData data) {
  /** {@code outside} says that the engine has not learnt from the corpus or the bitext. */
  Step<Adaptation> adaptation(Direction direction, boolean outside) {
    AdaptationSettings adaptation = context.system().adaptation();
    boolean writes = outside && adaptation.written();
    Step<GeneralBitext> bitext = data.bitext(context.system());
    Step<List<String>> text = MonolingualText.lines(direction.input(context), context.experiment());
    Step.Builder step =
        context
            .step("adapt style", "learn written " + direction.input(context))
            .settings(
                direction,
                outside,
                writes,
                adaptation.spoken(),
                adaptation.style(),
                adaptation.entities())
            .inputs(data.corpus(), bitext);
    return (writes ? step.inputs(text) : step.minor())
        .inMemory(
            in -> {
              Style style = in.get(data.corpus()).style();
              boolean spoken = style == Style.SPOKEN;
              WrittenStyle input =
                  writes && spoken && !in.get(text).isEmpty()
                      ? WrittenStyle.train(
                          in.get(text),
                          direction.input(context),
                          adaptation.style(),
                          context.seed())
                      : null;
              WrittenStyle capitals =
                  outside || spoken
                      ? null
                      : capitals(direction, in.get(data.corpus()), in.get(bitext));
              return new Adaptation(
                  adaptation.entities(),
                  style,
                  input,
                  outside && spoken && adaptation.spoken(),
                  capitals,
                  null);
            });
  }

  /** Learns from the corpus or its translations, or failing those from the bitext. */
  private @Nullable WrittenStyle capitals(
      Direction direction, TranslatedCorpus corpus, GeneralBitext bitext) {
    List<String> own =
        direction == Direction.INTO_SOURCE
            ? corpus.originals().stream()
                .filter(Stage.JUDGED::trainsOn)
                .map(Utterance::text)
                .toList()
            : corpus.learnt(Stage.JUDGED).stream().map(pair -> pair.target().text()).toList();
    List<String> texts =
        own.isEmpty()
            ? bitext.pairs().stream().map(pair -> direction.output(pair).text()).toList()
            : own;
    if (texts.stream().flatMapToInt(String::chars).noneMatch(Character::isUpperCase)) {
      return null;
    }
    StyleSettings style = context.system().adaptation().style();
    StyleSettings casingOnly =
        new StyleSettings(StyleSettings.Method.MOST_FREQUENT, style.casing(), style.words());
    return WrittenStyle.train(texts, direction.output(context), casingOnly, context.seed());
  }
}
