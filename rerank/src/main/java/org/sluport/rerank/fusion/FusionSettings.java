package org.sluport.rerank.fusion;

import org.sluport.rerank.joint.JointSettings;

/**
 * How the two strategies are joined.
 *
 * @param joint the joint language model of the target language
 * @param translations how many translations of an utterance are parsed
 * @param risk what an expected concept error costs, against the probability of being right
 * @param tune whether the weights and confidences are fitted, if dev has people's translations
 */
public record FusionSettings(JointSettings joint, int translations, double risk, boolean tune) {
  public static final FusionSettings DEFAULT =
      new FusionSettings(JointSettings.DEFAULT.withKind(JointSettings.Kind.NGRAM), 5, 0.3, true);

  public FusionSettings {
    if (translations < 1 || translations > 100) {
      throw new IllegalArgumentException("translations must be from 1 to 100, not " + translations);
    }
    if (!(risk >= 0 && risk <= 100)) {
      throw new IllegalArgumentException("risk must be from 0 to 100, not " + risk);
    }
  }
}
