package org.sluport.crowd;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.learn.Prediction;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;

/** An utterance and the judgments on it, each by another worker. There may be none. */
public record Item(String id, String text, @Nullable String intent, List<Judgment> judgments) {
  private static final int MOST_JUDGMENTS = 100;

  public Item {
    Understander.requireShort(text);
    judgments = List.copyOf(judgments);
    requireFew(id, judgments.size());
    Set<String> workers = new HashSet<>();
    for (Judgment judgment : judgments) {
      if (!workers.add(judgment.worker())) {
        throw new InputException(
            "worker "
                + judgment.worker()
                + " has judged utterance "
                + id
                + " twice; keep one judgment");
      }
    }
  }

  /** Refuses more judgments than an item may have. */
  public static void requireFew(String id, int judgments) {
    if (judgments > MOST_JUDGMENTS) {
      throw new InputException(
          "utterance " + id + " has over " + MOST_JUDGMENTS + " judgments; keep fewer");
    }
  }

  /** With the judgments of {@code other} too, which has the same id. */
  public Item joinedWith(Item other) {
    if (!text.equals(other.text)) {
      throw new InputException("the id " + id + " stands for two texts; give each its own");
    }
    return new Item(
        id,
        text,
        intent != null ? intent : other.intent,
        Stream.concat(judgments.stream(), other.judgments.stream()).distinct().toList());
  }

  /**
   * A vote for each item, in which those with one text share their judgments, so that they cannot
   * contradict each other. A worker's first judgment of a text is the one that counts.
   */
  public static List<Parse> votedByText(List<Item> items, Function<List<Item>, List<Parse>> vote) {
    Map<String, Item> byText = new LinkedHashMap<>();
    items.forEach(item -> byText.merge(item.text, item, Item::pooledWith));
    Map<String, Parse> votes = new HashMap<>();
    vote.apply(List.copyOf(byText.values())).forEach(parse -> votes.put(parse.text(), parse));
    return items.stream()
        .map(item -> item.parse(Objects.requireNonNull(votes.get(item.text)).concepts()))
        .toList();
  }

  private Item pooledWith(Item other) {
    Map<String, Judgment> byWorker = new LinkedHashMap<>();
    Stream.concat(judgments.stream(), other.judgments.stream())
        .forEach(each -> byWorker.putIfAbsent(each.worker(), each));
    return new Item(id, text, intent, byWorker.values().stream().limit(MOST_JUDGMENTS).toList());
  }

  /** Every worker's concepts, in the order of the judgments. */
  public Stream<Concept> concepts() {
    return judgments.stream().flatMap(judgment -> judgment.concepts().stream());
  }

  /** A parse of it with these concepts, in any order. */
  public Parse parse(List<FoundConcept> concepts) {
    List<FoundConcept> ordered =
        concepts.stream().sorted(Comparator.comparing(found -> found.concept().span())).toList();
    double logProbability =
        ordered.stream().mapToDouble(found -> Math.log(found.confidence())).sum();
    return new Parse(
        text, intent == null ? null : new Prediction(intent, 1), ordered, logProbability, null);
  }
}
