package org.sluport.neural;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Masks rows in place, as they pass between the steps and the LSTM's padded rows. */
final class Dropout {
  private final int[] rows;
  private final int paddedCount;
  private final int width;
  private final float[][] masks;

  /** {@code rows} gives each step's place among the padded rows. */
  Dropout(int[] rows, int paddedCount, int width, double share, SplittableRandom random) {
    this.rows = rows;
    this.paddedCount = paddedCount;
    this.width = width;
    masks = new float[rows.length][width];
    float kept = (float) (1 / (1 - share));
    for (float[] mask : masks) {
      for (int unit = 0; unit < mask.length; unit++) {
        mask[unit] = random.nextDouble() < share ? 0 : kept;
      }
    }
  }

  float[][] spread(float[][] byStep) {
    float[][] padded = new float[paddedCount][];
    Arrays.fill(padded, new float[width]);
    for (int step = 0; step < rows.length; step++) {
      Vectors.multiply(masks[step], byStep[step]);
      padded[rows[step]] = byStep[step];
    }
    return padded;
  }

  float[][] gather(float[][] padded) {
    float[][] byStep = new float[rows.length][];
    for (int step = 0; step < rows.length; step++) {
      byStep[step] = padded[rows[step]];
      Vectors.multiply(masks[step], byStep[step]);
    }
    return byStep;
  }
}
