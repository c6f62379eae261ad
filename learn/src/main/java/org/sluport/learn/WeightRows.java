package org.sluport.learn;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/**
 * A table of weights with a row per feature and a column per output.
 *
 * <p>Most features bear on few outputs, so a row lists only the weights that it has been given. A
 * row that outgrows a sixth of the columns becomes a plain array.
 */
final class WeightRows {
  private static final int LEAST_CAPACITY = 4;
  private static final int DENSE_SHARE = 6;

  private final int columns;

  /** For each row, where it starts in {@link #cells} and how many weights it has. */
  private final int[] extents;

  /** A row is its weights if it has every column, and otherwise pairs of column and weight. */
  private float[] cells;

  private int used;

  WeightRows(int rows, int columns) {
    this(columns, new int[2 * rows], new float[0]);
  }

  private WeightRows(int columns, int[] extents, float[] cells) {
    this.columns = columns;
    this.extents = extents;
    this.cells = cells;
    used = cells.length;
  }

  static WeightRows read(ModelInput in) {
    return new WeightRows(in.readInt(), in.readInts(), in.readFloats());
  }

  void write(ModelOutput out) {
    out.writeInt(columns);
    out.writeInts(extents);
    out.writeFloats(cells);
  }

  int columns() {
    return columns;
  }

  boolean isEmpty(int row) {
    return extents[2 * row + 1] == 0;
  }

  /** Adds a row times {@code value} to {@code sums}, at least in the {@code wanted} columns. */
  void addTo(float[] sums, int row, float value, int[] wanted) {
    float[] weights = cells;
    int start = extents[2 * row];
    int size = extents[2 * row + 1];
    if (size == columns) {
      for (int column : wanted) {
        sums[column] += value * weights[start + column];
      }
    } else {
      addSparse(sums, start, size, value);
    }
  }

  /** Adds the first {@code count} of some rows, each times its value, to {@code sums}. */
  void addAllTo(float[] sums, int[] rows, float[] values, int count) {
    // Loops without branches let the cache misses of all the rows overlap.
    int[] starts = new int[count];
    int[] sizes = new int[count];
    for (int index = 0; index < count; index++) {
      starts[index] = extents[2 * rows[index]];
      sizes[index] = extents[2 * rows[index] + 1];
    }
    float[] dense = new float[columns];
    // Only to fetch each row's first weights into the cache.
    for (int index = 0; index < count && cells.length > 0; index++) {
      dense[0] += cells[Math.min(starts[index], cells.length - 1)];
    }
    for (int index = 0; index < count; index++) {
      if (sizes[index] == columns) {
        // The compiler uses vector instructions only if both arrays have the same index.
        System.arraycopy(cells, starts[index], dense, 0, columns);
        addDense(sums, dense, values[index]);
      } else {
        addSparse(sums, starts[index], sizes[index], values[index]);
      }
    }
  }

  private static void addDense(float[] sums, float[] weights, float value) {
    for (int column = 0; column < weights.length; column++) {
      sums[column] += value * weights[column];
    }
  }

  private void addSparse(float[] sums, int start, int size, float value) {
    float[] weights = cells;
    for (int at = start; at < start + 2 * size; at += 2) {
      sums[Float.floatToRawIntBits(weights[at])] += value * weights[at + 1];
    }
  }

  /** Changes a weight; if the row lacks it, only where {@code mayGrow}. */
  void change(int row, int column, float change, boolean mayGrow) {
    int start = extents[2 * row];
    int size = extents[2 * row + 1];
    if (size == columns) {
      cells[start + column] += change;
      return;
    }
    for (int at = start; at < start + 2 * size; at += 2) {
      if (Float.floatToRawIntBits(cells[at]) == column) {
        cells[at + 1] += change;
        return;
      }
    }
    if (mayGrow) {
      append(row, column, change);
    }
  }

  /** A table of just those rows, with no spare room. It cannot be changed further. */
  WeightRows select(int[] rows) {
    int[] packedExtents = new int[2 * rows.length];
    float[] packed = new float[Arrays.stream(rows).map(this::cellCount).sum()];
    for (int index = 0, at = 0; index < rows.length; at += cellCount(rows[index++])) {
      packedExtents[2 * index] = at;
      packedExtents[2 * index + 1] = extents[2 * rows[index] + 1];
      System.arraycopy(cells, extents[2 * rows[index]], packed, at, cellCount(rows[index]));
    }
    return new WeightRows(columns, packedExtents, packed);
  }

  private int cellCount(int row) {
    int size = extents[2 * row + 1];
    return size == columns ? size : 2 * size;
  }

  private void append(int row, int column, float weight) {
    int start = extents[2 * row];
    int size = extents[2 * row + 1];
    if ((size + 1) * DENSE_SHARE >= columns) {
      int dense = allocate(columns);
      for (int at = start; at < start + 2 * size; at += 2) {
        cells[dense + Float.floatToRawIntBits(cells[at])] = cells[at + 1];
      }
      cells[dense + column] = weight;
      extents[2 * row] = dense;
      extents[2 * row + 1] = columns;
      return;
    }
    // Capacities are powers of two, so they need not be stored.
    if (size == 0 || (size >= LEAST_CAPACITY && Integer.bitCount(size) == 1)) {
      int moved = allocate(2 * Math.max(LEAST_CAPACITY, 2 * size));
      System.arraycopy(cells, start, cells, moved, 2 * size);
      start = moved;
    }
    cells[start + 2 * size] = Float.intBitsToFloat(column);
    cells[start + 2 * size + 1] = weight;
    extents[2 * row] = start;
    extents[2 * row + 1] = size + 1;
  }

  private int allocate(int count) {
    cells = FloatArrays.grow(cells, used + count);
    used += count;
    return used - count;
  }
}
