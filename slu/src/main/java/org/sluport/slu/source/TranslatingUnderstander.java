package org.sluport.slu.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sluport.corpora.Language;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.LongTexts;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;

/** An understander that needs translations of the user's words. Thread-safe. */
public abstract class TranslatingUnderstander implements Understander {
  /** Bounds the n-best lists that are held at once, and still fills a service's requests. */
  private static final int BATCH = 512;

  /** Work on the text at a position, and its translations. */
  @FunctionalInterface
  public interface Work<T> {
    T apply(int index, TokenizedText said, List<Hypothesis> translations);
  }

  private final Translator translator;
  private final Tokenizer tokenizer;

  /** {@code translator} goes from {@code language} into the source language. */
  protected TranslatingUnderstander(Translator translator, Language language) {
    this.translator = translator;
    tokenizer = new Tokenizer(language);
  }

  /** How many translations it takes to give {@code count} parses. */
  protected abstract int translationsFor(int count);

  /** Up to {@code count} parses of a text that has words, and few enough to translate whole. */
  protected abstract List<Parse> parse(
      TokenizedText said, List<Hypothesis> translations, int count);

  @Override
  public final List<Parse> parse(String text, int count) {
    return parseAll(List.of(text), count).get(0);
  }

  @Override
  public final List<Parse> parseAll(List<String> texts) {
    return parseAll(texts, 1).stream().map(parses -> parses.get(0)).toList();
  }

  private List<List<Parse>> parseAll(List<String> texts, int count) {
    return mapAll(
        texts,
        translationsFor(count),
        (index, said, translations) -> parse(said, translations, count),
        List::of);
  }

  /**
   * Translates texts in batches, as a service needs them, and works on each in parallel.
   *
   * @param otherwise takes the parse of a text that is blank, or was parsed in pieces
   */
  public final <T> List<T> mapAll(
      List<String> texts, int translations, Work<T> work, Function<Parse, T> otherwise) {
    List<T> results = new ArrayList<>();
    for (int from = 0; from < texts.size(); from += BATCH) {
      List<TokenizedText> said =
          texts.subList(from, Math.min(texts.size(), from + BATCH)).parallelStream()
              .map(text -> tokenizer.tokenize(Understander.requireShort(text)))
              .toList();
      List<Segment> segments =
          said.stream()
              .map(text -> Segment.of(LongTexts.isLong(text) ? tokenizer.tokenize("") : text))
              .toList();
      List<List<Hypothesis>> lists = translator.translateAll(segments, translations);
      int first = from;
      results.addAll(
          IntStream.range(0, said.size())
              .parallel()
              .mapToObj(
                  index ->
                      segments.get(index).source().size() > 0
                          ? work.apply(first + index, said.get(index), lists.get(index))
                          : otherwise.apply(parseUntranslated(said.get(index))))
              .toList());
    }
    return results;
  }

  private Parse parseUntranslated(TokenizedText said) {
    return said.size() == 0 ? Parse.empty(said.text()) : LongTexts.parse(said, this);
  }
}
