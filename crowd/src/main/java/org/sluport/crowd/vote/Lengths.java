package org.sluport.crowd.vote;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Concept;
import org.sluport.crowd.Item;

/** How long workers make the spans of each label. */
final class Lengths {
  /** Keeps a label whose spans all have one length from ruling out the next. */
  private static final double LEAST_DEVIATION = 0.5;

  private static final double FARTHEST = 2.5;

  /** Of the logarithms of the lengths. */
  private record Spread(double mean, double deviation) {
    static Spread of(List<Double> values) {
      double mean = values.stream().mapToDouble(value -> value).average().orElseThrow();
      double variance =
          values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).average().orElseThrow();
      return new Spread(mean, Math.max(LEAST_DEVIATION, Math.sqrt(variance)));
    }
  }

  private final Map<String, Spread> spreads = new HashMap<>();

  Lengths(List<Item> items) {
    Map<String, List<Double>> lengths = new HashMap<>();
    for (Item item : items) {
      item.concepts()
          .forEach(
              concept ->
                  lengths
                      .computeIfAbsent(concept.attribute(), label -> new ArrayList<>())
                      .add(logLength(item, concept)));
    }
    lengths.forEach((label, values) -> spreads.put(label, Spread.of(values)));
  }

  /** How much longer than usual for its label the concept is, in standard deviations. */
  double excess(Item item, Concept concept) {
    Spread spread = requireNonNull(spreads.get(concept.attribute()));
    return Math.max(
        -FARTHEST,
        Math.min(FARTHEST, (logLength(item, concept) - spread.mean()) / spread.deviation()));
  }

  private static double logLength(Item item, Concept concept) {
    return Math.log(Math.max(1, Habits.lengthOf(concept.span().in(item.text()))));
  }
}
