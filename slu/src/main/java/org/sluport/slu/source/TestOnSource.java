package org.sluport.slu.source;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.slu.Parse;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Translator;

/** Translates, parses in the source language, and carries the concepts back. Thread-safe. */
public final class TestOnSource extends TranslatingUnderstander {
  private final Ranker ranker;
  private final BackProjection backProjection;

  /** {@code translator} goes from {@code language} into the language that the ranker parses. */
  public TestOnSource(
      Translator translator, Ranker ranker, BackProjection backProjection, Language language) {
    super(translator, language);
    this.ranker = ranker;
    this.backProjection = backProjection;
  }

  @Override
  protected int translationsFor(int count) {
    return Math.max(count, ranker.translations());
  }

  /** The different parses of the {@code count} best translations, in their order. */
  @Override
  protected List<Parse> parse(TokenizedText said, List<Hypothesis> translations, int count) {
    Map<Utterance, Parse> byMeaning = new LinkedHashMap<>();
    ranker.rank(translations, count).stream()
        .limit(count)
        .map(translation -> carry(translation, said))
        .forEach(parse -> byMeaning.putIfAbsent(parse.meaning(), parse));
    return List.copyOf(byMeaning.values());
  }

  /** The parse of a translation, on the words that were translated. */
  public Parse carry(ParsedTranslation translation, TokenizedText said) {
    return backProjection.from(translation.hypothesis(), said).apply(translation.parse());
  }
}
