package org.sluport.learn;

import java.util.List;
import java.util.Objects;

/** An example for a ranker: the features of each candidate, and the index of the right one. */
public record Choice(List<FeatureVector> candidates, int right) {
  public Choice {
    candidates = List.copyOf(candidates);
    Objects.checkIndex(right, candidates.size());
  }
}
