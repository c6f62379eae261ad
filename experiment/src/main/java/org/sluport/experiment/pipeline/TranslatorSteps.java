package org.sluport.experiment.pipeline;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.Style;
import org.sluport.corpora.Notices;
import org.sluport.engines.service.Service;
import org.sluport.experiment.model.Adaptation;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.settings.AdaptationSettings;
import org.sluport.experiment.settings.TranslationSettings;
import org.sluport.experiment.step.Step;
import org.sluport.translate.Scores;
import org.sluport.translate.Translator;
import org.sluport.translate.smt.SmtModel;

/** The steps that make one system's translators. */
final class TranslatorSteps {
  private final SystemContext context;
  private final TargetData data;
  private final TranslationSettings settings;
  private final AdaptationSettings adaptation;

  TranslatorSteps(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    settings = context.system().translation();
    adaptation = context.system().adaptation();
  }

  /** Its models are of that stage, and its weights are those that dev gives the judged models. */
  Step<TranslatorModel> translator(Direction direction, Stage stage) {
    Step<TranslatorModel> plain = unedited(direction, stage);
    return direction == Direction.INTO_SOURCE && adaptation.postEditing()
        ? new RoundTrips(context, data).postEdited(plain)
        : plain;
  }

  Step<TranslatorModel> unedited(Direction direction, Stage stage) {
    Step<Engine> engine = engine(direction, stage);
    Step<Adaptation> around =
        new StyleSteps(context, data).adaptation(direction, !isTrainedHere(direction));
    return context.assembled(
        stage,
        context
            .modelStep("make translator", "make " + direction.describe(context) + " translator")
            .settings(direction)
            .inputs(engine, around),
        TranslatorModel.FORMAT,
        in ->
            new TranslatorModel(
                direction.input(context),
                direction.output(context),
                in.get(engine),
                in.get(around)));
  }

  /** Out of the source language, and in writing even where the corpus is spoken. */
  Step<TranslatorModel> forResponses() {
    if (isTrainedHere(Direction.FROM_SOURCE)) {
      return translator(Direction.FROM_SOURCE, Stage.JUDGED);
    }
    Step<Engine> engine = engine(Direction.FROM_SOURCE, Stage.JUDGED);
    Adaptation written =
        new Adaptation(adaptation.entities(), Style.WRITTEN, null, false, null, null);
    return context
        .step("make response translator", "make response translator")
        .minor()
        .settings(adaptation.entities())
        .inputs(engine)
        .inMemory(
            in ->
                new TranslatorModel(context.source(), context.language(), in.get(engine), written));
  }

  /** A bot's texts are typed in haste, which only Apertium minds; and asking it again is free. */
  static Translator forBot(TranslatorModel model, Notices notices) {
    TranslatorModel telling = model.withNotices(notices);
    return model.engine() instanceof Engine.Outside outside && outside.service() == Service.APERTIUM
        ? new CapitalRetry(telling)
        : telling;
  }

  /** Whether its translators know more than the corpus's own translations. */
  boolean canTranslate() {
    return data.hasBitext() || settings.isReadyMade();
  }

  /** Whether that direction's engine learns from the parallel text. */
  boolean isTrainedHere(Direction direction) {
    return settings.engine().service().isEmpty() && pack(direction) == null;
  }

  private @Nullable Path pack(Direction direction) {
    return direction == Direction.INTO_SOURCE ? settings.pack() : settings.reversePack();
  }

  private Step<Engine> engine(Direction direction, Stage stage) {
    Step.Builder step =
        context.step("make engine", "make engine").minor().settings(settings.engine());
    Optional<Service> service = settings.engine().service();
    if (service.isPresent()) {
      Path cache = context.translationCache().toAbsolutePath();
      return step.settings(settings.service(), cache.toString())
          .inMemory(in -> new Engine.Outside(service.get(), settings.service(), cache));
    }
    Path pack = pack(direction);
    if (pack != null) {
      return step.settings(pack, pack.toAbsolutePath().toString())
          .inMemory(in -> new Engine.JoshuaPack(pack));
    }
    Step<SmtModel> untuned = new TableSteps(context, data).model(direction, stage);
    Step<Scores> weights = new TuningSteps(context, data).weights(direction);
    return step.inputs(untuned, weights)
        .inMemory(
            in -> {
              SmtModel model = in.get(untuned).withWeights(in.get(weights));
              return settings.engine() == TranslationSettings.Engine.JOSHUA
                  ? new Engine.Joshua(model)
                  : new Engine.Smt(model);
            });
  }
}
