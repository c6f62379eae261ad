package org.sluport.translate.lm;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.sluport.translate.lm.NgramCounter.Counted;

/**
 * The n-grams that are seen once and do not fit a budget. Whatever extends one is seen once too and
 * goes first, so each n-gram that stays keeps its context and its suffix.
 */
final class Singletons {
  /** For each length from 1, the indexes of those that go. */
  private final List<BitSet> levels = new ArrayList<>();

  /** {@code counted} has the counts of occurrences. All single words stay. */
  Singletons(List<Counted> counted, long budget) {
    long size = counted.stream().mapToLong(level -> level.counts().length).sum();
    for (int level = counted.size() - 1; level >= 0; level--) {
      int[] counts = counted.get(level).counts();
      BitSet once = new BitSet();
      if (level > 0 && size > budget) {
        IntStream.range(0, counts.length).filter(ngram -> counts[ngram] == 1).forEach(once::set);
      }
      size -= once.cardinality();
      levels.add(0, once);
    }
  }

  BitSet at(int level) {
    return levels.get(level);
  }

  /** Replaces the levels that lose n-grams, and renumbers their contexts. */
  void removeFrom(List<Level> model) {
    IntUnaryOperator newContext = IntUnaryOperator.identity();
    for (int length = 0; length < model.size(); length++) {
      BitSet gone = at(length);
      if (!gone.isEmpty()) {
        Level all = model.get(length);
        int size = all.size() - gone.cardinality();
        Level kept =
            new Level(
                new long[size], new float[size], new float[Math.min(size, all.backoffs().length)]);
        int[] places = new int[all.size()];
        for (int place = 0, ngram = gone.nextClearBit(0);
            place < size;
            place++, ngram = gone.nextClearBit(ngram + 1)) {
          long key = all.keys()[ngram];
          places[ngram] = place;
          kept.keys()[place] =
              Level.key(newContext.applyAsInt(Level.context(key)), Level.word(key));
          kept.probabilities()[place] = all.probabilities()[ngram];
          if (kept.backoffs().length > 0) {
            kept.backoffs()[place] = all.backoffs()[ngram];
          }
        }
        model.set(length, kept);
        newContext = context -> places[context];
      }
    }
  }
}
