package org.sluport.neural;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

/** Products of matrices stored row by row. Each adds to {@code sum}. */
final class Matrices {
  private Matrices() {}

  /** Both factors have {@code inner} columns. */
  static void timesTransposed(float[] left, float[] right, float[] sum, int inner) {
    int columns = right.length / inner;
    cblas_sgemm(
        CblasRowMajor,
        CblasNoTrans,
        CblasTrans,
        left.length / inner,
        columns,
        inner,
        1,
        left,
        inner,
        right,
        inner,
        1,
        sum,
        columns);
  }

  /** Both factors have {@code inner} rows. */
  static void transposedTimes(float[] left, float[] right, float[] sum, int inner) {
    int rows = left.length / inner;
    int columns = right.length / inner;
    cblas_sgemm(
        CblasRowMajor,
        CblasTrans,
        CblasNoTrans,
        rows,
        columns,
        inner,
        1,
        left,
        rows,
        right,
        columns,
        1,
        sum,
        columns);
  }

  /** The left factor has {@code inner} columns, and the right one as many rows. */
  static void times(float[] left, float[] right, float[] sum, int inner) {
    int columns = right.length / inner;
    cblas_sgemm(
        CblasRowMajor,
        CblasNoTrans,
        CblasNoTrans,
        left.length / inner,
        columns,
        inner,
        1,
        left,
        inner,
        right,
        columns,
        1,
        sum,
        columns);
  }
}
