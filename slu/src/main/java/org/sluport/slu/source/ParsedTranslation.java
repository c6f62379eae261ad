package org.sluport.slu.source;

import org.sluport.slu.Parse;
import org.sluport.slu.model.SluModel;
import org.sluport.translate.Hypothesis;

/**
 * A translation and its parse in the source language.
 *
 * @param score higher is better; comparable among the translations of one text
 */
public record ParsedTranslation(Hypothesis hypothesis, Parse parse, double score) {
  /** With the best parse of {@code model}, and the engine's score. */
  public static ParsedTranslation of(Hypothesis hypothesis, SluModel model) {
    return new ParsedTranslation(
        hypothesis, model.parse(hypothesis.target(), 1).get(0), hypothesis.score());
  }

  public ParsedTranslation withScore(double newScore) {
    return new ParsedTranslation(hypothesis, parse, newScore);
  }
}
