package org.sluport.experiment.pipeline;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.settings.SystemSettings;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepInputs;

/**
 * One system in one language.
 *
 * @param name begins the names of its steps
 * @param translationCache where an outside engine's answers are kept
 * @param tunedOn what tunes its way into the source language, its re-ranker and its fusion
 */
record SystemContext(
    String name,
    Language language,
    SystemSettings system,
    ExperimentSettings experiment,
    Path translationCache,
    DevPart tunedOn) {
  SystemContext(
      String name,
      Language language,
      SystemSettings system,
      ExperimentSettings experiment,
      Path translationCache) {
    this(name, language, system, experiment, translationCache, DevPart.ALL);
  }

  /** The language's context with the experiment's top-level settings. */
  SystemContext shared() {
    return new SystemContext(
        language.tag(), language, experiment.shared(), experiment, translationCache);
  }

  SystemContext withTuningOn(DevPart part) {
    return new SystemContext(name, language, system, experiment, translationCache, part);
  }

  /** Ends a step that joins stored parts, which is worth a file only if it may be published. */
  <T> Step<T> assembled(
      Stage stage, Step.Builder step, ModelFormat<T> format, Function<StepInputs, T> function) {
    return stage == Stage.published(system) && tunedOn == DevPart.ALL
        ? step.minor().cached(format, function)
        : step.minor().inMemory(function);
  }

  /** A step that takes a part of another's result. {@code part} names the function in its key. */
  <W, T> Step<T> select(String part, Step<W> whole, Function<W, T> function) {
    return step("select " + part, "select " + part)
        .minor()
        .inputs(whole)
        .inMemory(in -> function.apply(in.get(whole)));
  }

  Language source() {
    return experiment.source().language();
  }

  long seed() {
    return experiment.seed();
  }

  /** Begins a step that depends on the languages and the seed. */
  Step.Builder step(String kind, String action) {
    return Step.of(kind, name + ": " + action).settings(language, source(), seed());
  }

  /** Begins a step whose result may be published as a model. */
  Step.Builder modelStep(String kind, String action) {
    return step(kind, action)
        .provenance(
            Map.of(
                "language", language.tag(),
                "source language", source().tag(),
                "seed", Long.toString(seed())));
  }
}
