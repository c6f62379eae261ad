package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.settings.AdaptationSettings;
import org.sluport.experiment.settings.TranslationSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.model.Example;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Scores;
import org.sluport.translate.decode.NamedLanguageModel;
import org.sluport.translate.decode.NamedTable;
import org.sluport.translate.lm.KneserNeyTrainer;
import org.sluport.translate.phrase.AlignedPair;
import org.sluport.translate.phrase.PhrasePair;
import org.sluport.translate.phrase.PhraseTrainer;
import org.sluport.translate.smt.SmtModel;
import org.sluport.translate.smt.SmtSettings;
import org.sluport.translate.smt.SmtTrainer;

/** The steps that train one system's phrase tables and language models. */
final class TableSteps {
  private final SystemContext context;
  private final TargetData data;
  private final AdaptationSettings adaptation;
  private final SmtSettings smt;
  private final Step<GeneralBitext> bitext;

  TableSteps(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    adaptation = context.system().adaptation();
    smt = context.system().translation().smt();
    bitext = data.bitext(context.system());
  }

  /** A model with the default weights. */
  Step<SmtModel> model(Direction direction, Stage stage) {
    // Dev held out from bitext is no domain; a model of it would take the general one's weight.
    Stage wanted = hasCorpus() ? stage : Stage.JUDGED;
    Step<SmtModel> tables = tables(direction, data.hasTranslations() ? wanted : Stage.JUDGED);
    if (!hasCorpus() && context.experiment().text().isEmpty()) {
      return tables;
    }
    Step<List<String>> text =
        MonolingualText.lines(direction.output(context), context.experiment());
    return context
        .step(
            "train language models",
            wanted.describe("train " + direction.output(context) + " language models"))
        .settings(
            direction,
            wanted,
            adaptation.languageModels(),
            adaptation.closeLines(),
            adaptation.spoken())
        .inputs(tables, data.corpus(), bitext, text)
        .inMemory(
            in -> {
              DomainTexts texts =
                  new DomainTexts(
                      context,
                      direction,
                      wanted,
                      in.get(data.corpus()),
                      in.get(bitext),
                      in.get(text));
              return withLanguageModels(in.get(tables), texts);
            });
  }

  private Step<SmtModel> tables(Direction direction, Stage stage) {
    boolean reduced =
        direction == Direction.FROM_SOURCE
            && context.system().translation().phrases() == TranslationSettings.Phrases.CONCEPTS;
    Step<Alignments> alignments = data.alignments(context);
    return context
        .step("train tables", stage.describe("train " + direction.describe(context) + " tables"))
        .settings(direction, stage, smt, reduced, adaptation.tables(), hasCorpus())
        .inputs(data.corpus(), bitext, alignments)
        .inputs(after(direction))
        .inMemory(
            in -> {
              List<TranslatedUtterance> learnt = in.get(data.corpus()).learnt(stage);
              SmtModel model =
                  train(
                      direction.aligned(learnt, in.get(alignments).pairs()),
                      direction.linked(in.get(bitext).pairs(), in.get(alignments).bitext()::get),
                      direction.output(context));
              return reduced ? reduce(model, in.get(data.corpus()).originals(), stage) : model;
            });
  }

  /** Bitext alone may be huge, so one direction is finished before the other takes room. */
  private List<Step<?>> after(Direction direction) {
    return hasCorpus() || direction == Direction.INTO_SOURCE
        ? List.of()
        : List.of(new TuningSteps(context, data).weights(Direction.INTO_SOURCE));
  }

  /** Where one kind of parallel text is missing, the other is used whatever the setting. */
  private SmtModel train(List<AlignedPair> own, List<AlignedPair> general, Language output) {
    SmtTrainer trainer = new SmtTrainer(smt, context.seed());
    if (!hasCorpus()) {
      return trainer.train(general, output);
    }
    if (own.isEmpty() || general.isEmpty()) {
      return trainer.train(own, general, output);
    }
    return switch (adaptation.tables()) {
      case POOLED -> trainer.train(own, general, output);
      case TRANSLATIONS -> trainer.train(own, output);
      case BITEXT -> trainer.train(List.of(), general, output);
      case MIXED -> {
        SmtModel model = trainer.train(own, general, output);
        NamedTable second =
            new NamedTable("corpus_phrases", new PhraseTrainer(smt.phrases()).train(own));
        yield model.withParts(
            model.parts().withTables(List.of(model.parts().tables().get(0), second)));
      }
    };
  }

  /** Without a corpus, the bitext is itself the domain. */
  private boolean hasCorpus() {
    return context.experiment().source().corpus() != null;
  }

  /** Replaces the model of the tables' own output words, unless there is no text for any other. */
  private SmtModel withLanguageModels(SmtModel model, DomainTexts texts) {
    List<NamedLanguageModel> models = new ArrayList<>();
    for (AdaptationSettings.Texts kind : adaptation.languageModels()) {
      List<List<String>> sentences = texts.of(kind);
      if (!sentences.isEmpty()) {
        String name =
            models.isEmpty()
                ? SmtModel.LANGUAGE_MODEL
                : kind.name().toLowerCase(Locale.ROOT) + "_lm";
        models.add(
            new NamedLanguageModel(
                name, KneserNeyTrainer.forDecoder(smt.order()).train(sentences)));
      }
    }
    if (models.isEmpty()) {
      return model;
    }
    model.parts().languageModels().stream()
        .filter(named -> !named.name().equals(SmtModel.LANGUAGE_MODEL))
        .forEach(models::add);
    return model.withParts(model.parts().withLanguageModels(models)).withWeights(Scores.NONE);
  }

  /** Keeps the word-to-word pairs, and those whose source is the wording of a concept. */
  private SmtModel reduce(SmtModel model, List<Utterance> originals, Stage stage) {
    Tokenizer tokenizer = new Tokenizer(context.source());
    Set<List<String>> wordings = new HashSet<>();
    for (Utterance original : originals.stream().filter(stage::trainsOn).toList()) {
      Example example = Example.of(original, tokenizer.tokenize(original.text()));
      example.chunks().forEach(chunk -> wordings.add(example.tokens().forms(chunk.range())));
    }
    Predicate<PhrasePair> kept =
        pair ->
            wordings.contains(pair.source())
                || (pair.source().size() == 1 && pair.target().size() == 1);
    return model.withParts(
        model
            .parts()
            .withTables(
                model.parts().tables().stream()
                    .map(named -> new NamedTable(named.name(), named.table().filtered(kept)))
                    .toList()));
  }
}
