package org.sluport.corpora.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

/** Chooses, for each example of a bot, the one translation that takes its place. */
final class PortedExamples {
  private final Map<String, Utterance> chosen = new HashMap<>();
  private final Map<String, Set<String>> wordings = new HashMap<>();

  /** An example's translations have its id, and then {@code #2} and so on, best first. */
  PortedExamples(List<Utterance> source, List<Utterance> ported) {
    Map<String, List<Utterance>> byId =
        ported.stream().collect(Collectors.groupingBy(each -> each.id().split("#", 2)[0]));
    for (Utterance original : source) {
      for (Utterance translation : byId.getOrDefault(original.id(), List.of())) {
        Map<Span, Span> places = places(original, translation);
        if (!translation.text().isBlank()
            && original.concepts().stream()
                .allMatch(concept -> places.containsKey(concept.span()))) {
          choose(original, translation, places);
          break;
        }
      }
    }
  }

  Optional<Utterance> of(String id) {
    return Optional.ofNullable(chosen.get(id));
  }

  /** What an entity with these words became in the chosen translations. */
  Set<String> wordingsOf(String words) {
    return wordings.getOrDefault(words.toLowerCase(Locale.ROOT), Set.of());
  }

  private void choose(Utterance original, Utterance translation, Map<Span, Span> places) {
    // Of several entities on the same words, projection places only one.
    Stream<Concept> twins =
        original.concepts().stream()
            .filter(
                concept ->
                    translation.concepts().stream().noneMatch(other -> isSame(concept, other)))
            .map(concept -> concept.withSpan(requireNonNull(places.get(concept.span()))));
    chosen.put(
        original.id(),
        translation.withConcepts(Stream.concat(translation.concepts().stream(), twins).toList()));
    for (Concept concept : original.concepts()) {
      // Two of a kind may have changed places.
      if (original.concepts().stream().filter(other -> isSame(concept, other)).count() == 1) {
        wordings
            .computeIfAbsent(
                concept.span().in(original.text()).toLowerCase(Locale.ROOT),
                key -> new LinkedHashSet<>())
            .add(requireNonNull(places.get(concept.span())).in(translation.text()));
      }
    }
  }

  private static Map<Span, Span> places(Utterance original, Utterance translation) {
    Map<Span, Span> places = new HashMap<>();
    List<Concept> free = new ArrayList<>(translation.concepts());
    for (Concept concept : original.concepts()) {
      Optional<Concept> match = free.stream().filter(other -> isSame(concept, other)).findFirst();
      if (match.isPresent()) {
        free.remove(match.get());
        places.put(concept.span(), match.get().span());
      }
    }
    return places;
  }

  /** The port may have stated a value that was implied. */
  private static boolean isSame(Concept original, Concept other) {
    return original.attribute().equals(other.attribute())
        && Objects.equals(original.role(), other.role())
        && Objects.equals(original.group(), other.group())
        && (original.value() == null || original.value().equals(other.value()));
  }
}
