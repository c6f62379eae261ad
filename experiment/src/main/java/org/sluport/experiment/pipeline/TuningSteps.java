package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.function.Function;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.engines.joshua.JoshuaPack;
import org.sluport.experiment.settings.TranslationSettings;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepInputs;
import org.sluport.metrics.understanding.ConceptErrorRate;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.smt.SmtModel;
import org.sluport.translate.smt.SmtTrainer;
import org.sluport.translate.tune.Objective;
import org.sluport.translate.tune.Tuner;
import org.sluport.translate.tune.TuningMetric;

/** The step that fits a decoder's weights to dev. */
record TuningSteps(SystemContext context, TargetData data) {

  Step<Scores> weights(Direction direction) {
    TranslationSettings settings = context.system().translation();
    // The way out of the source language only supplies training data, so it is tuned just once.
    DevPart part = direction == Direction.INTO_SOURCE ? context.tunedOn() : DevPart.ALL;
    Step.Builder step =
        context.step(
            "tune translation model", part.describe("tune " + direction.describe(context)));
    boolean roundTrips =
        direction == Direction.INTO_SOURCE && context.system().adaptation().roundTripTuning();
    if (settings.tune() == TranslationSettings.Tuning.NONE || !(data.hasDevPairs() || roundTrips)) {
      return step.minor().inMemory(in -> Scores.NONE);
    }
    Step<SmtModel> untuned = new TableSteps(context, data).model(direction, Stage.JUDGED);
    Step<List<TranslatedUtterance>> dev = devPairs(part);
    boolean forJoshua = settings.engine() == TranslationSettings.Engine.JOSHUA;
    step.settings(direction, forJoshua).inputs(untuned, dev);
    Function<StepInputs, TuningMetric> metric =
        direction == Direction.INTO_SOURCE && settings.tune() == TranslationSettings.Tuning.CER
            ? conceptErrors(step, dev)
            : in ->
                TuningMetric.bleu(
                    in.get(dev).stream().map(pair -> direction.output(pair).text()).toList());
    return step.cached(
        Stored.SCORES,
        in -> {
          List<Segment> segments =
              in.get(dev).stream().map(pair -> Segment.of(direction.input(pair))).toList();
          Tuner tuner = new Tuner(settings.smt().tuning(), context.seed());
          return forJoshua
              ? JoshuaPack.tune(in.get(untuned), tuner, segments, metric.apply(in)).weights()
              : new SmtTrainer(settings.smt(), context.seed())
                  .tune(in.get(untuned), segments, metric.apply(in))
                  .weights();
        });
  }

  private Step<List<TranslatedUtterance>> devPairs(DevPart part) {
    Step.Builder step = context.step("select dev pairs", "select dev pairs").minor();
    if (data.hasDevPairs()) {
      return step.settings(part)
          .inputs(data.corpus())
          .inMemory(in -> in.get(data.corpus()).dev(part));
    }
    Step<MachineTranslations> machine = new CorpusTranslation(context, data).ofAll();
    return step.inputs(machine)
        .inMemory(
            in ->
                in.get(machine).best().pairs().stream()
                    .filter(pair -> pair.original().partition() == Partition.DEV)
                    .toList());
  }

  /** Adds the source model to the inputs of {@code step}, whose parses are then the metric. */
  private Function<StepInputs, TuningMetric> conceptErrors(
      Step.Builder step, Step<List<TranslatedUtterance>> dev) {
    Step<SluModel> sourceModel =
        Parsing.train(context, context.source(), Stage.JUDGED, data.originals(), data.originals());
    step.inputs(sourceModel);
    return in -> {
      ConceptErrorRate rate = ConceptErrorRate.ofAttributes();
      List<TranslatedUtterance> pairs = in.get(dev);
      SluModel parser = in.get(sourceModel);
      return new TuningMetric(
          (segment, hypothesis) -> {
            Utterance original = pairs.get(segment).original();
            return rate.count(
                original, parser.parse(hypothesis.target(), 1).get(0).labelling(original));
          },
          Objective.of(rate));
    };
  }
}
