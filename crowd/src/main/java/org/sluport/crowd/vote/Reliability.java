package org.sluport.crowd.vote;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.metrics.understanding.SlotCounts;

/** How much each worker counts, learnt from how far the others bear them out. */
public final class Reliability {
  /** A worker starts with this many spans' worth of being average. */
  private static final double PRIOR_SPANS = 30;

  private static final SlotCounts NONE = new SlotCounts(0, 0, 0);

  /** By worker: the others' spans as references, and their own as predictions. */
  private final Map<String, SlotCounts> counts = new TreeMap<>();

  private final double usualAgreement;

  public Reliability(List<Item> items) {
    for (Item item : items) {
      for (Judgment own : item.judgments()) {
        counts.putIfAbsent(own.worker(), NONE);
        for (Judgment other : item.judgments()) {
          if (!other.worker().equals(own.worker())) {
            counts.merge(
                own.worker(), SlotCounts.of(other.concepts(), own.concepts()), SlotCounts::plus);
          }
        }
      }
    }
    SlotCounts all = counts.values().stream().reduce(NONE, SlotCounts::plus);
    usualAgreement = (all.correct() + 1.0) / (all.predicted() + 1.0);
  }

  /** The exact agreement of each worker with the others, in the order of their names. */
  public Map<String, SlotCounts> agreement() {
    return Collections.unmodifiableMap(counts);
  }

  /** The weight of a span that the worker marks; 1 is average. */
  public double ofMark(String worker) {
    SlotCounts own = counts.getOrDefault(worker, NONE);
    return relative(own.correct(), own.predicted());
  }

  /** The weight of their leaving one out, which is low for those who miss much. */
  public double ofSilence(String worker) {
    SlotCounts own = counts.getOrDefault(worker, NONE);
    return relative(own.correct(), own.reference());
  }

  private double relative(long agreed, long all) {
    return (agreed / usualAgreement + PRIOR_SPANS) / (all + PRIOR_SPANS);
  }
}
