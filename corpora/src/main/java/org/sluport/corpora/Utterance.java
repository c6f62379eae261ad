package org.sluport.corpora;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What someone said, and what it means.
 *
 * @param id unique in its corpus; the position, from 1, where the file has no ids
 * @param concepts in text order; they may nest or overlap
 * @param metadata fields of the file that sluport carries along without reading them
 */
public record Utterance(
    String id,
    String text,
    @Nullable String intent,
    List<Concept> concepts,
    Partition partition,
    Map<String, String> metadata) {
  private static final Comparator<Concept> TEXT_ORDER = Comparator.comparing(Concept::span);

  public Utterance {
    for (Concept concept : concepts) {
      if (concept.span().end() > text.length()) {
        throw new IllegalArgumentException(concept + " lies outside \"" + text + "\"");
      }
    }
    concepts =
        concepts.size() < 2 ? List.copyOf(concepts) : concepts.stream().sorted(TEXT_ORDER).toList();
    metadata =
        metadata.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(metadata));
  }

  public Utterance(String id, String text, @Nullable String intent, List<Concept> concepts) {
    this(id, text, intent, concepts, Partition.UNASSIGNED, Map.of());
  }

  /** The utterances of a corpus, whose ids differ. */
  public static Map<String, Utterance> byId(List<Utterance> corpus) {
    return corpus.stream().collect(Collectors.toMap(Utterance::id, each -> each));
  }

  /** Whether it has an intent or a concept. */
  public boolean isLabelled() {
    return intent != null || !concepts.isEmpty();
  }

  public Utterance withId(String newId) {
    return new Utterance(newId, text, intent, concepts, partition, metadata);
  }

  public Utterance withConcepts(List<Concept> newConcepts) {
    return new Utterance(id, text, intent, newConcepts, partition, metadata);
  }

  /** Without the concepts that overlap an earlier one, for notations that cannot show them. */
  public Utterance withoutOverlaps() {
    List<Concept> kept = new ArrayList<>();
    for (Concept concept : concepts) {
      if (kept.isEmpty() || kept.get(kept.size() - 1).span().end() <= concept.span().start()) {
        kept.add(concept);
      }
    }
    return withConcepts(kept);
  }

  public Utterance withPartition(Partition newPartition) {
    return new Utterance(id, text, intent, concepts, newPartition, metadata);
  }
}
