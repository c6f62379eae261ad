package org.sluport.experiment.settings;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluport.engines.service.Service;
import org.sluport.engines.service.ServiceSettings;
import org.sluport.translate.smt.SmtSettings;

/**
 * How a system translates.
 *
 * @param service read by the engines that are not trained here
 * @param pack a Joshua configuration or language pack into the source language, run in place of a
 *     model of ours
 * @param reversePack the same, out of the source language
 * @param fill how many machine translations stand in for each missing translation; if null, some
 *     where there is bitext or an outside engine, and otherwise none
 * @param samples how many more are drawn at random, where there is bitext and no translation
 */
public record TranslationSettings(
    Engine engine,
    ServiceSettings service,
    @Nullable Path pack,
    @Nullable Path reversePack,
    @Nullable Integer fill,
    int samples,
    Tuning tune,
    Phrases phrases,
    SmtSettings smt) {

  public static final TranslationSettings DEFAULT =
      new TranslationSettings(
          Engine.SMT,
          ServiceSettings.DEFAULT,
          null,
          null,
          null,
          2,
          Tuning.BLEU,
          Phrases.ALL,
          SmtSettings.DEFAULT);

  private static final int MOST_FILL = 100;

  /** What translates. */
  public enum Engine {
    SMT,
    JOSHUA,
    APERTIUM,
    LIBRETRANSLATE,
    DEEPL,
    GOOGLE,
    OPENAI,
    COMMAND;

    /** Empty for the engines that run a model in this process. */
    public Optional<Service> service() {
      return this == SMT || this == JOSHUA
          ? Optional.empty()
          : Optional.of(Service.valueOf(name()));
    }
  }

  /** What the decoder's weights are fitted to, on dev. */
  public enum Tuning {
    BLEU,
    /** Into the source language, the CER of the parses; out of it, BLEU. */
    CER,
    NONE
  }

  /** Which phrases are kept, out of the source language. */
  public enum Phrases {
    ALL,
    /** Single words and the wordings of concepts: the thesis's reduced table. */
    CONCEPTS
  }

  public TranslationSettings {
    if (engine != Engine.JOSHUA && (pack != null || reversePack != null)) {
      throw new IllegalArgumentException("a pack is run by Joshua; add 'engine: joshua'");
    }
    if (fill != null && (fill < 0 || fill > MOST_FILL)) {
      throw new IllegalArgumentException("fill must be from 0 to " + MOST_FILL + ", not " + fill);
    }
    if (samples < 0 || samples > MOST_FILL) {
      throw new IllegalArgumentException(
          "samples must be from 0 to " + MOST_FILL + ", not " + samples);
    }
  }

  /** Whether it translates both ways without any parallel text. */
  public boolean isReadyMade() {
    return engine.service().isPresent() || (pack != null && reversePack != null);
  }
}
