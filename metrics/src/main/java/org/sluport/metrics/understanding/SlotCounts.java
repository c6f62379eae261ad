package org.sluport.metrics.understanding;

import java.util.List;
import java.util.OptionalDouble;
import org.sluport.metrics.Metric;

/** How many slots the references have, how many the hypotheses have, and how many both have. */
public record SlotCounts(long reference, long predicted, long correct) {
  /** Equal entries match, each as often as both lists hold it. */
  public static <T> SlotCounts of(List<T> reference, List<T> predicted) {
    return new SlotCounts(
        reference.size(), predicted.size(), Slot.common(reference, predicted).size());
  }

  /** Undefined if nothing was predicted. */
  public OptionalDouble precision() {
    return Metric.percentage(correct, predicted);
  }

  /** Undefined if there was nothing to find. */
  public OptionalDouble recall() {
    return Metric.percentage(correct, reference);
  }

  /** Undefined only if neither side has a slot. */
  public OptionalDouble f1() {
    return Metric.percentage(2 * correct, reference + predicted);
  }

  public SlotCounts plus(SlotCounts other) {
    return new SlotCounts(
        reference + other.reference, predicted + other.predicted, correct + other.correct);
  }
}
