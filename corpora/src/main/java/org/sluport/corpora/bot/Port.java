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

/** Answers a platform's requests for translations during one port, and keeps account of them. */
final class Port {
  /** For the platforms that take no comment, in a field that describes the whole bot. */
  static final String REVIEW_NOTE = "Machine-translated by sluport: review responses.csv.";

  /** One word with a capital after a small letter, such as iPhone. */
  private static final Pattern BRAND = Pattern.compile("(?=.*\\p{Ll}\\p{Lu})\\S++");

  /** A button's payload that is for a program: an intent, JSON, an address or an identifier. */
  private static final Pattern CODE =
      Pattern.compile("(?s)[/{\\[].*+|(?=\\S*(?:[_:=/\\d]|\\p{L}\\p{Lu}|\\.\\w))\\S++");

  private final Language target;
  private final @Nullable String sourceTag;
  private final @Nullable String ownTag;
  private final Inventory source;
  private final Function<Phrase, @Nullable String> machine;
  private final PortedExamples examples;
  private final SynonymTable synonyms;
  private final Ids ids = new Ids();
  private final List<String> missing = new ArrayList<>();
  private final Map<String, List<Utterance>> additions;
  private final List<String> refused = new ArrayList<>();
  private final Set<String> untranslated = new LinkedHashSet<>();
  private final Set<String> payloads = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();
  private final ResponseSheet reviewed;
  private final Set<String> damaged = new LinkedHashSet<>();
  private final Set<ResponseSheet.Line> responses = new LinkedHashSet<>();
  private final Set<ResponseSheet.Line> values = new LinkedHashSet<>();

  Port(
      Language target,
      @Nullable String sourceTag,
      @Nullable String ownTag,
      Inventory source,
      PortedExamples examples,
      ResponseSheet reviewed,
      Function<Phrase, @Nullable String> machine) {
    this.target = target;
    this.sourceTag = sourceTag;
    this.ownTag = ownTag;
    this.source = source;
    this.machine = machine;
    this.examples = examples;
    this.reviewed = reviewed;
    synonyms = new SynonymTable(examples.chosen());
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

  /** For Rasa, where a wording can have only one value. A person's label stands. */
  Utterance withSettledValues(Utterance example) {
    return isGiven(example) ? example : synonyms.settled(example);
  }

  /** The {@link #wordings} of a Rasa synonym, without those that belong to another value. */
  List<String> synonyms(String value, List<String> sourceWords) {
    return wordings(Inventory.ANY_ENTITY, sourceWords).stream()
        .filter(words -> synonyms.claim(words, value))
        .toList();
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

  /** Records a response with a custom payload, whose words cannot be told from its code. */
  void keepPayload(String place) {
    payloads.add(place);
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
      Optional<String> correction = reviewed.correction(ResponseSheet.VALUE, attribute, words);
      Set<String> found = new LinkedHashSet<>();
      if (correction.isPresent()) {
        Stream.of(correction.get().split("\\|", -1))
            .map(RasaMarkup::oneLine)
            .filter(each -> !each.isEmpty())
            .forEach(found::add);
      } else {
        found.addAll(examples.wordingsOf(words));
        found.addAll(byMachine(source, attribute, words, machine));
      }
      if (found.isEmpty()) {
        found.add(words);
      }
      values.add(
          line(
              ResponseSheet.VALUE,
              attribute,
              words,
              String.join(" | ", found),
              correction.isPresent()));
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

  /** A person's translation of a response, or the machine's, or else the response itself. */
  String response(String place, String text) {
    if (Phrase.in(text).isEmpty()) {
      return text;
    }
    Optional<String> correction = correction(place, text);
    String result = correction.orElseGet(() -> draft(text));
    responses.add(line(ResponseSheet.RESPONSE, place, text, result, correction.isPresent()));
    return result;
  }

  /**
   * What a button sends as the user's message. Where that is an example, its translation is the one
   * text that the ported bot is sure to understand.
   */
  String input(String place, String text) {
    if (source.isVerbatimInput(text)) {
      return text;
    }
    return examples
        .translationOf(text)
        .orElseGet(() -> CODE.matcher(text.strip()).matches() ? text : response(place, text));
  }

  boolean isReviewed(String place, String response) {
    return correction(place, response).isPresent();
  }

  private Optional<String> correction(String place, String response) {
    Optional<String> correction = reviewed.correction(ResponseSheet.RESPONSE, place, response);
    if (correction.isPresent() && !Phrase.of(response).hasVariablesOf(correction.get())) {
      damaged.add(place);
      return Optional.empty();
    }
    return correction;
  }

  private static ResponseSheet.Line line(
      String kind, String place, String source, String result, boolean isReviewed) {
    String status = result.equals(source) ? ResponseSheet.KEPT : ResponseSheet.TRANSLATED;
    return new ResponseSheet.Line(
        kind, place, source, result, isReviewed ? ResponseSheet.REVIEWED : status);
  }

  /** The response itself if any part of it has no safe translation. */
  private String draft(String text) {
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
    return whole ? translated.append(text.substring(done)).toString() : text;
  }

  boolean translatedResponses() {
    return responses.stream().anyMatch(line -> line.status().equals(ResponseSheet.TRANSLATED));
  }

  void report(Notices notices) {
    notices.addCases(
        "examples left out of the bot, having no translation with all their entities", missing);
    notices.addCases(
        "intents that keep source examples, having no translated one", List.copyOf(untranslated));
    notices.addCases(
        "examples left out of the bot, which lacks their intent or an entity, or cannot hold their wording",
        Stream.concat(
                refused.stream(),
                additions.values().stream().flatMap(List::stream).map(Utterance::id))
            .toList());
    notices.addCases(
        "responses kept in the source language, listed in responses.csv",
        responses.stream()
            .filter(line -> line.status().equals(ResponseSheet.KEPT))
            .map(ResponseSheet.Line::place)
            .distinct()
            .toList());
    notices.addCases(
        "corrected responses not taken, having a placeholder that the source lacks; copy the source's",
        List.copyOf(damaged));
    notices.addCases(
        "examples of different intents with one translation; tell them apart in review.csv",
        examples.conflated());
    notices.addCases(
        "words that translate several values, and are given the commonest", synonyms.contested());
    notices.addCases(
        "responses with a custom payload, which is copied; translate any words in it",
        List.copyOf(payloads));
    notes.forEach(notices::add);
  }

  String sheet() {
    return ResponseSheet.text(Stream.concat(responses.stream(), values.stream()).toList());
  }
}
