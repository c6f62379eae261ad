package org.sluport.experiment.settings;

import java.util.List;
import org.sluport.adapt.entity.EntitySettings;
import org.sluport.adapt.style.StyleSettings;

/**
 * How translation is fitted to the corpus.
 *
 * @param spoken whether bitext, text and engines' output lose their punctuation and capitals, if
 *     the corpus has none
 * @param written whether an outside engine's input gets them, if the corpus has none and there is
 *     text to learn them from
 * @param everydayTerms whether translations of dates, numbers, units and places join the bitext
 * @param languageModels each is a feature of its own, and is left out if there is no text for it
 * @param closeLines how many lines count as close to the domain
 * @param roundTripTuning whether machine translations stand in for dev pairs, if there are none
 * @param postEditing whether a second system, trained on round trips, mends translations into the
 *     source language
 * @param roundTripTraining whether the source model also learns from round trips
 */
public record AdaptationSettings(
    boolean spoken,
    boolean written,
    StyleSettings style,
    EntitySettings entities,
    Tables tables,
    boolean everydayTerms,
    List<Texts> languageModels,
    int closeLines,
    boolean roundTripTuning,
    boolean postEditing,
    boolean roundTripTraining) {

  public static final AdaptationSettings DEFAULT =
      new AdaptationSettings(
          true,
          false,
          StyleSettings.DEFAULT,
          EntitySettings.DEFAULT,
          Tables.POOLED,
          true,
          List.of(Texts.CORPUS, Texts.GENERAL),
          5000,
          true,
          false,
          false);

  /** What phrase tables are learnt from. */
  public enum Tables {
    /** One from the translations and the bitext together. */
    POOLED,
    /** One from the translations, and a second from both, each with its own weights. */
    MIXED,
    TRANSLATIONS,
    BITEXT
  }

  /** What a language model is learnt from. */
  public enum Texts {
    /** The corpus, or its translations. */
    CORPUS,
    /** The lines of the bitext and the text that are most like the corpus. */
    CLOSE,
    /** All the bitext and text. */
    GENERAL
  }

  public AdaptationSettings {
    languageModels = languageModels.stream().distinct().toList();
    if (closeLines < 1) {
      throw new IllegalArgumentException("close_lines must be at least 1, not " + closeLines);
    }
  }
}
