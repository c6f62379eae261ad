package org.sluport.rerank;

import java.util.List;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.BatchMira;
import org.sluport.translate.tune.Candidate;

/** Batch MIRA for weights whose scores must stay usable as log probabilities. */
public final class WeightFitting {
  /** MIRA's steps have a fixed length, so it moves weights that start this much larger less far. */
  private static final double STIFFNESS = 10;

  private WeightFitting() {}

  /**
   * The lists' counts are those of {@link ParseErrors}. Scores spread as far as with {@code start}.
   */
  public static Scores fit(List<List<Candidate>> lists, Scores start, long seed) {
    Scores fitted = BatchMira.fit(lists, start.times(STIFFNESS), totals -> -totals[0], seed);
    double spread = spread(lists, fitted);
    return spread > 0 ? fitted.times(spread(lists, start) / spread) : start;
  }

  private static double spread(List<List<Candidate>> lists, Scores weights) {
    return lists.stream()
        .filter(list -> !list.isEmpty())
        .map(
            list ->
                list.stream().mapToDouble(each -> weights.dot(each.features())).summaryStatistics())
        .mapToDouble(scores -> scores.getMax() - scores.getAverage())
        .sum();
  }
}
