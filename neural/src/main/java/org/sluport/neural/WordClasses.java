package org.sluport.neural;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** Divides the words into classes of neighbours in a fixed order. */
final class WordClasses {
  private final int[] order;

  /** Where each class starts in {@link #order}, and where the last ends. */
  private final int[] starts;

  private final int[] classOfWord;
  private final int[] rankInClass;

  private WordClasses(int[] order, int[] starts) {
    this.order = order;
    this.starts = starts;
    classOfWord = new int[order.length];
    rankInClass = new int[order.length];
    for (int wordClass = 0; wordClass < count(); wordClass++) {
      for (int rank = 0; rank < size(wordClass); rank++) {
        classOfWord[member(wordClass, rank)] = wordClass;
        rankInClass[member(wordClass, rank)] = rank;
      }
    }
  }

  /**
   * Words are ordered by their commonest tag, so that a tag foretells the class. Classes hold equal
   * sums of the roots of their words' counts, so that those in frequent use are small.
   */
  static WordClasses of(List<SymbolSequence> sequences, int wordCount) {
    Map<List<Integer>, Integer> pairCounts = new HashMap<>();
    int[] counts = new int[wordCount];
    int[] commonestTag = new int[wordCount];
    int[] commonestCount = new int[wordCount];
    for (SymbolSequence sequence : sequences) {
      for (int position = 0; position < sequence.length(); position++) {
        int word = sequence.word(position);
        int count = pairCounts.merge(List.of(word, sequence.tag(position)), 1, Integer::sum);
        counts[word]++;
        if (count > commonestCount[word]) {
          commonestCount[word] = count;
          commonestTag[word] = sequence.tag(position);
        }
      }
    }
    int[] order =
        IntStream.range(0, wordCount)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(word -> commonestTag[word])
                    .thenComparingInt(word -> -counts[word]))
            .mapToInt(Integer::intValue)
            .toArray();
    double[] masses =
        Arrays.stream(order).mapToDouble(word -> Math.sqrt(counts[word] + 1.0)).toArray();
    double share = Arrays.stream(masses).sum() / Math.sqrt(2.0 * wordCount);
    IntStream.Builder starts = IntStream.builder();
    double filled = share;
    for (int place = 0; place < wordCount; place++) {
      if (filled >= share) {
        starts.add(place);
        filled = 0;
      }
      filled += masses[place];
    }
    return new WordClasses(order, starts.add(wordCount).build().toArray());
  }

  static WordClasses read(ModelInput in) {
    return new WordClasses(in.readInts(), in.readInts());
  }

  void write(ModelOutput out) {
    out.writeInts(order);
    out.writeInts(starts);
  }

  int count() {
    return starts.length - 1;
  }

  int classOf(int word) {
    return classOfWord[word];
  }

  int rankOf(int word) {
    return rankInClass[word];
  }

  int size(int wordClass) {
    return starts[wordClass + 1] - starts[wordClass];
  }

  int member(int wordClass, int rank) {
    return order[starts[wordClass] + rank];
  }
}
