package org.sluport.discourse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.TokenRange;

/** Some of a document's words, which need not be next to each other. Immutable. */
public final class WordSet {
  public static final WordSet EMPTY = new WordSet(new int[0]);

  private final int[] words;

  private WordSet(int[] ascending) {
    words = ascending;
  }

  public static WordSet of(int... words) {
    return of(Arrays.stream(words));
  }

  public static WordSet of(IntStream words) {
    int[] sorted = words.toArray();
    Arrays.sort(sorted);
    int size = 0;
    for (int word : sorted) {
      if (size == 0 || sorted[size - 1] != word) {
        sorted[size++] = word;
      }
    }
    return new WordSet(Arrays.copyOf(sorted, size));
  }

  public static WordSet of(TokenRange range) {
    return range(range.from(), range.to());
  }

  /** The words from {@code from} up to {@code to}. */
  public static WordSet range(int from, int to) {
    return new WordSet(IntStream.range(from, to).toArray());
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  public int size() {
    return words.length;
  }

  /** The word at a place in this set, in text order. */
  public int get(int place) {
    return words[place];
  }

  public int first() {
    return words[0];
  }

  public int last() {
    return words[words.length - 1];
  }

  public boolean contains(int word) {
    return Arrays.binarySearch(words, word) >= 0;
  }

  public IntStream stream() {
    return Arrays.stream(words);
  }

  public WordSet filter(IntPredicate kept) {
    return new WordSet(stream().filter(kept).toArray());
  }

  public WordSet union(WordSet other) {
    return of(IntStream.concat(stream(), other.stream()));
  }

  public WordSet minus(WordSet other) {
    return filter(word -> !other.contains(word));
  }

  public int countShared(WordSet other) {
    if (isEmpty() || other.isEmpty() || last() < other.first() || other.last() < first()) {
      return 0;
    }
    return (int) stream().filter(other::contains).count();
  }

  /** The unbroken stretches, in text order. */
  public List<TokenRange> ranges() {
    List<TokenRange> ranges = new ArrayList<>();
    int start = 0;
    for (int at = 1; at <= words.length; at++) {
      if (at == words.length || words[at] != words[at - 1] + 1) {
        ranges.add(new TokenRange(words[start], words[at - 1] + 1));
        start = at;
      }
    }
    return ranges;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WordSet set && Arrays.equals(words, set.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }

  @Override
  public String toString() {
    return Arrays.toString(words);
  }
}
