package org.sluport.translate.lm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.translate.lm.NgramCounter.Counted;

/** Estimates interpolated modified Kneser-Ney models, as KenLM's lmplz does. */
public final class KneserNeyTrainer {
  private static final double LOG10_OF_E = Math.log10(Math.E);

  /** About 400 MB, once they are ready for queries. */
  private static final long DECODER_BUDGET = 10_000_000;

  private final int order;
  private final long budget;

  /** The model's order is lower only if no sentence, with its two marks, is that long. */
  public KneserNeyTrainer(int order) {
    this(order, Long.MAX_VALUE);
  }

  /** Of more than {@code budget} n-grams, those seen once are left out, the longest first. */
  KneserNeyTrainer(int order, long budget) {
    if (order < 1) {
      throw new IllegalArgumentException("order must be at least 1, not " + order);
    }
    this.order = order;
    this.budget = budget;
  }

  /** For a decoder, which holds several models at once: those of a large text are pruned. */
  public static KneserNeyTrainer forDecoder(int order) {
    return new KneserNeyTrainer(order, DECODER_BUDGET);
  }

  public NgramModel train(List<List<String>> sentences) {
    TrainingText text = new TrainingText();
    sentences.forEach(text::add);
    return NgramModel.of(estimate(text));
  }

  /** For text that is streamed; {@link NgramModel#of} makes the result ready for queries. */
  public NgramTable estimate(TrainingText text) {
    Deque<Counted> pending = new ArrayDeque<>(NgramCounter.count(text, order));
    Singletons pruned = new Singletons(List.copyOf(pending), budget);
    // The start mark is given, never predicted.
    pending.getFirst().counts()[Words.START] = 0;
    float[] uniform = {1f / (text.words().size() - 1)};
    Level shorter = new Level(new long[1], uniform, new float[1]);
    List<Level> levels = new ArrayList<>();
    while (!pending.isEmpty()) {
      Counted counted = pending.removeFirst();
      if (!pending.isEmpty()) {
        countContinuations(counted.counts(), pending.getFirst().suffixes());
      }
      float[] probabilities = interpolate(counted, shorter, pruned.at(levels.size()));
      float[] backoffs = new float[pending.isEmpty() ? 0 : probabilities.length];
      shorter = new Level(counted.keys(), probabilities, backoffs);
      levels.add(shorter);
    }
    pruned.removeFrom(levels);
    levels.get(0).probabilities()[Words.START] = 1;
    levels.stream()
        .flatMap(level -> Stream.of(level.probabilities(), level.backoffs()))
        .toList()
        .parallelStream()
        .forEach(KneserNeyTrainer::takeLogarithms);
    return new NgramTable(text.words().forms(), levels);
  }

  /** Counts the distinct words before each n-gram. One that starts a sentence keeps its count. */
  private static void countContinuations(int[] counts, int[] ascendingSuffixes) {
    int previous = -1;
    for (int suffix : ascendingSuffixes) {
      counts[suffix] = suffix == previous ? counts[suffix] + 1 : 1;
      previous = suffix;
    }
  }

  /** The probabilities of the counted n-grams. Fills in the back-off weights of their contexts. */
  private static float[] interpolate(Counted counted, Level shorter, BitSet pruned) {
    long[] keys = counted.keys();
    int[] counts = counted.counts();
    Discounts discounts = Discounts.estimate(counts);
    int[] totals = new int[shorter.size()];
    double[] discounted = new double[shorter.size()];
    for (int ngram = 0; ngram < keys.length; ngram++) {
      int context = Level.context(keys[ngram]);
      totals[context] += counts[ngram];
      discounted[context] += pruned.get(ngram) ? counts[ngram] : discounts.of(counts[ngram]);
    }
    float[] backoffs = shorter.backoffs();
    for (int context = 0; context < totals.length; context++) {
      backoffs[context] = totals[context] == 0 ? 1 : (float) discounted[context] / totals[context];
    }
    float[] probabilities = new float[keys.length];
    IntStream.range(0, keys.length)
        .parallel()
        .forEach(
            ngram -> {
              int context = Level.context(keys[ngram]);
              int count = counts[ngram];
              float own = count == 0 ? 0 : (count - discounts.of(count)) / totals[context];
              float lower = shorter.probabilities()[counted.suffixes()[ngram]];
              probabilities[ngram] = Math.min(1, own + backoffs[context] * lower);
            });
    return probabilities;
  }

  private static void takeLogarithms(float[] values) {
    for (int index = 0; index < values.length; index++) {
      values[index] = (float) (Math.log(values[index]) * LOG10_OF_E);
    }
  }
}
