package org.sluport.corpora.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

/**
 * Chooses, for each example of a bot, the one translation that takes its place. What a person has
 * labelled is taken as it is, whatever entities or intent it has.
 */
final class PortedExamples {
  private final Map<String, Utterance> chosen = new LinkedHashMap<>();
  private final Map<String, Set<String>> wordings = new HashMap<>();
  private final Map<String, String> byText = new HashMap<>();

  /** For each translated text, its intents and an example of each that it translates. */
  private final Map<String, Map<String, Utterance>> meanings = new LinkedHashMap<>();

  private final Set<String> moved = new HashSet<>();
  private final Map<String, Utterance> additions = new LinkedHashMap<>();
  private final Predicate<Utterance> isGiven;

  /** An example's translations have its id, and then {@code #2} and so on, best first. */
  PortedExamples(List<Utterance> source, List<Utterance> ported, Predicate<Utterance> isGiven) {
    this.isGiven = isGiven;
    ported.stream().filter(isGiven).forEach(each -> additions.put(each.id(), each));
    Map<String, List<Utterance>> byId =
        ported.stream().collect(Collectors.groupingBy(each -> each.id().split("#", 2)[0]));
    for (Utterance original : source) {
      for (Utterance translation : byId.getOrDefault(original.id(), List.of())) {
        Map<Span, Span> places = places(original, translation);
        boolean given = isGiven.test(translation);
        if (given && !Objects.equals(original.intent(), translation.intent())) {
          moved.add(original.id());
        } else if (!translation.text().isBlank()
            && (given
                || original.concepts().stream()
                    .allMatch(concept -> places.containsKey(concept.span())))) {
          additions.remove(translation.id());
          choose(original, translation, places);
          break;
        }
      }
    }
  }

  Optional<Utterance> of(String id) {
    return Optional.ofNullable(chosen.get(id));
  }

  Collection<Utterance> chosen() {
    return chosen.values();
  }

  /** The chosen translation of an example with this text. */
  Optional<String> translationOf(String text) {
    return Optional.ofNullable(byText.get(folded(text)));
  }

  /** The ids of examples that differ in wording and intent, but not in their translation. */
  List<String> conflated() {
    return meanings.values().stream()
        .map(Map::values)
        .filter(
            originals -> originals.stream().map(each -> folded(each.text())).distinct().count() > 1)
        .map(originals -> originals.stream().map(Utterance::id).collect(Collectors.joining(" = ")))
        .toList();
  }

  private static String folded(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }

  boolean isGiven(Utterance example) {
    return isGiven.test(example);
  }

  /** Whether a person has put the example's translation under another intent. */
  boolean isMoved(String id) {
    return moved.contains(id);
  }

  /** What people have labelled that takes the place of no example. */
  List<Utterance> additions() {
    return List.copyOf(additions.values());
  }

  /** What an entity with these words became in the chosen translations. */
  Set<String> wordingsOf(String words) {
    return wordings.getOrDefault(folded(words), Set.of());
  }

  private void choose(Utterance original, Utterance translation, Map<Span, Span> places) {
    List<Concept> placed =
        original.concepts().stream().filter(concept -> places.containsKey(concept.span())).toList();
    // Of several entities on the same words, projection places only one.
    Stream<Concept> twins =
        placed.stream()
            .filter(
                concept ->
                    translation.concepts().stream().noneMatch(other -> isSame(concept, other)))
            .map(concept -> concept.withSpan(requireNonNull(places.get(concept.span()))));
    chosen.put(
        original.id(),
        translation.withConcepts(Stream.concat(translation.concepts().stream(), twins).toList()));
    byText.putIfAbsent(folded(original.text()), translation.text());
    meanings
        .computeIfAbsent(folded(translation.text()), key -> new LinkedHashMap<>())
        .putIfAbsent(String.valueOf(original.intent()), original);
    for (Concept concept : placed) {
      // Two of a kind may have changed places.
      if (original.concepts().stream().filter(other -> isSame(concept, other)).count() == 1) {
        wordings
            .computeIfAbsent(
                folded(concept.span().in(original.text())), key -> new LinkedHashSet<>())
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
