package org.sluport.corpora.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluport.corpora.Span;

/**
 * A sentence of a response, or the words of a value, for a machine to translate.
 *
 * @param placeholders what has to be copied, in order
 */
public record Phrase(String text, List<Span> placeholders) {
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\$?\\{++[^{}]*+\\}++" // {amount}
              + "|\\$sys\\.func\\.\\w++\\(.*\\)"
              + "|(?<![\\w.+-])[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++" // mail addresses
              + "|(?<![^\\s\"'(])/[\\p{L}_]\\w*+" // /restart
              + "|@[\\p{L}_][\\w.-]*+:[\\w-]++" // @sys.number:steps
              + "|(?<!\\w):[a-z+][a-z0-9_+-]*+:" // :wave:
              + "|[$#@][\\p{L}_][\\w-]*+(?:\\.[\\w-]++)*+" // $date, #context.date
              + "|(?<=\\])\\([^()\\s]*+\\)|(?:https?://|\\bwww\\.)\\S*[\\w/]" // links
              + "|`[^`]*+`|&#?\\w++;|%[sd]\\b|(?<!\\S)[:;]-?[()DP](?!\\S)",
          Pattern.UNICODE_CHARACTER_CLASS);

  /**
   * SSML that is tied to its very words; tags and line ends, whose order no translator may change;
   * and the gaps between sentences.
   */
  private static final Pattern BREAK =
      Pattern.compile(
          "<(?:phoneme|sub|lang|say-as(?=[^<>]*(?:spell-out|characters))) [^<>]*+>[^<>]*+"
              + "|</?[A-Za-z][^<>]*+>|\\n(?: *+[-*] )?|(?<=[.!?])\\s++(?=[\\p{Lu}¿¡])|(?<=[。！？])");

  private static final Pattern MARKUP = Pattern.compile("[^{}<>&$*\\[\\]]");

  private static final Pattern EMPHASIS = Pattern.compile("\\*\\* *+([^*]*[^*\\s]) *+\\*\\*");

  /** Translators take the stars of Markdown for words, and a blank inside them undoes it. */
  static String withTightEmphasis(String translation) {
    return EMPHASIS.matcher(translation).replaceAll("**$1**");
  }

  static Phrase of(String text) {
    return new Phrase(
        text,
        PLACEHOLDER
            .matcher(text)
            .results()
            .map(found -> new Span(found.start(), found.end()))
            .toList());
  }

  /** Where the phrases of a response lie. What is between them has no words to translate. */
  static List<Span> in(String response) {
    List<Span> placeholders = of(response).placeholders();
    List<Span> phrases = new ArrayList<>();
    int start = 0;
    for (Matcher gap = BREAK.matcher(response); gap.find(); ) {
      int at = gap.start();
      if (placeholders.stream().noneMatch(span -> span.start() < at && at < span.end())) {
        addIfWorded(response, start, at, phrases);
        start = gap.end();
      }
    }
    addIfWorded(response, start, response.length(), phrases);
    return phrases;
  }

  /** Whether a translation has the same placeholders, and no markup of its own. */
  boolean isKeptBy(String translation) {
    return !translation.isBlank() && fixedParts().equals(of(translation).fixedParts());
  }

  /**
   * A person may leave a variable out or change a link, but a new variable has nothing to fill it.
   */
  boolean hasVariablesOf(String translation) {
    return variables().containsAll(of(translation).variables());
  }

  private List<String> variables() {
    return placeholders.stream()
        .map(span -> span.in(text))
        .filter(part -> "{$#".indexOf(part.charAt(0)) >= 0)
        .toList();
  }

  private List<String> fixedParts() {
    return Stream.concat(
            placeholders.stream().map(span -> span.in(text)),
            MARKUP.matcher(text).replaceAll("").chars().mapToObj(Character::toString))
        .sorted()
        .toList();
  }

  private static void addIfWorded(String response, int start, int end, List<Span> phrases) {
    String part = response.substring(start, end);
    if (PLACEHOLDER.matcher(part).replaceAll("").codePoints().anyMatch(Character::isLetter)) {
      int from = end - part.stripLeading().length();
      phrases.add(new Span(from, from + part.strip().length()));
    }
  }
}
