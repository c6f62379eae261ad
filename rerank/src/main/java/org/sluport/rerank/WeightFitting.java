package org.sluport.rerank;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.Candidate;

/**
 * Fits weights to n-best lists by minimum risk: each candidate counts by its probability, and the
 * expected errors are lowered. That is smooth, so a thousand noisy lists give steady weights.
 */
public final class WeightFitting {
  /**
   * What it costs, in errors, to move a feature's typical contribution by 1 from where it began.
   */
  private static final double PULL = 50;

  /** Above 1, the expected errors come closer to those of the best candidates. */
  private static final double SHARPNESS = 1.5;

  /** Fewer would mostly teach their noise. */
  private static final int FEWEST_LISTS = 100;

  private static final int ROUNDS = 40;
  private static final double FIRST_STEP = 0.02;
  private static final double FASTER = 1.2;
  private static final double SLOWER = 0.5;

  /** One list, whose features are centred on its own means. */
  private static final class Lesson {
    /** [candidate][feature]. */
    final double[][] features;

    final double[] errors;

    Lesson(List<Candidate> list, List<String> names) {
      errors = list.stream().mapToDouble(each -> each.counts().getInt(0)).toArray();
      features = new double[list.size()][names.size()];
      for (int feature = 0; feature < names.size(); feature++) {
        String name = names.get(feature);
        double[] values = list.stream().mapToDouble(each -> each.features().value(name)).toArray();
        double mean = Arrays.stream(values).sum() / values.length;
        for (int candidate = 0; candidate < values.length; candidate++) {
          features[candidate][feature] = values[candidate] - mean;
        }
      }
    }

    /** Adds the slopes of its expected errors. */
    void addSlopes(double[] weights, double[] slopes) {
      double[] shares =
          Shares.of(
              Arrays.stream(features).mapToDouble(row -> SHARPNESS * dot(row, weights)).toArray());
      double expected = dot(shares, errors);
      for (int candidate = 0; candidate < errors.length; candidate++) {
        double slope = SHARPNESS * shares[candidate] * (errors[candidate] - expected);
        for (int feature = 0; feature < slopes.length; feature++) {
          slopes[feature] += slope * features[candidate][feature];
        }
      }
    }
  }

  private final List<Lesson> lessons;
  private final double[] start;

  /** How far each feature varies within a list. Steps and lengths are measured in these. */
  private final double[] deviations;

  private WeightFitting(List<Lesson> lessons, double[] start) {
    this.lessons = lessons;
    this.start = start;
    deviations = new double[start.length];
    Arrays.setAll(
        deviations,
        feature ->
            Math.sqrt(
                lessons.stream()
                    .flatMap(lesson -> Arrays.stream(lesson.features))
                    .mapToDouble(row -> row[feature] * row[feature])
                    .average()
                    .orElse(0)));
  }

  /**
   * The lists' counts are those of {@link ParseErrors}. The weights keep the length of {@code
   * start}, so that scores stay usable as log probabilities.
   */
  public static Scores fit(List<List<Candidate>> lists, Scores start) {
    List<Lesson> lessons =
        lists.parallelStream()
            .filter(list -> !list.isEmpty())
            .map(list -> new Lesson(list, start.names()))
            .toList();
    double[] weights = IntStream.range(0, start.names().size()).mapToDouble(start::value).toArray();
    return lessons.size() < FEWEST_LISTS
        ? start
        : new Scores(start.names(), new WeightFitting(lessons, weights).descend());
  }

  /** By resilient propagation: a step grows while its slope keeps its sign, and else shrinks. */
  private double[] descend() {
    double[] weights = start.clone();
    double[] steps = new double[weights.length];
    Arrays.fill(steps, FIRST_STEP);
    double[] earlier = new double[weights.length];
    for (int round = 0; round < ROUNDS && length(start) > 0; round++) {
      double[] slopes = slopes(weights);
      for (int feature = 0; feature < weights.length; feature++) {
        if (deviations[feature] > 0) {
          steps[feature] *= slopes[feature] * earlier[feature] < 0 ? SLOWER : FASTER;
          weights[feature] -= Math.signum(slopes[feature]) * steps[feature] / deviations[feature];
        }
      }
      earlier = slopes;
    }
    return rescaled(weights);
  }

  /** Less the part that would only lengthen the weights. */
  private double[] slopes(double[] weights) {
    double[] rescaled = rescaled(weights);
    double[] slopes = new double[weights.length];
    lessons.forEach(lesson -> lesson.addSlopes(rescaled, slopes));
    double along = dot(slopes, rescaled) / Math.pow(length(start), 2);
    for (int feature = 0; feature < slopes.length; feature++) {
      slopes[feature] +=
          Math.pow(deviations[feature], 2)
              * (2 * PULL * (weights[feature] - start[feature]) - along * rescaled[feature]);
    }
    return slopes;
  }

  private double[] rescaled(double[] weights) {
    double factor = length(weights) > 0 ? length(start) / length(weights) : 1;
    return IntStream.range(0, weights.length)
        .mapToDouble(feature -> weights[feature] * factor)
        .toArray();
  }

  private double length(double[] weights) {
    return Math.sqrt(
        IntStream.range(0, weights.length)
            .mapToDouble(feature -> Math.pow(weights[feature] * deviations[feature], 2))
            .sum());
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int at = 0; at < first.length; at++) {
      sum += first[at] * second[at];
    }
    return sum;
  }
}
