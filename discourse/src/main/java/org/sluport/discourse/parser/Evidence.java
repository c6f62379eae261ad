package org.sluport.discourse.parser;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import org.sluport.corpora.token.TokenRange;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.Features;

/** Collects named features. Names are hashed by {@link String#hashCode}, which Java fixes. */
final class Evidence {
  private final LongArrayList features = new LongArrayList(64);

  /** 0, 1, 2, 3 for 3 and 4, 4 for 5 to 8, and so on; negative for negative numbers. */
  static int scale(int number) {
    return number == 0
        ? 0
        : Integer.signum(number)
            * (Integer.SIZE + 1 - Integer.numberOfLeadingZeros(Math.abs(number) - 1));
  }

  static int flag(boolean holds) {
    return holds ? 1 : 0;
  }

  void add(String name, long... values) {
    long feature = name.hashCode();
    for (long value : values) {
      feature = Features.join(feature, value);
    }
    features.add(feature);
  }

  /** Adds the feature alone and in {@code context}, so that a rare context can back off. */
  void addAlsoIn(long context, String name, long... values) {
    add(name, values);
    features.add(Features.join(features.getLong(features.size() - 1), ~context));
  }

  /** The n-grams of up to {@code longest} values within {@code reach} words of {@code word}. */
  void addWindow(String name, IntToLongFunction values, int word, int reach, int longest) {
    for (int start = -reach; start <= reach; start++) {
      long gram = Features.join(name.hashCode(), start);
      for (int end = start; end <= reach && end < start + longest; end++) {
        gram = Features.join(gram, values.applyAsLong(word + end));
        features.add(gram);
      }
    }
  }

  void addAll(Evidence other) {
    features.addAll(other.features);
  }

  long[] toArray() {
    return features.toLongArray();
  }

  FeatureVector vector() {
    return FeatureVector.of(toArray());
  }

  /** The features that {@code describer} gives to each word in {@code range}. */
  static FeatureSequence sequence(TokenRange range, ObjIntConsumer<Evidence> describer) {
    FeatureSequence.Builder sequence = new FeatureSequence.Builder();
    Evidence evidence = new Evidence();
    for (int word = range.from(); word < range.to(); word++) {
      evidence.features.clear();
      describer.accept(evidence, word);
      for (int at = 0; at < evidence.features.size(); at++) {
        sequence.add(evidence.features.getLong(at));
      }
      sequence.endToken();
    }
    return sequence.build("");
  }
}
