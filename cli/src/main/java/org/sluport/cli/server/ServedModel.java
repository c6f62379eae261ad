package org.sluport.cli.server;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.engines.service.Service;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.FusedModel;
import org.sluport.experiment.model.SourceSideModel;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.learn.Prediction;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.slu.model.SluModel;

/**
 * One language's model, with the translators that were published beside it.
 *
 * @param forward into the source language
 */
record ServedModel(
    Language language,
    String strategy,
    Understander understander,
    @Nullable TranslatorModel forward,
    @Nullable TranslatorModel reverse) {
  private static final int RANKED_INTENTS = 10;

  /** The best parse, those that come next, and the likeliest intents, starting with its own. */
  record Answer(Parse best, List<Parse> alternatives, List<Prediction> ranking) {}

  static ServedModel load(Path path, @Nullable Service allowed) {
    Understander model = ModelFolder.load(path, allowed);
    TranslatorModel reverse =
        Files.isRegularFile(path.resolve(ModelFolder.REVERSE_TRANSLATOR_FILE))
            ? ModelFolder.loadTranslator(path, true, allowed)
            : null;
    if (model instanceof SluModel target) {
      TranslatorModel forward =
          Files.isRegularFile(path.resolve(ModelFolder.TRANSLATOR_FILE))
              ? ModelFolder.loadTranslator(path, false, allowed)
              : null;
      return new ServedModel(target.language(), "target", model, forward, reverse);
    }
    TranslatorModel forward =
        (model instanceof FusedModel fused ? fused.source() : (SourceSideModel) model).translator();
    ServedModel served =
        new ServedModel(
            forward.input(),
            model instanceof FusedModel ? "fused" : "source",
            model,
            forward,
            reverse);
    // The first caller need not wait for engines to start, unless starting would cost money.
    if (!(forward.engine() instanceof Engine.Outside)) {
      served.parse("sluport", 0);
    }
    return served;
  }

  Answer parse(String text, int alternatives) {
    // Fusion has weighed all its readings anyway, whereas Test-on-Source would translate more.
    int count = Math.max(alternatives + 1, understander instanceof FusedModel ? RANKED_INTENTS : 1);
    List<Parse> parses = understander.parse(text, count);
    return new Answer(
        parses.get(0),
        parses.subList(1, Math.min(parses.size(), alternatives + 1)),
        ranking(parses));
  }

  private List<Prediction> ranking(List<Parse> parses) {
    Parse best = parses.get(0);
    if (best.intent() == null) {
      return List.of();
    }
    if (understander instanceof SluModel model) {
      return model.intents(new Tokenizer(language).tokenize(best.text()), RANKED_INTENTS);
    }
    Map<String, Prediction> byName = new LinkedHashMap<>();
    for (Parse parse : parses) {
      Prediction intent = parse.intent();
      if (intent != null) {
        byName.putIfAbsent(intent.label(), intent);
      }
    }
    List<Prediction> ranking = new ArrayList<>(byName.values());
    ranking
        .subList(1, ranking.size())
        .sort(Comparator.comparingDouble(intent -> -intent.probability()));
    return ranking.subList(0, Math.min(RANKED_INTENTS, ranking.size()));
  }
}
