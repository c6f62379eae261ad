package org.sluport.translate.phrase;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/** What scoring must know of the whole corpus: each target phrase's counts, and counts of pairs. */
final class Marginals {
  private static final long SEEN_ONCE = pack(1, 1);
  private static final double LEAST_DISCOUNT = 0.5;
  private static final double MOST_DISCOUNT = 0.95;

  /** Occurrences and distinct translations by key. Most phrases occur once, and are left out. */
  private final Long2LongOpenHashMap phrases = new Long2LongOpenHashMap();

  /** The pairs seen once, by the length of their longer side. */
  private final long[] singletons = new long[PhraseSettings.LENGTH_LIMIT + 1];

  private long doubletons;
  private long pairs;

  private Marginals() {}

  /** {@code fromTarget} walks the corpus with its sides exchanged. */
  static Marginals count(PhraseWalk fromTarget) {
    Marginals all = new Marginals();
    fromTarget.run(Marginals::new, (found, part) -> part.add(found), all::merge);
    return all;
  }

  int occurrences(long targetKey) {
    return (int) (phrases.getOrDefault(targetKey, SEEN_ONCE) >>> Integer.SIZE);
  }

  int translations(long targetKey) {
    return (int) phrases.getOrDefault(targetKey, SEEN_ONCE);
  }

  /** The number of distinct pairs. */
  long pairs() {
    return pairs;
  }

  /** Kneser and Ney's discount, within bounds that keep tiny corpora sane. */
  double discount() {
    double once = (double) Arrays.stream(singletons).sum();
    return Math.max(
        LEAST_DISCOUNT, Math.min(MOST_DISCOUNT, once / Math.max(1, once + 2.0 * doubletons)));
  }

  /** The length up to which pairs seen once fit in the budget. */
  int longestSingleton(long budget) {
    int length = PhraseSettings.LENGTH_LIMIT;
    for (long kept = pairs; kept > budget && length > 1; length--) {
      kept -= singletons[length];
    }
    return length;
  }

  private void add(Occurrences found) {
    if (found.size() > 1) {
      phrases.put(found.sourceKey(), pack(found.size(), found.translations()));
    }
    pairs += found.translations();
    for (int translation = 0; translation < found.translations(); translation++) {
      if (found.count(translation) == 1) {
        singletons[found.longerSide(translation)]++;
      } else if (found.count(translation) == 2) {
        doubletons++;
      }
    }
  }

  private void merge(Marginals part) {
    phrases.putAll(part.phrases);
    Arrays.setAll(singletons, length -> singletons[length] + part.singletons[length]);
    doubletons += part.doubletons;
    pairs += part.pairs;
  }

  private static long pack(int occurrences, int translations) {
    return ((long) occurrences << Integer.SIZE) | translations;
  }
}
