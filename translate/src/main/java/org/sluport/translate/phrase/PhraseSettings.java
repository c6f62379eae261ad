package org.sluport.translate.phrase;

/**
 * Which phrase pairs a table gets.
 *
 * @param longestPhrase the most words on either side of a pair
 * @param translations the most translations kept of one phrase
 * @param pairBudget if a corpus has more distinct pairs, those seen once are left out, the longest
 *     first; word-to-word pairs always stay
 * @param longestStray the most words on either side of a pair that is seen just once, and in text
 *     from another domain
 */
public record PhraseSettings(
    int longestPhrase, int translations, int pairBudget, int longestStray) {
  public static final PhraseSettings DEFAULT = new PhraseSettings(7, 30, 6_000_000, 3);

  static final int LENGTH_LIMIT = 15;

  public PhraseSettings {
    if (longestPhrase < 1 || longestPhrase > LENGTH_LIMIT) {
      throw new IllegalArgumentException(
          "the longest phrase must be from 1 to " + LENGTH_LIMIT + ", not " + longestPhrase);
    }
    if (translations < 1) {
      throw new IllegalArgumentException("translations must be at least 1, not " + translations);
    }
    if (pairBudget < 1) {
      throw new IllegalArgumentException("the pair budget must be at least 1, not " + pairBudget);
    }
    if (longestStray < 1) {
      throw new IllegalArgumentException(
          "the longest stray must be at least 1, not " + longestStray);
    }
  }
}
