package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Term;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.model.SluTrainer;

/** The steps that train an intent and concept model, and that parse with any model. */
final class Parsing {
  private Parsing() {}

  /**
   * Trains on the part of {@code corpus} that the stage may see.
   *
   * @param originals the same utterances in the source language, for their values
   */
  static Step<SluModel> train(
      SystemContext context,
      Language language,
      Stage stage,
      Step<List<Utterance>> corpus,
      Step<List<Utterance>> originals) {
    boolean published = stage == Stage.published(context.system());
    ModelSettings settings = context.system().model();
    Optional<Step<List<Term>>> terms =
        BotSteps.of(context.experiment()).map(bot -> bot.terms(context, language));
    return context
        .modelStep("train model", stage.describe("train " + language + " model"))
        .settings(settings, language, stage, published)
        .inputs(corpus, originals)
        .inputs(terms.stream().toList())
        .cached(
            SluModel.FORMAT,
            in -> {
              // Without dev there is nothing to judge, so the model would never be used.
              boolean needed =
                  published || !Splits.part(in.get(originals), Partition.DEV).isEmpty();
              Predicate<Utterance> used = utterance -> needed && stage.trainsOn(utterance);
              return new SluTrainer(settings, language, context.seed())
                  .train(
                      in.get(corpus).stream().filter(used).toList(),
                      in.get(originals).stream().filter(used).toList(),
                      terms.map(in::get).orElse(List.of()),
                      published ? in.notices().about(context.name()) : Notices.IGNORED);
            });
  }

  static Step<List<Parse>> parse(
      SystemContext context,
      Step<? extends Understander> model,
      Step<JudgedSet> set,
      String splitName) {
    return context
        .step("parse", "parse " + splitName)
        .inputs(model, set)
        .cached(Stored.PARSES, in -> in.get(model).parseAll(in.get(set).texts()));
  }
}
