package org.sluport.adapt.entity;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.NumberSpelling;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;

/** Turns a language's whole numbers from words into digits and back. Thread-safe. */
public final class NumberWords {
  /** A number in a text; {@code digits} keeps any leading zeros. */
  public record Found(TokenRange range, String digits) {}

  /** So many numbers in a row are a dictated number, in which no word is an article or a verb. */
  private static final int DICTATION = 3;

  private final NumberSpelling spelling;
  private final Tokenizer tokenizer;
  private final Usage usage;
  private volatile @Nullable NumberLexicon lexicon;

  private NumberWords(Language language, NumberSpelling spelling) {
    this.spelling = spelling;
    tokenizer = new Tokenizer(language);
    usage = Usage.of(language);
  }

  /** Empty if ICU does not spell out the language's numbers. */
  public static Optional<NumberWords> of(Language language) {
    return NumberSpelling.of(language).map(spelling -> new NumberWords(language, spelling));
  }

  /** The text with its number words in digits, and all else as it was. */
  public String toDigits(String text) {
    TokenizedText tokens = tokenizer.tokenize(text);
    return replace(tokens, inWords(tokens), digits -> digits);
  }

  /** The text with its whole numbers in words, and all else as it was. */
  public String toWords(String text) {
    TokenizedText tokens = tokenizer.tokenize(text);
    return replace(tokens, inDigits(tokens), this::spell);
  }

  /** The words for some digits: one by one if they start with a zero or are too many. */
  public String spell(String digits) {
    return spelling.spell(digits);
  }

  /** The whole numbers that are written in digits and are no part of a code, time or date. */
  public static List<Found> inDigits(TokenizedText text) {
    List<Found> found = new ArrayList<>();
    for (int at = 0; at < text.size(); at++) {
      String form = Tokens.form(text, at);
      if (!Tokens.isWord(text, at) && form.chars().allMatch(c -> c >= '0' && c <= '9')) {
        found.add(new Found(new TokenRange(at, at + 1), form));
      }
    }
    found.removeIf(number -> !Tokens.standsAlone(text, number.range));
    return found;
  }

  /**
   * The numbers that are spelt out, in order, without words that more likely mean another thing.
   */
  public List<Found> inWords(TokenizedText text) {
    List<Found> candidates = candidates(text);
    List<Found> found = new ArrayList<>();
    for (int first = 0; first < candidates.size(); ) {
      int last = first;
      while (last + 1 < candidates.size()
          && candidates.get(last + 1).range.from() == candidates.get(last).range.to()) {
        last++;
      }
      List<Found> run = candidates.subList(first, last + 1);
      boolean certain = (run.size() >= DICTATION) || (run.size() == 1 && text.size() == 1);
      run.stream().filter(number -> certain || !isDoubtful(text, number)).forEach(found::add);
      first = last + 1;
    }
    return found;
  }

  /** Whether the word, taken alone, can be a number or a part of one. */
  boolean isNumberWord(String form) {
    NumberReading reading = new NumberReading(lexicon(), tokenizer.tokenize(form), 0);
    // Of the forms of one, those that nobody counts with are articles.
    return reading.value() == 1
        ? form.equals(spell("1"))
        : reading.value() >= 0 || reading.otherEnd(false) > 0;
  }

  private List<Found> candidates(TokenizedText text) {
    List<Found> candidates = new ArrayList<>();
    NumberLexicon words = lexicon();
    for (int at = 0; at < text.size(); ) {
      if (!Tokens.isWord(text, at)) {
        at++;
        continue;
      }
      NumberReading reading = new NumberReading(words, text, at);
      int otherEnd = reading.otherEnd(usage.suffixes());
      if (reading.value() >= 0 && reading.end() >= otherEnd) {
        TokenRange range = new TokenRange(at, reading.end());
        if (Tokens.standsAlone(text, range)) {
          candidates.add(new Found(range, Long.toString(reading.value())));
        }
      }
      at = Math.max(at + 1, Math.max(reading.end(), otherEnd));
    }
    return candidates;
  }

  private boolean isDoubtful(TokenizedText text, Found number) {
    int at = number.range.from();
    if (number.range.length() > 1) {
      return false;
    }
    boolean homograph =
        number.digits.equals("1") || usage.homographs().contains(Tokens.form(text, at));
    boolean afterDigits =
        number.digits.endsWith("000") && Tokens.form(text, at - 1).matches("[\\d.,]*\\d");
    return afterDigits
        || usage.isInIdiom(text, at)
        || (homograph && !usage.cues().contains(Tokens.form(text, at - 1)));
  }

  private NumberLexicon lexicon() {
    NumberLexicon built = lexicon;
    return built != null ? built : buildLexicon();
  }

  private synchronized NumberLexicon buildLexicon() {
    if (lexicon == null) {
      lexicon = new NumberLexicon(spelling.rules(), tokenizer);
    }
    return lexicon;
  }

  private static String replace(
      TokenizedText text, List<Found> numbers, UnaryOperator<String> writer) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Found number : numbers) {
      Span span = text.span(number.range);
      result.append(text.text(), copied, span.start()).append(writer.apply(number.digits));
      copied = span.end();
    }
    return result.append(text.text(), copied, text.text().length()).toString();
  }
}
