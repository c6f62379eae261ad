package org.sluport.slu.projection;

/**
 * How labels are projected.
 *
 * @param rounds for the span search, how often taggers are trained on the projected labels to help
 *     project them again; 0 uses the alignment alone
 * @param taggerWeight how much those taggers count beside the alignment
 * @param labelWeight how many projected utterances one with given labels counts as
 */
public record ProjectionSettings(
    Transfer method, int rounds, double taggerWeight, int labelWeight) {
  public static final ProjectionSettings DEFAULT = new ProjectionSettings(Transfer.SEARCH, 1, 1, 2);

  public ProjectionSettings {
    if (labelWeight < 1 || labelWeight > 100) {
      throw new IllegalArgumentException(
          "the label weight must be from 1 to 100, not " + labelWeight);
    }
    if (rounds < 0 || rounds > 10) {
      throw new IllegalArgumentException("rounds must be from 0 to 10, not " + rounds);
    }
    if (!(taggerWeight >= 0 && taggerWeight <= 100)) {
      throw new IllegalArgumentException(
          "the tagger weight must be from 0 to 100, not " + taggerWeight);
    }
  }
}
