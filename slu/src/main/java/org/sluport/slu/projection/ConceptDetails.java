package org.sluport.slu.projection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;

/**
 * Sheets and annotation tools hold only names, so values, roles and groups come from the original.
 */
final class ConceptDetails {
  private static final Span NOWHERE = new Span(0, 1);

  private record Match(int index, Concept details, double likeness) {}

  private final Tokenizer tokenizer;

  ConceptDetails(Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
  }

  /**
   * The label's concepts with the original's details. Two of one name may have changed places, so
   * each goes to the one whose words, in the original or a translation, are most like its own. Only
   * then does order decide.
   */
  List<Concept> completed(Utterance label, Utterance original, List<Utterance> translations) {
    List<Utterance> versions = Stream.concat(Stream.of(original), translations.stream()).toList();
    List<Concept> unclaimed =
        new ArrayList<>(original.concepts().stream().map(each -> each.withSpan(NOWHERE)).toList());
    List<Match> matches = new ArrayList<>();
    List<Concept> concepts = new ArrayList<>(label.concepts());
    for (int index = 0; index < concepts.size(); index++) {
      Concept concept = concepts.get(index);
      for (Concept details : unclaimed) {
        if (details.attribute().equals(concept.attribute())) {
          matches.add(
              new Match(index, details, likeness(words(concept, label), details, versions)));
        }
      }
    }
    matches.sort(Comparator.comparingDouble(match -> -match.likeness()));
    Set<Integer> done = new HashSet<>();
    for (Match match : matches) {
      if (!done.contains(match.index()) && unclaimed.remove(match.details())) {
        done.add(match.index());
        Concept concept = concepts.get(match.index());
        if (concept.value() == null && concept.role() == null && concept.group() == null) {
          concepts.set(match.index(), match.details().withSpan(concept.span()));
        }
      }
    }
    return concepts;
  }

  /** The best Dice coefficient with the words that have these details in any version. */
  private double likeness(List<String> words, Concept details, List<Utterance> versions) {
    double best = 0;
    for (Utterance version : versions) {
      for (Concept concept : version.concepts()) {
        if (concept.withSpan(NOWHERE).equals(details)) {
          List<String> others = words(concept, version);
          long shared = words.stream().filter(others::contains).count();
          best = Math.max(best, 2.0 * shared / Math.max(1, words.size() + others.size()));
        }
      }
    }
    return best;
  }

  private List<String> words(Concept concept, Utterance utterance) {
    return tokenizer.tokenize(concept.span().in(utterance.text())).forms();
  }
}
