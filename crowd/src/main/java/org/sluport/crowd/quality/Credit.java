package org.sluport.crowd.quality;

import java.util.Optional;
import org.sluport.metrics.understanding.SlotCounts;

/** Counts for precision and recall, where a match may be partial. They add up. */
record Credit(double wanted, double given, double recalled, double precise) {
  static final Credit NONE = new Credit(0, 0, 0, 0);

  static Credit of(SlotCounts counts) {
    return new Credit(
        (double) counts.reference(),
        (double) counts.predicted(),
        (double) counts.correct(),
        (double) counts.correct());
  }

  Credit plus(Credit other) {
    return new Credit(
        wanted + other.wanted,
        given + other.given,
        recalled + other.recalled,
        precise + other.precise);
  }

  /** Empty if neither side has anything. */
  Optional<Figures> figures() {
    if (wanted + given == 0) {
      return Optional.empty();
    }
    double precision = given == 0 ? 0 : 100 * precise / given;
    double recall = wanted == 0 ? 0 : 100 * recalled / wanted;
    return Optional.of(
        new Figures(
            precision,
            recall,
            precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall)));
  }
}
