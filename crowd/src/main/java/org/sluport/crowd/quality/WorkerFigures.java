package org.sluport.crowd.quality;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Concept;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.crowd.vote.Reliability;
import org.sluport.metrics.understanding.SlotCounts;
import org.sluport.slu.Parse;

/**
 * One worker's exact matches with the other workers and with the vote.
 *
 * @param weight what a span of theirs is worth, by their precision against the vote; 1 is average
 */
public record WorkerFigures(
    String name, int judgments, SlotCounts againstOthers, SlotCounts againstVote, double weight) {
  /** The least reliable first. {@code voted} has a parse for each item. */
  public static List<WorkerFigures> of(List<Item> items, List<Parse> voted) {
    Map<String, List<SlotCounts>> byWorker = new HashMap<>();
    for (int index = 0; index < items.size(); index++) {
      List<Concept> result = voted.get(index).meaning().concepts();
      for (Judgment judgment : items.get(index).judgments()) {
        byWorker
            .computeIfAbsent(judgment.worker(), name -> new ArrayList<>())
            .add(SlotCounts.of(result, judgment.concepts()));
      }
    }
    Reliability reliability = Reliability.against(items, voted);
    List<WorkerFigures> all = new ArrayList<>();
    new Reliability(items)
        .agreement()
        .forEach(
            (name, agreement) -> {
              List<SlotCounts> each = requireNonNull(byWorker.get(name));
              all.add(
                  new WorkerFigures(
                      name,
                      each.size(),
                      agreement,
                      each.stream().reduce(SlotCounts::plus).orElseThrow(),
                      reliability.ofMark(name)));
            });
    all.sort(Comparator.comparingDouble(WorkerFigures::weight));
    return all;
  }
}
