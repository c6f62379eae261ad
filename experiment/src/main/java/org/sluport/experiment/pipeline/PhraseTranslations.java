package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.sluport.adapt.style.Marks;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.bot.Phrase;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;

/** Translates a bot's responses and values, with their placeholders copied. */
final class PhraseTranslations {
  private PhraseTranslations() {}

  /** By the phrase's text. */
  static Map<String, String> of(List<Phrase> phrases, TranslatorModel translator, Notices notices) {
    Tokenizer tokenizer = new Tokenizer(translator.input());
    List<List<Hypothesis>> lists =
        TranslatorSteps.forBot(translator, notices)
            .translateAll(
                phrases.stream()
                    .map(
                        phrase -> {
                          TokenizedText tokens = tokenizer.tokenize(phrase.text());
                          return new Segment(
                              tokens, copied(tokens, phrase.placeholders()), List.of());
                        })
                    .toList(),
                1);
    Map<String, String> translations = new TreeMap<>();
    for (int index = 0; index < phrases.size(); index++) {
      String text = phrases.get(index).text();
      translations.put(
          text,
          casedLike(
              phrases.get(index),
              new Marks(translator.output())
                  .typeset(lists.get(index).get(0).target().text().strip()),
              translator.output()));
    }
    return translations;
  }

  /** The tokens under these spans, which are in order, forced to stay as they are. */
  static List<Segment.Forced> copied(TokenizedText tokens, List<Span> spans) {
    List<TokenRange> ranges = new ArrayList<>();
    for (Span span : spans) {
      tokens
          .range(span)
          .ifPresent(
              range -> {
                TokenRange last = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1);
                if (last != null && tokens.span(last).end() >= tokens.span(range).start()) {
                  ranges.set(
                      ranges.size() - 1,
                      new TokenRange(last.from(), Math.max(last.to(), range.to())));
                } else {
                  ranges.add(range);
                }
              });
    }
    return ranges.stream()
        .map(range -> new Segment.Forced(range, tokens.span(range).in(tokens.text())))
        .toList();
  }

  /** Engines capitalise a value, and one that learnt from transcripts capitalises nothing. */
  private static String casedLike(Phrase phrase, String translation, Language language) {
    String source = phrase.text();
    Locale locale = Locale.forLanguageTag(language.tag());
    if (source.codePoints().noneMatch(Character::isUpperCase) && phrase.placeholders().isEmpty()) {
      return translation.toLowerCase(locale);
    }
    int first = translation.length() - translation.replaceFirst("^[¿¡\"«]+", "").length();
    if (first == translation.length() || !Character.isUpperCase(source.codePointAt(0))) {
      return translation;
    }
    int second = translation.offsetByCodePoints(first, 1);
    return translation.substring(0, first)
        + translation.substring(first, second).toUpperCase(locale)
        + translation.substring(second);
  }
}
