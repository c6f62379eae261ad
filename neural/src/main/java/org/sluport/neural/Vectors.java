package org.sluport.neural;

import java.util.Arrays;

/** Arithmetic on single rows, in loops that the compiler can vectorise. */
final class Vectors {
  private Vectors() {}

  /** Adds {@code factor} times the first {@code length} values to {@code sum}. */
  static void add(float factor, float[] values, float[] sum, int length) {
    for (int index = 0; index < length; index++) {
      sum[index] += factor * values[index];
    }
  }

  static void add(float[] values, float[] sum) {
    add(1, values, sum, values.length);
  }

  static void multiply(float[] factors, float[] product) {
    for (int index = 0; index < product.length; index++) {
      product[index] *= factors[index];
    }
  }

  /** Over the length of {@code left}. Two running sums halve the wait for each addition. */
  static float dot(float[] left, float[] right) {
    int last = left.length - 1;
    float even = last % 2 == 0 ? left[last] * right[last] : 0;
    float odd = 0;
    for (int index = 0; index < last; index += 2) {
      even += left[index] * right[index];
      odd += left[index + 1] * right[index + 1];
    }
    return even + odd;
  }

  /**
   * Returns the log probability of {@code target} under the softmax of those logits, and turns them
   * into the gradient of its negation.
   */
  static double softmaxLoss(float[] logits, int from, int count, int target) {
    float highest = logits[from];
    for (int index = from; index < from + count; index++) {
      highest = logits[index] > highest ? logits[index] : highest;
    }
    double chosen = logits[from + target] - highest;
    double total = 0;
    for (int index = from; index < from + count; index++) {
      logits[index] = (float) Math.exp(logits[index] - highest);
      total += logits[index];
    }
    float scale = (float) (1 / total);
    for (int index = from; index < from + count; index++) {
      logits[index] *= scale;
    }
    logits[from + target] -= 1;
    return chosen - Math.log(total);
  }

  static float[] joined(float[][] rows) {
    int width = rows[0].length;
    float[] matrix = new float[rows.length * width];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, matrix, row * width, width);
    }
    return matrix;
  }

  static float[] repeated(float[] row, int times) {
    float[][] rows = new float[times][];
    Arrays.fill(rows, row);
    return joined(rows);
  }

  static float[] row(float[] matrix, int row, int width) {
    return Arrays.copyOfRange(matrix, row * width, (row + 1) * width);
  }
}
