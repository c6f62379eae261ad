package org.sluport.translate.decode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.translate.align.Links;
import org.sluport.translate.phrase.Orientation;
import org.sluport.translate.phrase.PhrasePair;

/**
 * One way to translate a source phrase, with all that can be scored out of context. Never changed.
 */
final class Option {
  static final Option[] NONE = {};

  final List<String> target;
  final Links links;

  /** The text to write, if it is not simply the target's forms. */
  final @Nullable TokenizedText verbatim;

  /** The features that do not depend on the context. */
  final float[] features;

  final float[] reordering;

  /** For each language model, the numbers of the words that it reads. */
  final int[][] modelWords;

  /** The weighted {@link #features}. */
  final double score;

  /** The score with the language models' opinion of the phrase alone. */
  final double estimate;

  Option(
      PhrasePair pair,
      @Nullable TokenizedText verbatim,
      float[] features,
      int[][] modelWords,
      double score,
      double estimate) {
    target = pair.target();
    links = pair.links();
    reordering =
        pair.reordering().isEmpty() ? Orientation.usualScores() : pair.reordering().toFloatArray();
    this.verbatim = verbatim;
    this.features = features;
    this.modelWords = modelWords;
    this.score = score;
    this.estimate = estimate;
  }

  private Option(Option plain, double bonus) {
    target = plain.target;
    links = plain.links;
    reordering = plain.reordering;
    verbatim = plain.verbatim;
    features = plain.features;
    modelWords = plain.modelWords;
    score = plain.score + bonus;
    estimate = plain.estimate + bonus;
  }

  Option withBonus(double bonus) {
    return new Option(this, bonus);
  }
}
