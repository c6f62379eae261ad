package org.sluport.crowd.vote;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;

/**
 * Votes on whole spans. A candidate has a start and an end that workers gave to overlapping spans
 * of one label. A logistic model scores it, and the likeliest that do not overlap are taken.
 */
public final class SpanVote {
  /** Taking what is likelier than about half the F1 within reach gives the best F1. */
  private static final double LEAST_PROBABILITY = 0.33;

  // Log-odds. The next four are earned by the share of workers with such a span.
  private static final double BIAS = -2.5;
  private static final double SAME = 4.4;
  private static final double OVERLAPPING = -0.85;
  private static final double WIDER = 0.75;
  private static final double NARROWER = 0.9;
  private static final double PUNCTUATION = -1;
  private static final double HABIT = 0.2;

  /** The tagger's doubt counts up to a point, as it knows nothing of rare wordings. */
  private static final double LEAST_HABIT = 0.02;

  private static final Pattern MARK = Pattern.compile("\\p{P}");

  private final Reliability reliability;
  private final Habits habits;

  private SpanVote(List<Item> items) {
    reliability = new Reliability(items);
    habits = new Habits(items);
  }

  /** A parse of each item, in order. What all its workers agree on is always kept. */
  public static List<Parse> of(List<Item> items) {
    return items.parallelStream().map(new SpanVote(items)::vote).toList();
  }

  private Parse vote(Item item) {
    ToDoubleFunction<Concept> habit = habits.of(item);
    List<FoundConcept> chosen = new ArrayList<>();
    candidates(item).stream()
        .map(
            concept ->
                new FoundConcept(
                    concept, probability(item, concept, habit.applyAsDouble(concept)), null))
        .filter(found -> found.confidence() >= LEAST_PROBABILITY)
        .sorted(Comparator.comparingDouble(found -> -found.confidence()))
        .forEachOrdered(
            found -> {
              if (chosen.stream()
                  .noneMatch(other -> other.concept().span().overlaps(found.concept().span()))) {
                chosen.add(found);
              }
            });
    return item.parse(chosen);
  }

  private static Set<Concept> candidates(Item item) {
    List<Concept> marked = item.concepts().distinct().toList();
    Set<Concept> candidates = new LinkedHashSet<>();
    for (Concept first : marked) {
      for (Concept last : marked) {
        if (isRival(first, last)) {
          candidates.add(first.withSpan(new Span(first.span().start(), last.span().end())));
        }
      }
    }
    return candidates;
  }

  private static boolean isRival(Concept one, Concept other) {
    return one.attribute().equals(other.attribute()) && one.span().overlaps(other.span());
  }

  private double probability(Item item, Concept concept, double habit) {
    Span span = concept.span();
    double support = 0;
    double weights = 0;
    for (Judgment judgment : item.judgments()) {
      List<Span> rivals =
          judgment.concepts().stream()
              .filter(other -> isRival(concept, other))
              .map(Concept::span)
              .toList();
      double weight =
          rivals.isEmpty()
              ? reliability.ofSilence(judgment.worker())
              : reliability.ofMark(judgment.worker());
      weights += weight;
      support +=
          weight
              * ((rivals.contains(span) ? SAME : 0)
                  + (rivals.isEmpty() ? 0 : OVERLAPPING)
                  + (rivals.stream().anyMatch(rival -> rival.contains(span)) ? WIDER : 0)
                  + (rivals.stream().anyMatch(span::contains) ? NARROWER : 0));
    }
    double logOdds =
        BIAS
            + support / weights
            + (MARK.matcher(span.in(item.text())).find() ? PUNCTUATION : 0)
            + HABIT * Math.log1p(habit / LEAST_HABIT);
    return 1 / (1 + Math.exp(-logOdds));
  }
}
