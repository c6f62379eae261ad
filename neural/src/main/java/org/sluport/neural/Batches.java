package org.sluport.neural;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/** Deals the training sequences into batches of like length, anew for each epoch. */
final class Batches {
  private static final int LARGEST = 64;
  private static final int SMALLEST = 16;

  /** A set that would give fewer batches gets smaller ones. */
  private static final int WANTED_COUNT = 40;

  private static final double UNKNOWN_CONTEXT_SHARE = 0.02;

  private final List<SymbolSequence> sequences;
  private final int[] standIns;
  private final int[] wordCounts;
  private final int size;

  Batches(List<SymbolSequence> sequences, int[] standIns) {
    this.sequences = sequences;
    this.standIns = standIns;
    wordCounts = new int[standIns.length];
    for (SymbolSequence sequence : sequences) {
      for (int position = 0; position < sequence.length(); position++) {
        wordCounts[sequence.word(position)]++;
      }
    }
    size = Math.max(SMALLEST, Math.min(LARGEST, sequences.size() / WANTED_COUNT));
  }

  int count() {
    return (sequences.size() + size - 1) / size;
  }

  /** In each batch, the longest sequence is last. */
  List<List<SymbolSequence>> deal(SplittableRandom random) {
    Random shuffling = new Random(random.nextLong());
    List<SymbolSequence> all = new ArrayList<>();
    sequences.forEach(sequence -> all.add(partlyUnknown(sequence, random)));
    return ofLikeLength(all, SymbolSequence::length, size, shuffling);
  }

  /** Batches in a random order, in each of which the longest sequence is last. */
  static <T> List<List<T>> ofLikeLength(
      List<T> sequences, ToIntFunction<T> length, int size, Random shuffling) {
    List<T> all = new ArrayList<>(sequences);
    Collections.shuffle(all, shuffling);
    all.sort(Comparator.comparingInt(length));
    List<List<T>> batches = new ArrayList<>();
    for (int from = 0; from < all.size(); from += size) {
      batches.add(all.subList(from, Math.min(from + size, all.size())));
    }
    Collections.shuffle(batches, shuffling);
    return batches;
  }

  /** A word seen once gives way to its stand-in half of the time, a commoner one more seldom. */
  private SymbolSequence partlyUnknown(SymbolSequence sequence, SplittableRandom random) {
    int[] words = new int[sequence.length()];
    int[] tags = new int[words.length];
    for (int position = 0; position < words.length; position++) {
      int word = sequence.word(position);
      double count = wordCounts[word];
      words[position] = random.nextDouble() * (1 + count * count) < 1 ? standIns[word] : word;
      tags[position] = sequence.tag(position);
    }
    boolean hidden = random.nextDouble() < UNKNOWN_CONTEXT_SHARE;
    return new SymbolSequence(
        hidden ? SymbolSequence.UNKNOWN_CONTEXT : sequence.context(), words, tags);
  }
}
