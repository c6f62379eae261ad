package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.settings.TranslationSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.model.Example;
import org.sluport.slu.projection.Transfer;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.SentencePair;

/** The steps that translate one system's corpus by machine, where people have not. */
final class CorpusTranslation {
  private static final int USUAL_FILL = 3;

  private final SystemContext context;
  private final TargetData data;
  private final TranslationSettings settings;
  private final TranslatorSteps translators;

  CorpusTranslation(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    settings = context.system().translation();
    translators = new TranslatorSteps(context, data);
  }

  /** How many machine translations stand in for each missing one. */
  int fill() {
    // A service may charge for each alternative.
    int usual = settings.engine().service().isPresent() ? 1 : USUAL_FILL;
    int count = settings.fill() != null ? settings.fill() : translators.canTranslate() ? usual : 0;
    return data.hasTranslations() ? count : Math.max(1, count);
  }

  /** How many {@link Samples} stand beside those; with people's translations, they gain little. */
  int sampleCount() {
    boolean ownModel = translators.isTrainedHere(Direction.FROM_SOURCE);
    boolean searches = context.system().projection().method() == Transfer.SEARCH;
    return ownModel && searches && !data.hasTranslations() ? settings.samples() : 0;
  }

  /** All of train and dev. */
  Step<MachineTranslations> ofAll() {
    return translated(true);
  }

  /** What has no translation in train and dev. */
  Step<MachineTranslations> ofUntranslated() {
    return translated(!data.hasTranslations());
  }

  /** Drawn for the same utterances as {@link #ofUntranslated}. */
  Step<Samples> samples() {
    int count = sampleCount();
    Step.Builder step = context.step("sample translations", "sample translations").settings(count);
    if (count == 0) {
      return step.minor().inMemory(in -> Samples.NONE);
    }
    Step<MachineTranslations> machine = ofUntranslated();
    Step<TranslatorModel> translator = translator();
    Optional<Step<Bot>> bot = bot();
    return step.inputs(machine, translator)
        .inputs(bot.stream().toList())
        .inMemory(
            in ->
                Samples.draw(
                    in.get(machine),
                    originals -> segments(originals, false, bot.map(in::get)),
                    in.get(translator),
                    count,
                    context.seed()));
  }

  private Optional<Step<Bot>> bot() {
    return BotSteps.of(context.experiment()).map(BotSteps::bot);
  }

  private Step<TranslatorModel> translator() {
    return translators.translator(Direction.FROM_SOURCE, Stage.JUDGED);
  }

  private Step<MachineTranslations> translated(boolean all) {
    Step<TranslatorModel> translator = translator();
    boolean tagged = context.system().projection().method() == Transfer.TAGGED;
    int count = Math.max(1, fill());
    Optional<Step<Bot>> bot = bot();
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
                      ? TranslatorSteps.forBot(in.get(translator), in.notices())
                      : in.get(translator).withNotices(in.notices());
              List<SentencePair> others =
                  new ArrayList<>(TranslatedUtterance.sentencePairs(corpus.learnt(Stage.JUDGED)));
              if (bot.isPresent() && in.get(translator).engine() instanceof Engine.Outside) {
                others.addAll(Glossary.of(wanted, in.get(bot.get()), tokenizer, machine));
              }
              return MachineTranslations.of(
                  wanted,
                  originals -> segments(originals, tagged, bot.map(in::get)),
                  machine,
                  count,
                  others,
                  new AlignerTrainer(context.system().alignment(), context.seed()));
            });
  }

  /** A bot's names are copied, and not translated. */
  private List<Segment> segments(
      List<Utterance> originals, boolean keepsConceptsWhole, Optional<Bot> bot) {
    Tokenizer tokenizer = new Tokenizer(context.source());
    return originals.parallelStream()
        .map(original -> segment(original, tokenizer, keepsConceptsWhole, bot))
        .toList();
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
}
