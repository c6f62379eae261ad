package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.bot.BotFormat;
import org.sluport.corpora.bot.PortedBot;
import org.sluport.corpora.bot.ResponseSheet;
import org.sluport.corpora.bot.Term;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.Corrections;

/** The steps that a port adds when its source is a bot. */
final class BotSteps {
  private static final ModelFormat<Map<String, String>> PHRASES =
      new ModelFormat<>(
          "translated phrases",
          1,
          (phrases, out) -> out.writeStringMap(phrases),
          ModelInput::readStringMap);

  private final ExperimentSettings settings;
  private final InputFile file;
  private final Step<Bot> bot;

  private BotSteps(ExperimentSettings settings, InputFile file) {
    this.settings = settings;
    this.file = file;
    // The step that reads it as a corpus passes on the notices.
    bot =
        file.step("read bot", "read bot")
            .minor()
            .inMemory(in -> file.read(Notices.IGNORED, options -> Bot.read(file.path(), options)));
  }

  /** Empty unless the source corpus is a bot. */
  static Optional<BotSteps> of(ExperimentSettings settings) {
    return Optional.ofNullable(settings.source().corpus())
        .filter(BotFormat::isBot)
        .map(path -> new BotSteps(settings, InputFile.ofSource(path, settings)));
  }

  Step<Bot> bot() {
    return bot;
  }

  /** The examples that the bot has in a target language, all in the train part. */
  Step<List<Utterance>> ownUtterances(Language language) {
    boolean withheld = isTestSet(language);
    return Step.of("select bot's own utterances", language + ": select own utterances")
        .minor()
        .settings(language, withheld)
        .inputs(bot)
        .inMemory(
            in -> {
              if (withheld) {
                in.notices()
                    .add(
                        file.path()
                            + ": its "
                            + language
                            + " examples are the test, so no model learns from them");
                return List.of();
              }
              return in.get(bot).utterancesIn(language).stream().map(Splits::assigned).toList();
            });
  }

  /** The bot's listed values in the source language or the context's. */
  Step<List<Term>> terms(SystemContext context, Language language) {
    Step.Builder step =
        context.step("list terms", "list values").minor().settings(language).inputs(bot);
    if (language.equals(context.source())) {
      return step.inMemory(in -> in.get(bot).terms());
    }
    Step<Map<String, String>> phrases = phrases(context);
    boolean withOwn = !isTestSet(language);
    return step.settings(withOwn)
        .inputs(phrases)
        .inMemory(in -> in.get(bot).termsIn(language, withOwn, in.get(phrases)));
  }

  Step<PortedBot> ported(SystemContext context, Step<List<Utterance>> corpus) {
    Step<Map<String, String>> phrases = phrases(context);
    Step<ResponseSheet> reviewed = reviewed(context.language());
    return context
        .step("port bot", "write bot")
        .minor()
        .inputs(bot, corpus, phrases, reviewed)
        .inMemory(
            in ->
                in.get(bot)
                    .port(
                        context.language(),
                        in.get(corpus),
                        Corrections::isGiven,
                        in.get(phrases),
                        in.get(reviewed),
                        in.notices().about(context.language().tag())));
  }

  /** What people have corrected in the sheets of responses among the labels. */
  private Step<ResponseSheet> reviewed(Language language) {
    List<InputFile> files =
        requireNonNull(settings.targets().get(language)).labels().stream()
            .filter(ResponseSheet::isSheet)
            .map(path -> InputFile.ofTarget(path, language, settings))
            .toList();
    return Step.of("read responses", language + ": read responses")
        .minor()
        .settings(files)
        .inMemory(
            in -> {
              ResponseSheet all = ResponseSheet.EMPTY;
              for (InputFile sheet : files) {
                ResponseSheet earlier = all;
                all = sheet.read(in.notices(), options -> earlier.with(sheet.path(), options));
              }
              return all;
            });
  }

  /** None where the only translator is one that learnt from the examples alone. */
  private Step<Map<String, String>> phrases(SystemContext context) {
    TargetData data = new TargetData(context.language(), settings, file.corpus());
    TranslatorSteps translators = new TranslatorSteps(context.withTuningOn(DevPart.ALL), data);
    if (!translators.canTranslate()) {
      return context
          .step("keep phrases", "keep responses and values")
          .minor()
          .inMemory(in -> Map.of());
    }
    Step<TranslatorModel> translator = translators.forResponses();
    return context
        .step("translate phrases", "translate responses and values")
        .inputs(bot, translator)
        .cached(
            PHRASES,
            in ->
                PhraseTranslations.of(
                    in.get(bot).phrases(context.language()), in.get(translator), in.notices()));
  }

  private boolean isTestSet(Language language) {
    Path test = requireNonNull(settings.targets().get(language)).test();
    return test != null
        && test.toAbsolutePath().normalize().startsWith(file.path().toAbsolutePath().normalize());
  }
}
