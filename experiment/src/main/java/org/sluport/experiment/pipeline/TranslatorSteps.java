package org.sluport.experiment.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.Style;
import org.sluport.adapt.style.StyleSettings;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.engines.service.Service;
import org.sluport.experiment.model.Adaptation;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.settings.AdaptationSettings;
import org.sluport.experiment.settings.TranslationSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.model.Example;
import org.sluport.slu.projection.Transfer;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.smt.SmtModel;

/** The steps that make one system's translators, and that translate its corpus. */
final class TranslatorSteps {
  private static final int USUAL_FILL = 3;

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
        ? new RoundTrips(context, data, this).postEdited(plain)
        : plain;
  }

  Step<TranslatorModel> unedited(Direction direction, Stage stage) {
    Step<Engine> engine = engine(direction, stage);
    Step<Adaptation> around = around(direction);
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
    if (isTrainedHere()) {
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

  /** How many machine translations stand in for each missing one. */
  int fill() {
    // A service may charge for each alternative.
    int usual = settings.engine().service().isPresent() ? 1 : USUAL_FILL;
    int count = settings.fill() != null ? settings.fill() : canTranslate() ? usual : 0;
    return data.hasTranslations() ? count : Math.max(1, count);
  }

  /**
   * How many {@link Samples} stand beside those. People's translations would leave little to gain.
   */
  int samples() {
    boolean ownModel = isTrainedHere() && settings.reversePack() == null;
    boolean searches = context.system().projection().method() == Transfer.SEARCH;
    return ownModel && searches && !data.hasTranslations() ? settings.samples() : 0;
  }

  /**
   * Whether the aligner of the parallel text suits the translators, as it does when they learnt
   * from it.
   */
  boolean isTrainedHere() {
    return settings.engine().service().isEmpty() && settings.pack() == null;
  }

  /** The utterances that have no translation, or else all, translated by the judged models. */
  Step<MachineTranslations> machineTranslations(boolean ofAll) {
    Step<TranslatorModel> translator = translator(Direction.FROM_SOURCE, Stage.JUDGED);
    boolean tagged = context.system().projection().method() == Transfer.TAGGED;
    boolean all = ofAll || !data.hasTranslations();
    int count = Math.max(1, fill());
    Optional<Step<Bot>> bot = BotSteps.of(context.experiment()).map(BotSteps::bot);
    return context
        .step("translate corpus", "translate corpus")
        .inputs(bot.stream().toList())
        .settings(all, tagged, count, context.system().alignment())
        .inputs(translator, data.corpus())
        .cached(
            MachineTranslations.FORMAT,
            in -> {
              TranslatedCorpus corpus = in.get(data.corpus());
              Tokenizer tokenizer = new Tokenizer(context.source());
              List<Utterance> wanted =
                  all
                      ? corpus.originals().stream().filter(Stage.FINAL::trainsOn).toList()
                      : corpus.untranslated();
              Translator machine =
                  bot.isPresent()
                      ? forBot(in.get(translator), in.notices())
                      : in.get(translator).withNotices(in.notices());
              List<SentencePair> others =
                  new ArrayList<>(TranslatedUtterance.sentencePairs(corpus.learnt(Stage.JUDGED)));
              if (bot.isPresent() && in.get(translator).engine() instanceof Engine.Outside) {
                others.addAll(Glossary.of(wanted, in.get(bot.get()), tokenizer, machine));
              }
              return MachineTranslations.of(
                  wanted,
                  originals ->
                      originals.parallelStream()
                          .map(original -> segment(original, tokenizer, tagged, bot.map(in::get)))
                          .toList(),
                  machine,
                  count,
                  others,
                  new AlignerTrainer(context.system().alignment(), context.seed()));
            });
  }

  private static Segment segment(
      Utterance original, Tokenizer tokenizer, boolean keepsConceptsWhole, Optional<Bot> bot) {
    Example example = Example.of(original, tokenizer.tokenize(original.text()));
    List<TokenRange> zones =
        keepsConceptsWhole ? example.chunks().stream().map(Chunk::range).toList() : List.of();
    List<Span> names =
        original.concepts().stream()
            .filter(
                concept ->
                    bot.isPresent()
                        && bot.get()
                            .isName(concept.attribute(), concept.span().in(original.text())))
            .map(Concept::span)
            .toList();
    return new Segment(example.tokens(), PhraseTranslations.copied(example.tokens(), names), zones);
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
    Path pack = direction == Direction.INTO_SOURCE ? settings.pack() : settings.reversePack();
    if (pack != null) {
      return step.settings(pack, pack.toAbsolutePath().toString())
          .inMemory(in -> new Engine.JoshuaPack(pack));
    }
    Step<SmtModel> untuned = new TableSteps(context, data).model(direction, stage);
    Step<Scores> weights = new TuningSteps(context, data, this).weights(direction);
    return step.inputs(untuned, weights)
        .inMemory(
            in -> {
              SmtModel model = in.get(untuned).withWeights(in.get(weights));
              return settings.engine() == TranslationSettings.Engine.JOSHUA
                  ? new Engine.Joshua(model)
                  : new Engine.Smt(model);
            });
  }

  private Step<Adaptation> around(Direction direction) {
    boolean outside = !isTrainedHere();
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
    StyleSettings style = adaptation.style();
    StyleSettings casingOnly =
        new StyleSettings(StyleSettings.Method.MOST_FREQUENT, style.casing(), style.words());
    return WrittenStyle.train(texts, direction.output(context), casingOnly, context.seed());
  }
}
