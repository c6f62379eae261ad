package org.sluport.neural;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adam with weight decay. A step touches only the arrays that were given a gradient. */
final class Adam {
  private static final float MEAN_DECAY = 0.8f;
  private static final float SQUARE_DECAY = 0.99f;
  private static final float WEIGHT_DECAY = 0.15f;

  /** Large enough to keep faint gradients faint, and squares clear of slow subnormal numbers. */
  private static final float FLOOR = 1e-4f;

  private final Map<Part, Row[]> rows = new EnumMap<>(Part.class);
  private final List<Row> touched = new ArrayList<>();

  Adam(Weights weights) {
    for (Part part : Part.values()) {
      rows.put(part, Stream.of(weights.of(part)).map(Row::new).toArray(Row[]::new));
    }
  }

  /** The array to which that gradient is to be added. */
  float[] gradient(Part part, int index) {
    Row row = requireNonNull(rows.get(part))[index];
    if (!row.pending) {
      row.pending = true;
      touched.add(row);
    }
    return row.gradient;
  }

  void step(float rate) {
    touched.forEach(row -> row.step(rate));
    touched.clear();
  }

  private static final class Row {
    private final float[] values;
    private final float[] gradient;
    private final float[] mean;
    private final float[] square;
    private boolean pending;

    Row(float[] values) {
      this.values = values;
      gradient = new float[values.length];
      mean = new float[values.length];
      square = new float[values.length];
    }

    void step(float rate) {
      // Separate loops, since the compiler vectorises only short ones.
      for (int index = 0; index < values.length; index++) {
        mean[index] = MEAN_DECAY * mean[index] + (1 - MEAN_DECAY) * gradient[index];
      }
      for (int index = 0; index < values.length; index++) {
        square[index] =
            SQUARE_DECAY * square[index]
                + (1 - SQUARE_DECAY) * gradient[index] * gradient[index]
                + FLOOR;
      }
      float kept = 1 - rate * WEIGHT_DECAY;
      for (int index = 0; index < values.length; index++) {
        values[index] =
            kept * values[index] - rate * mean[index] / (float) Math.sqrt(square[index]);
      }
      Arrays.fill(gradient, 0);
      pending = false;
    }
  }
}
