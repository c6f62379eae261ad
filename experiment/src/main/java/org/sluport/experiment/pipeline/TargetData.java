package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.Style;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.settings.SystemSettings;
import org.sluport.experiment.settings.TargetSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.align.AlignerSettings;
import org.sluport.translate.align.AlignerTrainer;

/** The steps that read and align one target language's data, which all its systems share. */
final class TargetData {
  private final Language language;
  private final ExperimentSettings settings;
  private final TargetSettings target;
  private final Step<GeneralBitext> writtenBitext;
  private final Step<TranslatedCorpus> corpus;
  private final Step<List<Utterance>> originals;

  /** {@code source} is null if there is only bitext, of which some is then held out as dev. */
  TargetData(
      Language language, ExperimentSettings settings, @Nullable Step<List<Utterance>> source) {
    this.language = language;
    this.settings = settings;
    target = requireNonNull(settings.targets().get(language));
    writtenBitext = readBitext(source == null ? settings.devShare() : 0);
    corpus = source == null ? heldOutBitext(writtenBitext) : readTranslations(source);
    originals =
        Step.of("select originals", language + ": select originals")
            .minor()
            .inputs(corpus)
            .inMemory(in -> in.get(corpus).originals());
  }

  boolean hasTranslations() {
    return target.translations() != null;
  }

  boolean hasBitext() {
    return !target.bitext().isEmpty();
  }

  /** Whether dev is made of people's translations. */
  boolean hasDevPairs() {
    return hasTranslations() || settings.source().corpus() == null;
  }

  /** The bitext, with everyday terms and in the corpus's style if the system adapts it so. */
  Step<GeneralBitext> bitext(SystemSettings system) {
    if (!hasBitext()) {
      return writtenBitext;
    }
    boolean restyles = system.adaptation().spoken();
    boolean addsTerms = system.adaptation().everydayTerms() && settings.source().corpus() != null;
    Language source = settings.source().language();
    return Step.of("adapt bitext", language + ": adapt bitext")
        .settings(restyles, addsTerms)
        .inputs(writtenBitext, corpus)
        .inMemory(
            in -> {
              GeneralBitext written = in.get(writtenBitext);
              GeneralBitext all = addsTerms ? written.withEverydayTerms(source, language) : written;
              return restyles && in.get(corpus).style() == Style.SPOKEN
                  ? all.spoken(source, language)
                  : all;
            });
  }

  Step<TranslatedCorpus> corpus() {
    return corpus;
  }

  Step<List<Utterance>> originals() {
    return originals;
  }

  /** The labelled utterances that the source file already has in this language. */
  Step<List<Utterance>> ownUtterances() {
    return BotSteps.of(settings)
        .map(bot -> bot.ownUtterances(language))
        .orElseGet(
            () ->
                Step.of("select own utterances", language + ": select own utterances")
                    .minor()
                    .inMemory(in -> List.of()));
  }

  Step<Alignments> alignments(SystemContext context) {
    AlignerSettings aligning = context.system().alignment();
    Step<GeneralBitext> bitext = bitext(context.system());
    return Step.of("align", context.name() + ": align")
        .settings(aligning, settings.seed())
        .inputs(corpus, bitext)
        .cached(
            Alignments.FORMAT,
            in ->
                Alignments.learn(
                    TranslatedUtterance.sentencePairs(in.get(corpus).pairs()),
                    in.get(corpus).learnt(Stage.JUDGED).size(),
                    TranslatedUtterance.sentencePairs(in.get(bitext).pairs()),
                    new AlignerTrainer(aligning, settings.seed())));
  }

  private Step<GeneralBitext> readBitext(double heldOutShare) {
    Language from = settings.source().language();
    List<InputFile> files =
        target.bitext().stream().map(path -> InputFile.ofTarget(path, language, settings)).toList();
    Step.Builder step =
        Step.of("read bitext", language + ": read bitext")
            .settings(from, language, heldOutShare, settings.seed());
    for (InputFile file : files) {
      for (Path part : Bitext.filesAt(file.path(), from, language)) {
        step.settings(part, String.valueOf(part.getFileName()), file.encoding());
      }
    }
    return (files.isEmpty() ? step.minor() : step)
        .inMemory(
            in -> {
              GeneralBitext all = GeneralBitext.read(files, from, in.notices());
              return heldOutShare > 0 ? all.holdingOut(heldOutShare, settings.seed()) : all;
            });
  }

  private Step<TranslatedCorpus> heldOutBitext(Step<GeneralBitext> read) {
    return Step.of("hold out bitext", language + ": hold out dev")
        .minor()
        .inputs(read)
        .inMemory(
            in -> {
              List<TranslatedUtterance> dev = in.get(read).heldOut();
              return new TranslatedCorpus(
                  dev.stream().map(TranslatedUtterance::original).toList(),
                  dev,
                  WordEdges.ANY_TOKEN,
                  Style.WRITTEN);
            });
  }

  private Step<TranslatedCorpus> readTranslations(Step<List<Utterance>> source) {
    Path path = target.translations();
    if (path == null) {
      return Step.of("split untranslated corpus", language + ": split")
          .minor()
          .settings(settings.devShare(), settings.seed())
          .inputs(source)
          .inMemory(in -> TranslatedCorpus.withoutTranslations(in.get(source), settings));
    }
    InputFile file = InputFile.ofTarget(path, language, settings);
    return file.step("read translations", "read translations")
        .settings(settings.devShare(), settings.seed())
        .inputs(source)
        .inMemory(in -> TranslatedCorpus.read(file, in.get(source), settings, in.notices()));
  }
}
