package org.sluport.corpora.bot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.Table;

/** Answers a platform's requests for translations during one port, and keeps account of them. */
final class Port {
  /** For the platforms that take no comment, in a field that describes the whole bot. */
  static final String REVIEW_NOTE = "Machine-translated by sluport: review responses.csv.";

  private static final String TRANSLATED = "machine translation: review";
  private static final String KEPT = "not translated: kept";

  /** One word with a capital after a small letter, such as iPhone. */
  private static final Pattern BRAND = Pattern.compile("(?=.*\\p{Ll}\\p{Lu})\\S++");

  private final Language target;
  private final @Nullable String sourceTag;
  private final @Nullable String ownTag;
  private final Inventory source;
  private final Function<Phrase, @Nullable String> machine;
  private final PortedExamples examples;
  private final Ids ids = new Ids();
  private final List<String> missing = new ArrayList<>();
  private final Map<String, List<Utterance>> additions;
  private final List<String> refused = new ArrayList<>();
  private final Set<String> untranslated = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();
  private final List<List<String>> responses = new ArrayList<>();
  private final Set<List<String>> values = new LinkedHashSet<>();

  Port(
      Language target,
      @Nullable String sourceTag,
      @Nullable String ownTag,
      Inventory source,
      PortedExamples examples,
      Function<Phrase, @Nullable String> machine) {
    this.target = target;
    this.sourceTag = sourceTag;
    this.ownTag = ownTag;
    this.source = source;
    this.machine = machine;
    this.examples = examples;
    additions =
        examples.additions().stream()
            .collect(
                Collectors.groupingBy(
                    each -> Objects.requireNonNullElse(each.intent(), ""),
                    TreeMap::new,
                    Collectors.toList()));
  }

  /** Whether an intent has so few examples of its own that translations are added to them. */
  static boolean needsMore(int own, int inSource) {
    return 2 * own < inSource;
  }

  Language target() {
    return target;
  }

  @Nullable String sourceTag() {
    return sourceTag;
  }

  /** The tag under which the bot already has the target language. */
  @Nullable String ownTag() {
    return ownTag;
  }

  /** The translation of the next example, if one has all its concepts. */
  Optional<Utterance> example(@Nullable String intent, String wording) {
    String id = ids.next(intent, wording);
    Optional<Utterance> found = examples.of(id);
    if (found.isEmpty() && !examples.isMoved(id)) {
      missing.add(id);
    }
    return found;
  }

  /** What people have added to an intent or moved there. Each is handed out once. */
  List<Utterance> additions(String intent) {
    return Objects.requireNonNullElse(additions.remove(intent), List.of());
  }

  /** Whether a person has labelled it, so that it belongs in the bot however many others it has. */
  boolean isGiven(Utterance example) {
    return examples.isGiven(example);
  }

  /** Records an example that the platform cannot hold. */
  void refuse(Utterance example) {
    refused.add(example.id());
  }

  /** Records an intent that keeps its source examples, for want of any other. */
  void keep(String intent) {
    untranslated.add(intent);
  }

  /** Tells the bot's owner of something that is left to do. */
  void note(String note) {
    notes.add(note);
  }

  /** The ways to say these words of an entity: as the examples do, and as the machine does. */
  List<String> wordings(String attribute, List<String> sourceWords) {
    Set<String> all = new LinkedHashSet<>();
    for (String words : sourceWords) {
      if (words.isBlank()) {
        continue;
      }
      Set<String> found = new LinkedHashSet<>(examples.wordingsOf(words));
      found.addAll(byMachine(source, attribute, words, machine));
      if (found.isEmpty()) {
        found.add(words);
      }
      boolean kept = found.equals(Set.of(words));
      values.add(
          List.of("value", attribute, words, String.join(" | ", found), kept ? KEPT : TRANSLATED));
      all.addAll(found);
    }
    Set<String> seen = new HashSet<>();
    return all.stream().filter(words -> seen.add(words.toLowerCase(Locale.ROOT))).toList();
  }

  /** A name stays. Other words with a capital may be one, and stay beside their translation. */
  static List<String> byMachine(
      Inventory source,
      String attribute,
      String words,
      Function<Phrase, @Nullable String> machine) {
    if (source.isName(attribute, words)
        || BRAND.matcher(words).matches()
        || words.codePoints().noneMatch(Character::isLetter)) {
      return List.of(words);
    }
    String translation = machine.apply(new Phrase(words, List.of()));
    if (translation == null || translation.isBlank()) {
      return List.of();
    }
    return Character.isUpperCase(words.codePointAt(0))
        ? Stream.of(translation, words).distinct().toList()
        : List.of(translation);
  }

  /** The translation of a response, or the response itself if any part of it has no safe one. */
  String response(String place, String text) {
    List<Span> spans = Phrase.in(text);
    StringBuilder translated = new StringBuilder();
    boolean whole = true;
    int done = 0;
    for (Span span : spans) {
      Phrase phrase = Phrase.of(span.in(text));
      String translation = machine.apply(phrase);
      translation = translation == null ? null : Phrase.withTightEmphasis(translation);
      whole &= translation != null && phrase.isKeptBy(translation);
      translated.append(text, done, span.start()).append(translation);
      done = span.end();
    }
    String result = whole ? translated.append(text.substring(done)).toString() : text;
    if (!spans.isEmpty()) {
      responses.add(
          List.of("response", place, text, result, result.equals(text) ? KEPT : TRANSLATED));
    }
    return result;
  }

  boolean translatedResponses() {
    return responses.stream().anyMatch(row -> row.get(4).equals(TRANSLATED));
  }

  void report(Notices notices) {
    notices.addCases(
        "examples left out of the bot, having no translation with all their entities", missing);
    notices.addCases(
        "intents that keep source examples, having no translated one", List.copyOf(untranslated));
    notices.addCases(
        "examples left out of the bot, which lacks their intent or an entity, or cannot hold their brackets",
        Stream.concat(
                refused.stream(),
                additions.values().stream().flatMap(List::stream).map(Utterance::id))
            .toList());
    notices.addCases(
        "responses kept in the source language, listed in responses.csv",
        responses.stream()
            .filter(row -> row.get(4).equals(KEPT))
            .map(row -> row.get(1))
            .distinct()
            .toList());
    notes.forEach(notices::add);
  }

  String sheet() {
    return Table.sheet(
        ',',
        List.of("kind", "place", "source", "translation", "status"),
        Stream.concat(responses.stream(), values.stream())
            .map(row -> row.stream().map(cell -> cell.strip().replaceAll("\\R", "\\\\n")).toList())
            .toList());
  }
}
