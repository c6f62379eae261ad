package org.sluport.learn;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/** Gives each feature a row of a weight table. */
final class FeatureIndex {
  static final int UNKNOWN = -1;

  /** The row of the feature that everything has. */
  static final int BIAS_ROW = 0;

  private final Long2IntOpenHashMap rows;

  FeatureIndex() {
    this(new long[0]);
  }

  /** Gives {@code features} the rows that follow the bias's, in order. */
  FeatureIndex(long[] features) {
    rows = new Long2IntOpenHashMap(features.length, Hash.FAST_LOAD_FACTOR);
    rows.defaultReturnValue(UNKNOWN);
    for (long feature : features) {
      add(feature);
    }
  }

  int rowCount() {
    return rows.size() + 1;
  }

  int find(long feature) {
    return rows.get(feature);
  }

  int add(long feature) {
    int next = rowCount();
    int row = rows.putIfAbsent(feature, next);
    return row == UNKNOWN ? next : row;
  }

  /** The row of each feature, new ones too. */
  int[] addAll(FeatureVector features) {
    int[] found = new int[features.size()];
    Arrays.setAll(found, at -> add(features.feature(at)));
    return found;
  }

  /** The features in the order of their rows, which start at 1. */
  long[] features() {
    long[] features = new long[rows.size()];
    rows.long2IntEntrySet()
        .fastForEach(entry -> features[entry.getIntValue() - 1] = entry.getLongKey());
    return features;
  }
}
