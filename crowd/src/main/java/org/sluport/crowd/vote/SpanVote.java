package org.sluport.crowd.vote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;

/**
 * Votes on whole spans. A candidate has a start and an end that workers gave to overlapping spans
 * of one label, with or without the punctuation there. A logistic model scores it, and the
 * likeliest that do not overlap are taken.
 */
public final class SpanVote {
  /** Taking what is likelier than about half the F1 within reach gives the best F1. */
  private static final double LEAST_PROBABILITY = 0.31;

  // Log-odds. The next two are earned by the share of workers with such a span.
  private static final double BIAS = -2.9;
  private static final double SAME = 4.4;
  private static final double OVERLAPPING = 0.9;
  private static final double MARKED_BY_NONE = -1.55;
  private static final double PUNCTUATION_AT_EDGE = -1;
  private static final double PUNCTUATION_INSIDE = -0.6;
  private static final double LENGTH = 0.2;
  private static final double LENGTH_SQUARED = -0.3;
  private static final double HABIT = 0.45;

  /** The tagger's doubt counts up to a point, as it knows nothing of rare wordings. */
  private static final double LEAST_HABIT = 0.02;

  private static final Pattern MARK = Pattern.compile("\\p{P}");
  private static final Pattern CORE =
      Pattern.compile("[^\\p{P}\\p{Z}](.*[^\\p{P}\\p{Z}])?", Pattern.DOTALL);

  /** {@code logOdds} is what speaks for it whoever has marked it. */
  private record Candidate(Concept concept, double logOdds) {}

  private final Lengths lengths;
  private final Habits habits;

  private SpanVote(List<Item> items) {

    lengths = new Lengths(items);
    habits = new Habits(items);
  }

  /** A parse of each item, in order. A span that most of its workers gave is always kept. */
  public static List<Parse> of(List<Item> items) {
    SpanVote vote = new SpanVote(items);
    List<List<Candidate>> candidates = items.parallelStream().map(vote::candidates).toList();
    Function<Reliability, List<Parse>> round =
        reliability ->
            IntStream.range(0, items.size())
                .parallel()
                .mapToObj(at -> choose(items.get(at), candidates.get(at), reliability))
                .toList();
    return round.apply(Reliability.against(items, round.apply(new Reliability(items))));
  }

  private static Parse choose(Item item, List<Candidate> candidates, Reliability reliability) {
    List<FoundConcept> chosen = new ArrayList<>();
    Map<Concept, Long> marks =
        item.concepts().collect(Collectors.groupingBy(concept -> concept, Collectors.counting()));
    Predicate<FoundConcept> byMost =
        found -> 2 * marks.getOrDefault(found.concept(), 0L) > item.judgments().size();
    candidates.stream()
        .map(
            candidate ->
                new FoundConcept(
                    candidate.concept(),
                    1
                        / (1
                            + Math.exp(
                                -candidate.logOdds()
                                    - support(item, candidate.concept(), reliability))),
                    null))
        .filter(byMost.or(found -> found.confidence() >= LEAST_PROBABILITY))
        .sorted(
            Comparator.<FoundConcept, Boolean>comparing(byMost::test)
                .thenComparingDouble(FoundConcept::confidence)
                .reversed())
        .forEachOrdered(
            found -> {
              if (chosen.stream()
                  .noneMatch(other -> other.concept().span().overlaps(found.concept().span()))) {
                chosen.add(found);
              }
            });
    return item.parse(chosen);
  }

  private List<Candidate> candidates(Item item) {
    Set<Concept> marked =
        item.concepts()
            .filter(concept -> !concept.span().in(item.text()).isBlank())
            .collect(Collectors.toCollection(LinkedHashSet::new));
    List<Concept> edges =
        marked.stream()
            .flatMap(concept -> Stream.of(concept, concept.withSpan(core(item, concept))))
            .distinct()
            .toList();
    Set<Concept> concepts = new LinkedHashSet<>();
    for (Concept first : edges) {
      rivals(first, edges)
          .forEach(
              last ->
                  concepts.add(first.withSpan(new Span(first.span().start(), last.span().end()))));
    }
    ToDoubleFunction<Concept> habit = habits.of(item);
    return concepts.stream()
        .map(
            concept ->
                new Candidate(
                    concept,
                    BIAS
                        + (marked.contains(concept) ? 0 : MARKED_BY_NONE)
                        + shape(item, concept)
                        + HABIT * Math.log1p(habit.applyAsDouble(concept) / LEAST_HABIT)))
        .toList();
  }

  private double shape(Item item, Concept concept) {
    Span core = core(item, concept);
    double excess = lengths.excess(item, concept);
    return (core.equals(concept.span()) ? 0 : PUNCTUATION_AT_EDGE)
        + (MARK.matcher(core.in(item.text())).find() ? PUNCTUATION_INSIDE : 0)
        + LENGTH * excess
        + LENGTH_SQUARED * excess * excess;
  }

  /** Without the punctuation at its ends, unless it is nothing else. */
  private static Span core(Item item, Concept concept) {
    Span span = concept.span();
    Matcher core = CORE.matcher(item.text()).region(span.start(), span.end());
    return core.find() ? new Span(core.start(), core.end()) : span;
  }

  private static double support(Item item, Concept concept, Reliability reliability) {
    double support = 0;
    double weights = 0;
    for (Judgment judgment : item.judgments()) {
      List<Concept> rivals = rivals(concept, judgment.concepts());
      if (rivals.isEmpty()) {
        weights += reliability.ofSilence(judgment);
      } else {
        double weight = reliability.ofMark(judgment.worker());
        weights += weight;
        support += weight * (OVERLAPPING + (rivals.contains(concept) ? SAME : 0));
      }
    }
    return support / weights;
  }

  private static List<Concept> rivals(Concept concept, List<Concept> marks) {
    return marks.stream()
        .filter(
            other ->
                other.attribute().equals(concept.attribute())
                    && other.span().overlaps(concept.span()))
        .toList();
  }
}
