package org.sluport.corpora.bot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;

/**
 * Rasa maps a wording to one value, the last that it reads. Where "high" and "very high" have one
 * translation, this gives it the value that it has most often.
 */
final class SynonymTable {
  /** By entity and wording. */
  private final Map<List<String>, String> commonest = new HashMap<>();

  /** By wording alone, as a list of synonyms holds for any entity. */
  private final Map<String, Set<String>> taken = new HashMap<>();

  private final Set<String> contested = new LinkedHashSet<>();

  SynonymTable(Collection<Utterance> examples) {
    Map<List<String>, Map<String, Integer>> counts = new HashMap<>();
    for (Utterance example : examples) {
      for (Concept concept : example.concepts()) {
        if (concept.value() != null) {
          counts
              .computeIfAbsent(key(concept, example), key -> new LinkedHashMap<>())
              .merge(concept.value(), 1, Integer::sum);
        }
      }
    }
    counts.forEach(
        (key, uses) -> {
          String value = Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
          commonest.put(key, value);
          taken.computeIfAbsent(key.get(1), words -> new HashSet<>()).add(value);
        });
  }

  /** The example with the values that its wordings have in the table. */
  Utterance settled(Utterance example) {
    List<Concept> concepts = new ArrayList<>();
    for (Concept concept : example.concepts()) {
      String value = commonest.get(key(concept, example));
      boolean differs = concept.value() != null && value != null && !value.equals(concept.value());
      if (differs) {
        contested.add(concept.span().in(example.text()));
      }
      concepts.add(differs ? concept.withValue(value) : concept);
    }
    return example.withConcepts(concepts);
  }

  /** Gives a wording this value, unless it has another. */
  boolean claim(String words, String value) {
    boolean isFree =
        taken.computeIfAbsent(words.toLowerCase(Locale.ROOT), key -> Set.of(value)).contains(value);
    if (!isFree) {
      contested.add(words);
    }
    return isFree;
  }

  /** The wordings that were denied a value. */
  List<String> contested() {
    return List.copyOf(contested);
  }

  private static List<String> key(Concept concept, Utterance example) {
    return List.of(concept.attribute(), concept.span().in(example.text()).toLowerCase(Locale.ROOT));
  }
}
