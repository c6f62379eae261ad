package org.sluport.learn;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** The features of something to classify, each with a value. A repeated feature adds up. */
public final class FeatureVector {
  private final long[] features;
  private final float[] values;

  private FeatureVector(long[] features, float[] values) {
    this.features = features;
    this.values = values;
  }

  /** Each with the value 1. */
  public static FeatureVector of(long... features) {
    float[] values = new float[features.length];
    Arrays.fill(values, 1);
    return new FeatureVector(features.clone(), values);
  }

  public int size() {
    return features.length;
  }

  public long feature(int index) {
    return features[index];
  }

  public float value(int index) {
    return values[index];
  }

  /** Collects features. */
  public static final class Builder {
    private final LongArrayList features = new LongArrayList(256);
    private final FloatArrayList values = new FloatArrayList(256);
    private int groupStart;

    /** With the value 1, unless its group is normalised. */
    public Builder add(long feature) {
      return add(feature, 1);
    }

    public Builder add(long feature, double value) {
      features.add(feature);
      values.add((float) value);
      return this;
    }

    /** Scales the features added since the last call to a vector of that length. */
    public Builder normaliseGroup(double length) {
      float value = (float) (length / Math.sqrt(values.size() - groupStart));
      Arrays.fill(values.elements(), groupStart, values.size(), value);
      groupStart = values.size();
      return this;
    }

    public FeatureVector build() {
      return new FeatureVector(features.toLongArray(), values.toFloatArray());
    }
  }
}
