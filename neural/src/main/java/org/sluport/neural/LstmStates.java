package org.sluport.neural;

import java.util.Arrays;

/** The outputs and memory cells of some LSTMs that share their weights, a row for each. */
final class LstmStates {
  /** The logistic function is interpolated in a table; beyond its reach it is flat in a float. */
  private static final int REACH = 16;

  private static final int POINTS_PER_UNIT = 64;
  private static final float[] LOGISTIC = logisticTable();

  private final float[][] outputs;
  private final float[][] cells;

  private LstmStates(int count, int width) {
    outputs = new float[count][width];
    cells = new float[count][width];
  }

  /** The one state before any input. */
  static LstmStates initial(int width) {
    return new LstmStates(1, width);
  }

  float[] output(int state) {
    return outputs[state];
  }

  /** The states that follow when each of {@code parents} reads its input. */
  LstmStates next(int[] parents, float[][] inputs, Weights weights) {
    int width = weights.width();
    float[][] lstm = weights.of(Part.LSTM);
    float[][] lastOutputs = Arrays.stream(parents).mapToObj(this::output).toArray(float[][]::new);
    float[] gates = Vectors.repeated(lstm[2], parents.length);
    Matrices.timesTransposed(Vectors.joined(inputs), lstm[0], gates, width);
    Matrices.timesTransposed(Vectors.joined(lastOutputs), lstm[1], gates, width);
    LstmStates next = new LstmStates(parents.length, width);
    for (int state = 0; state < parents.length; state++) {
      next.fill(state, gates, cells[parents[state]]);
    }
    return next;
  }

  private void fill(int state, float[] gates, float[] lastCells) {
    int width = lastCells.length;
    for (int unit = 0; unit < width; unit++) {
      int at = state * Weights.GATES * width + unit;
      float candidate = tanh(gates[at]);
      float forget = logistic(gates[at + width]);
      float show = logistic(gates[at + 2 * width]);
      float admit = logistic(gates[at + 3 * width]);
      float cell = forget * lastCells[unit] + admit * candidate;
      cells[state][unit] = cell;
      outputs[state][unit] = show * tanh(cell);
    }
  }

  private static float tanh(float value) {
    return 2 * logistic(2 * value) - 1;
  }

  private static float logistic(float value) {
    if (Math.abs(value) >= REACH) {
      return value > 0 ? 1 : 0;
    }
    float place = (value + REACH) * POINTS_PER_UNIT;
    int below = (int) place;
    return LOGISTIC[below] + (place - below) * (LOGISTIC[below + 1] - LOGISTIC[below]);
  }

  private static float[] logisticTable() {
    float[] table = new float[2 * REACH * POINTS_PER_UNIT + 2];
    for (int point = 0; point < table.length; point++) {
      table[point] = (float) (1 / (1 + Math.exp(REACH - (double) point / POINTS_PER_UNIT)));
    }
    return table;
  }
}
