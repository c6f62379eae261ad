package org.sluport.corpora.bot;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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

  private final Language target;
  private final @Nullable String sourceTag;
  private final @Nullable String ownTag;
  private final Inventory source;
  private final Function<Phrase, @Nullable String> machine;
  private final PortedExamples examples;
  private final Ids ids = new Ids();
  private final List<String> missing = new ArrayList<>();
  private final List<List<String>> responses = new ArrayList<>();
  private final Set<List<String>> values = new LinkedHashSet<>();

  Port(
      Language target,
      @Nullable String sourceTag,
      @Nullable String ownTag,
      Inventory source,
      List<Utterance> ported,
      Function<Phrase, @Nullable String> machine) {
    this.target = target;
    this.sourceTag = sourceTag;
    this.ownTag = ownTag;
    this.source = source;
    this.machine = machine;
    examples = new PortedExamples(source.utterances(), ported);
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
    if (found.isEmpty()) {
      missing.add(id);
    }
    return found;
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
    if (source.isName(attribute, words) || words.codePoints().noneMatch(Character::isLetter)) {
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
        "responses kept in the source language, listed in responses.csv",
        responses.stream().filter(row -> row.get(4).equals(KEPT)).map(row -> row.get(1)).toList());
  }

  String sheet() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("kind", "place", "source", "translation", "status"));
    rows.addAll(responses);
    rows.addAll(values);
    StringWriter sheet = new StringWriter();
    try {
      for (List<String> row : rows) {
        Table.writeRow(
            sheet, ',', row.stream().map(cell -> cell.strip().replaceAll("\\R", "\\\\n")).toList());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sheet.toString();
  }
}
