package org.sluport.corpora.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;

/** What a bot understands in one language. A platform fills it; after that it is only read. */
final class Inventory {
  /** Types whose values are names in any spelling. */
  private static final Pattern NAMING =
      Pattern.compile(
          "(?i)(?<![a-z])(?:person|artist|singer|musician|band|author|actor|surname"
              + "|(?:first|last|given|full|user|contact)[ _-]?name)s?(?![a-z])");

  /** Types whose values are names if they have a capital. */
  private static final Pattern OFTEN_NAMING =
      Pattern.compile("(?i)name|title|song|album|playlist|movie|brand|company|contact");

  private static final Pattern PLACE = Pattern.compile("(?i)city|country|place|location");

  private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  private final Map<String, Set<String>> related = new HashMap<>();
  private final Ids ids = new Ids();
  private final List<Utterance> utterances = new ArrayList<>();
  private final Set<Term> terms = new LinkedHashSet<>();
  private final Map<String, List<String>> patterns = new LinkedHashMap<>();
  private final Set<String> naming = new HashSet<>();
  private final Set<List<String>> expected = new HashSet<>();

  private final Set<String> verbatimInputs = new HashSet<>();

  /** Stands for the entity of Rasa's synonyms, which hold for any. */
  static final String ANY_ENTITY = "";

  /** Adds an example, whose id comes from {@code wording}. */
  void add(@Nullable String intent, String wording, Marked example) {
    utterances.add(
        new Utterance(ids.next(intent, wording), example.text(), intent, example.concepts()));
  }

  void addTerm(String attribute, String words, @Nullable String value) {
    if (!words.isBlank()) {
      terms.add(new Term(attribute, words.strip(), value));
    }
  }

  void addPattern(String name, String pattern) {
    patterns.computeIfAbsent(name, key -> new ArrayList<>()).add(pattern);
  }

  void addType(String attribute, String type) {
    related.computeIfAbsent(attribute, key -> new HashSet<>()).add(type);
    related.computeIfAbsent(type, key -> new HashSet<>()).add(attribute);
  }

  void addNaming(String attribute) {
    naming.add(attribute);
  }

  /** Says that these words of these entities, in pairs, are their value in any language. */
  void expect(Set<List<String>> entitiesAndWords) {
    expected.addAll(entitiesAndWords);
  }

  /** Says that the bot compares a user's whole message with this text. */
  void addVerbatimInput(String text) {
    verbatimInputs.add(text);
  }

  boolean isVerbatimInput(String text) {
    return verbatimInputs.contains(text);
  }

  /** Judges by what the entity and its type are called. */
  boolean isName(String attribute, String words) {
    String names =
        HUMP.matcher(attribute + " " + related.getOrDefault(attribute, Set.of())).replaceAll(" ");
    return naming.contains(attribute)
        || NAMING.matcher(names).find()
        || (Character.isUpperCase(words.codePointAt(0))
            && OFTEN_NAMING.matcher(names).find()
            && !PLACE.matcher(names).find());
  }

  /** Gives listed words their values, and synonyms the entities that the examples use them for. */
  Inventory resolved() {
    Map<List<String>, String> values = new HashMap<>();
    for (Term term : terms) {
      if (term.value() != null) {
        values.putIfAbsent(key(term.attribute(), term.words()), term.value());
      }
    }
    if (values.isEmpty() && expected.isEmpty()) {
      return this;
    }
    Map<String, Set<String>> attributes = new HashMap<>();
    utterances.replaceAll(
        utterance ->
            utterance.withConcepts(
                utterance.concepts().stream()
                    .map(concept -> valued(concept, concept.span().in(utterance.text()), values))
                    .toList()));
    utterances.stream()
        .flatMap(utterance -> utterance.concepts().stream())
        .filter(concept -> concept.value() != null)
        .forEach(
            concept ->
                attributes
                    .computeIfAbsent(concept.value(), key -> new TreeSet<>())
                    .add(concept.attribute()));
    for (Term term : List.copyOf(terms)) {
      if (term.attribute().equals(ANY_ENTITY)) {
        attributes
            .getOrDefault(term.value(), Set.of())
            .forEach(attribute -> addTerm(attribute, term.words(), term.value()));
      }
    }
    return this;
  }

  List<Utterance> utterances() {
    return Collections.unmodifiableList(utterances);
  }

  List<Term> terms() {
    return List.copyOf(terms);
  }

  Map<String, List<String>> patterns() {
    return Collections.unmodifiableMap(patterns);
  }

  private Concept valued(Concept concept, String words, Map<List<String>, String> values) {
    if (concept.value() != null) {
      return concept;
    }
    String listed =
        values.getOrDefault(key(concept.attribute(), words), values.get(key(ANY_ENTITY, words)));
    return concept.withValue(
        listed == null && expected.contains(List.of(concept.attribute(), words)) ? words : listed);
  }

  private static List<String> key(String attribute, String words) {
    return List.of(attribute, words.toLowerCase(Locale.ROOT));
  }
}
