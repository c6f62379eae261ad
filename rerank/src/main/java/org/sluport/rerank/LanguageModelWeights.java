package org.sluport.rerank;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;

/** Finds how much an engine's language models count, from the scores of its n-best lists. */
public final class LanguageModelWeights {
  /** The names that we, Moses and Joshua give to the score of a model of target words. */
  private static final Pattern NAME = Pattern.compile("(?i)((corpus|close|general)_)?lm(_?\\d+)*");

  /** Settles the weights of features that always move together, and barely moves the others. */
  private static final double RIDGE = 1e-6;

  /** Dense features come first in a list, and the sparse ones after them are too many to solve. */
  private static final int MOST_FEATURES = 200;

  private LanguageModelWeights() {}

  /** The names of the features of {@code hypothesis} that are a language model's. */
  public static List<String> names(Hypothesis hypothesis) {
    return hypothesis.features().names().stream().filter(NAME.asMatchPredicate()).toList();
  }

  /** A score is linear in the features, so least squares gives their weights back. */
  public static Scores recover(List<List<Hypothesis>> lists) {
    List<Hypothesis> all =
        lists.stream().flatMap(List::stream).filter(each -> Double.isFinite(each.score())).toList();
    List<String> wanted = all.stream().flatMap(each -> names(each).stream()).distinct().toList();
    List<String> names =
        all.stream()
            .flatMap(each -> each.features().names().stream())
            .distinct()
            .limit(MOST_FEATURES)
            .toList();
    int size = names.size();
    // The normal equations, with their right side as the last column.
    double[][] equations = new double[size][size + 1];
    double[] row = new double[size + 1];
    for (Hypothesis hypothesis : all) {
      Arrays.setAll(
          row, at -> at < size ? hypothesis.features().value(names.get(at)) : hypothesis.score());
      for (int first = 0; first < size; first++) {
        for (int second = 0; second <= size; second++) {
          equations[first][second] += row[first] * row[second];
        }
      }
    }
    Scores weights = new Scores(names, solve(equations));
    return new Scores(wanted, wanted.stream().mapToDouble(weights::value).toArray());
  }

  /** Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix. */
  private static double[] solve(double[][] equations) {
    int size = equations.length;
    for (int pivot = 0; pivot < size; pivot++) {
      equations[pivot][pivot] += RIDGE;
      for (int other = 0; other < size; other++) {
        double factor = other == pivot ? 0 : equations[other][pivot] / equations[pivot][pivot];
        for (int column = pivot; column <= size; column++) {
          equations[other][column] -= factor * equations[pivot][column];
        }
      }
    }
    return IntStream.range(0, size)
        .mapToDouble(at -> equations[at][size] / equations[at][at])
        .toArray();
  }
}
