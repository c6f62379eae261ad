package org.sluport.experiment.pipeline;

import java.util.Locale;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.learn.Features;

/** The dev utterances that weights are tuned on. Each half is judged with the other's weights. */
enum DevPart {
  ALL,
  FIRST_HALF,
  SECOND_HALF;

  static DevPart halfOf(Utterance utterance) {
    return Features.of(utterance.id()) < 0 ? FIRST_HALF : SECOND_HALF;
  }

  boolean includes(Utterance utterance) {
    return utterance.partition() == Partition.DEV && (this == ALL || this == halfOf(utterance));
  }

  DevPart otherHalf() {
    return this == FIRST_HALF ? SECOND_HALF : FIRST_HALF;
  }

  /** The name of a step that tunes on it. */
  String describe(String action) {
    return this == ALL
        ? action
        : action + " on the " + name().toLowerCase(Locale.ROOT).replace('_', ' ') + " of dev";
  }
}
