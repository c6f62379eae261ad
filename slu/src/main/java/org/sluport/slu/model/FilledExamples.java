package org.sluport.slu.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Term;

/** Makes examples of listed values, by putting each in the place of a concept of its kind. */
final class FilledExamples {
  private static final int EXAMPLES_PER_TERM = 2;

  /** A longer list is sampled, or it would drown the examples that people wrote. */
  private static final int MOST_TERMS = 2000;

  private record Carrier(Utterance utterance, Concept concept) {}

  private FilledExamples() {}

  /** Each example has the id of the utterance that it was made of. */
  static List<Utterance> of(List<Utterance> corpus, List<Term> terms, long seed) {
    Map<String, List<Term>> byAttribute =
        terms.stream()
            .collect(
                Collectors.groupingBy(
                    Term::attribute, TreeMap::new, Collectors.toCollection(ArrayList::new)));
    Random random = new Random(seed);
    List<Utterance> filled = new ArrayList<>();
    byAttribute.forEach(
        (attribute, listed) -> {
          List<Carrier> carriers = carriers(corpus, attribute);
          Collections.shuffle(carriers, random);
          Collections.shuffle(listed, random);
          int count =
              carriers.isEmpty() ? 0 : EXAMPLES_PER_TERM * Math.min(listed.size(), MOST_TERMS);
          for (int at = 0; at < count; at++) {
            filled.add(
                fill(carriers.get(at % carriers.size()), listed.get(at / EXAMPLES_PER_TERM)));
          }
        });
    return filled;
  }

  private static List<Carrier> carriers(List<Utterance> corpus, String attribute) {
    List<Carrier> carriers = new ArrayList<>();
    for (Utterance utterance : corpus) {
      for (Concept concept : utterance.concepts()) {
        if (concept.attribute().equals(attribute)
            && utterance.concepts().stream()
                    .filter(other -> other.span().overlaps(concept.span()))
                    .count()
                == 1) {
          carriers.add(new Carrier(utterance, concept));
        }
      }
    }
    return carriers;
  }

  private static Utterance fill(Carrier carrier, Term term) {
    Utterance utterance = carrier.utterance();
    Span old = carrier.concept().span();
    int shift = term.words().length() - old.length();
    List<Concept> concepts = new ArrayList<>();
    for (Concept concept : utterance.concepts()) {
      Span span = concept.span();
      if (span.equals(old)) {
        concepts.add(
            concept.withSpan(new Span(old.start(), old.end() + shift)).withValue(term.value()));
      } else {
        concepts.add(
            span.start() < old.start()
                ? concept
                : concept.withSpan(new Span(span.start() + shift, span.end() + shift)));
      }
    }
    String text =
        new StringBuilder(utterance.text())
            .replace(old.start(), old.end(), term.words())
            .toString();
    return new Utterance(utterance.id(), text, utterance.intent(), concepts);
  }
}
