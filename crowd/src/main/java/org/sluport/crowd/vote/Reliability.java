package org.sluport.crowd.vote;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.metrics.understanding.SlotCounts;
import org.sluport.slu.Parse;

/** How much each worker counts, learnt from how far the others bear them out. */
public final class Reliability {
  /** A worker starts with this many spans' worth of being average. */
  private static final double PRIOR_SPANS = 10;

  private static final SlotCounts NONE = new SlotCounts(0, 0, 0);

  /** By worker: the others' spans as references, and their own as predictions. */
  private final Map<String, SlotCounts> counts = new TreeMap<>();

  private final double usualPrecision;
  private final double usualRecall;

  /** How often a second worker also finds no concept. Some say "none" to be done sooner. */
  private final double emptiesConfirmed;

  public Reliability(List<Item> items) {
    this(items, (at, own) -> others(items.get(at), own).map(Judgment::concepts));
  }

  /** Against a vote on each item, which errs less than any one worker. */
  public static Reliability against(List<Item> items, List<Parse> votes) {
    return new Reliability(items, (at, own) -> Stream.of(votes.get(at).meaning().concepts()));
  }

  private Reliability(
      List<Item> items, BiFunction<Integer, Judgment, Stream<List<Concept>>> references) {
    for (int at = 0; at < items.size(); at++) {
      for (Judgment own : items.get(at).judgments()) {
        counts.merge(
            own.worker(),
            references
                .apply(at, own)
                .map(reference -> SlotCounts.of(reference, own.concepts()))
                .reduce(NONE, SlotCounts::plus),
            SlotCounts::plus);
      }
    }
    SlotCounts all = counts.values().stream().reduce(NONE, SlotCounts::plus);
    usualPrecision = (all.correct() + 1.0) / (all.predicted() + 1.0);
    usualRecall = (all.correct() + 1.0) / (all.reference() + 1.0);
    List<Judgment> besideEmpties =
        items.stream()
            .flatMap(
                item ->
                    item.judgments().stream()
                        .filter(own -> own.concepts().isEmpty())
                        .flatMap(own -> others(item, own)))
            .toList();
    emptiesConfirmed =
        relative(
            (double) besideEmpties.stream().filter(other -> other.concepts().isEmpty()).count(),
            besideEmpties.size());
  }

  /** The exact agreement of each worker with the others, in the order of their names. */
  public Map<String, SlotCounts> agreement() {
    return Collections.unmodifiableMap(counts);
  }

  /** The weight of a span that the worker marks; 1 is average. */
  public double ofMark(String worker) {
    SlotCounts own = counts.getOrDefault(worker, NONE);
    return relative(own.correct() / usualPrecision, own.predicted());
  }

  /** The weight of their leaving one out, which is low for those who miss much. */
  public double ofSilence(Judgment judgment) {
    SlotCounts own = counts.getOrDefault(judgment.worker(), NONE);
    return relative(own.correct() / usualRecall, own.reference())
        * (judgment.concepts().isEmpty() ? emptiesConfirmed : 1);
  }

  private static Stream<Judgment> others(Item item, Judgment own) {
    return item.judgments().stream().filter(other -> !other.worker().equals(own.worker()));
  }

  private static double relative(double agreed, long all) {
    return (agreed + PRIOR_SPANS) / (all + PRIOR_SPANS);
  }
}
