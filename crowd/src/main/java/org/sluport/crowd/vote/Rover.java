package org.sluport.crowd.vote;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;

/**
 * The thesis's vote: each position takes the label that most workers gave it, and a tie with "no
 * label" marks it. Positions are characters, which vote as their token does where spans end at
 * token edges.
 */
public final class Rover {
  private Rover() {}

  public static List<Parse> ofEach(List<Item> items) {
    return items.stream().map(Rover::of).toList();
  }

  public static Parse of(Item item) {
    int[] edges =
        item.concepts()
            .flatMapToInt(concept -> IntStream.of(concept.span().start(), concept.span().end()))
            .sorted()
            .distinct()
            .toArray();
    List<FoundConcept> found = new ArrayList<>();
    for (int index = 1; index < edges.length; index++) {
      FoundConcept piece = vote(item, new Span(edges[index - 1], edges[index]));
      if (piece != null) {
        FoundConcept last = found.isEmpty() ? null : found.get(found.size() - 1);
        if (last != null && continues(item, last.concept(), piece.concept())) {
          Span whole = new Span(last.concept().span().start(), edges[index]);
          found.set(
              found.size() - 1,
              new FoundConcept(
                  last.concept().withSpan(whole),
                  Math.min(last.confidence(), piece.confidence()),
                  null));
        } else {
          found.add(piece);
        }
      }
    }
    return item.parse(
        found.stream().flatMap(each -> withoutBlanks(item.text(), each).stream()).toList());
  }

  private static @Nullable FoundConcept vote(Item item, Span piece) {
    Map<String, Long> votes =
        item.concepts()
            .filter(concept -> concept.span().contains(piece))
            .collect(
                Collectors.groupingBy(Concept::attribute, TreeMap::new, Collectors.counting()));
    long silent = item.judgments().size() - votes.values().stream().mapToLong(count -> count).sum();
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(best -> best.getValue() >= silent)
        .map(
            best ->
                new FoundConcept(
                    new Concept(best.getKey(), piece),
                    (double) best.getValue() / item.judgments().size(),
                    null))
        .orElse(null);
  }

  /** Neighbours of one label stay apart if most workers start a concept between them. */
  private static boolean continues(Item item, Concept earlier, Concept later) {
    int edge = later.span().start();
    return earlier.span().end() == edge
        && earlier.attribute().equals(later.attribute())
        && 2 * item.concepts().filter(concept -> concept.span().start() == edge).count()
            <= item.judgments().size();
  }

  private static Optional<FoundConcept> withoutBlanks(String text, FoundConcept found) {
    Span span = found.concept().span();
    return span.in(text).isBlank()
        ? Optional.empty()
        : Optional.of(
            new FoundConcept(
                Judgment.concept(
                    text,
                    found.concept().attribute(),
                    span.codePointStart(text),
                    span.codePointEnd(text)),
                found.confidence(),
                null));
  }
}
