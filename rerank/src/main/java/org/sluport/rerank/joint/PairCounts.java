package org.sluport.rerank.joint;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.SymbolSequence;

/**
 * How often each word had each tag. N-grams know a pair seen once, or never, only as "a rare word
 * under that tag"; which word that is, is estimated here from the pairs seen once.
 */
final class PairCounts {
  private static final double DISCOUNT = 0.6;

  private final long[] pairs;
  private final int[] counts;
  private final int[] rareWordsByTag;

  /** By word: how likely it is under a tag that it never had. */
  private final double[] novelty;

  private PairCounts(long[] pairs, int[] counts, int tagCount, int[] unknownClasses) {
    this.pairs = pairs;
    this.counts = counts;
    rareWordsByTag = new int[tagCount];
    int[] wordCounts = new int[unknownClasses.length];
    for (int index = 0; index < pairs.length; index++) {
      wordCounts[word(pairs[index])] += counts[index];
    }
    // Left out, a pair seen once would be a new tag of a known word, or else an unknown word.
    novelty = new double[unknownClasses.length];
    Arrays.fill(novelty, 1 - DISCOUNT);
    for (int index = 0; index < pairs.length; index++) {
      if (counts[index] == 1) {
        int word = word(pairs[index]);
        rareWordsByTag[tag(pairs[index])]++;
        novelty[wordCounts[word] == 1 ? unknownClasses[word] : word]++;
      }
    }
    double total = Arrays.stream(novelty).sum();
    Arrays.setAll(novelty, word -> novelty[word] / total);
  }

  static PairCounts of(List<SymbolSequence> sequences, Symbols symbols) {
    SortedMap<Long, Integer> counts = new TreeMap<>();
    for (SymbolSequence sequence : sequences) {
      for (int position = 0; position < sequence.length(); position++) {
        counts.merge(pair(sequence.word(position), sequence.tag(position)), 1, Integer::sum);
      }
    }
    return new PairCounts(
        counts.keySet().stream().mapToLong(Long::longValue).toArray(),
        counts.values().stream().mapToInt(Integer::intValue).toArray(),
        symbols.counts().tags(),
        symbols.unknownClasses());
  }

  static PairCounts read(ModelInput in, Symbols symbols) {
    return new PairCounts(
        in.readLongs(), in.readInts(), symbols.counts().tags(), symbols.unknownClasses());
  }

  void write(ModelOutput out) {
    out.writeLongs(pairs);
    out.writeInts(counts);
  }

  /** What n-grams call the pair. */
  String name(int word, int tag) {
    return count(word, tag) > 1 ? word + "/" + tag : rareName(tag);
  }

  static String rareName(int tag) {
    return "/" + tag;
  }

  /** The probability that a rare word under {@code tag} is {@code word}. */
  double rareProbability(int word, int tag) {
    double own = count(word, tag) == 1 ? 1 - DISCOUNT : 0;
    int seen = rareWordsByTag[tag];
    return (own + (DISCOUNT * seen + 1) * novelty[word]) / (seen + 1);
  }

  private int count(int word, int tag) {
    int index = Arrays.binarySearch(pairs, pair(word, tag));
    return index < 0 ? 0 : counts[index];
  }

  private static long pair(int word, int tag) {
    return (long) word << Integer.SIZE | tag;
  }

  private static int word(long pair) {
    return (int) (pair >>> Integer.SIZE);
  }

  private static int tag(long pair) {
    return (int) pair;
  }
}
