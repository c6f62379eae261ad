package org.sluport.translate.decode;

import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.translate.align.Links;
import org.sluport.translate.lm.LanguageModel;
import org.sluport.translate.phrase.PhrasePair;

/** Turns phrase pairs into options under one set of weights. Thread-safe. */
final class OptionMaker {
  private static final int CACHE_SIZE = 1 << 15;
  private static final int RARE_COUNT = 3;

  private final ModelParts parts;
  private final FeatureLayout layout;
  private final double[] weights;
  private final int mostTranslations;
  private final UnknownWords unknownWords;
  private final Tokenizer tokenizer;

  /** By {@link Phrase}, or by an unknown word's form and spelling. */
  private final Map<Object, Option[]> cache = new ConcurrentHashMap<>();

  private record Phrase(int table, int number) {}

  OptionMaker(ModelParts parts, double[] weights, int mostTranslations, UnknownWords unknownWords) {
    this.parts = parts;
    this.weights = weights;
    this.mostTranslations = mostTranslations;
    this.unknownWords = unknownWords;
    layout = new FeatureLayout(parts);
    tokenizer = new Tokenizer(parts.target());
  }

  /** The options of a table's phrase, the most promising first. */
  Option[] ofPhrase(int table, int phrase, LanguageModel.Scorer[] scorers) {
    return cached(
        new Phrase(table, phrase),
        () -> {
          List<Option> options = new ArrayList<>();
          List<PhrasePair> pairs = parts.tables().get(table).table().translations(phrase);
          for (PhrasePair pair : pairs) {
            options.add(option(pair, null, tableFeatures(table, pair), scorers));
          }
          if (table == 0 && isRareWord(pairs)) {
            addGuesses(pairs.get(0).source().get(0), null, options, scorers);
          }
          return options;
        });
  }

  /** A copy of the word in the user's spelling, and any guesses. */
  Option[] ofUnknown(String form, String spelling, LanguageModel.Scorer[] scorers) {
    return cached(List.of(form, spelling), () -> copyAndGuesses(form, spelling, scorers));
  }

  /** A full cache starts again, which costs little as the common phrases soon return. */
  private Option[] cached(Object key, Supplier<List<Option>> maker) {
    Option[] options = cache.get(key);
    if (options == null) {
      options = best(maker.get(), mostTranslations);
      if (cache.size() >= CACHE_SIZE) {
        cache.clear();
      }
      cache.put(key, options);
    }
    return options;
  }

  private List<Option> copyAndGuesses(
      String form, String spelling, LanguageModel.Scorer[] scorers) {
    List<Option> options = new ArrayList<>();
    float[] copied = new float[weights.length];
    copied[FeatureLayout.COPIED] = 1;
    TokenizedText copy =
        new TokenizedText(spelling, List.of(new Token(new Span(0, spelling.length()), form)));
    options.add(verbatim(List.of(form), copy, copied, scorers));
    addGuesses(form, copy, options, scorers);
    return options;
  }

  Option[] ofForced(List<String> source, String text, LanguageModel.Scorer[] scorers) {
    return new Option[] {
      verbatim(source, tokenizer.tokenize(text), new float[weights.length], scorers)
    };
  }

  static Option[] best(List<Option> options, int count) {
    options.sort((one, other) -> Double.compare(other.estimate, one.estimate));
    return options.subList(0, Math.min(count, options.size())).toArray(Option.NONE);
  }

  /** A guess that the word stays as it is keeps the spelling of {@code copy}. */
  private void addGuesses(
      String form,
      @Nullable TokenizedText copy,
      List<Option> options,
      LanguageModel.Scorer[] scorers) {
    for (UnknownWords.Guess guess : unknownWords.guesses(form)) {
      float[] features = tableFeatures(0, guess.pair());
      features[FeatureLayout.GUESSED] = 1;
      features[FeatureLayout.GUESS_DOUBT] = (float) guess.doubt();
      boolean stays = guess.pair().target().equals(List.of(form));
      options.add(option(guess.pair(), stays ? copy : null, features, scorers));
    }
  }

  /** Whether the pairs are those of one word, and rest on too few occurrences to be trusted. */
  private boolean isRareWord(List<PhrasePair> pairs) {
    int rarity = parts.tables().get(0).table().scoreNames().indexOf("rarity");
    if (rarity < 0 || pairs.isEmpty() || pairs.get(0).source().size() > 1) {
      return false;
    }
    // A word that translates as itself is a name.
    if (pairs.get(0).target().equals(pairs.get(0).source())) {
      return false;
    }
    // A pair's rarity is minus one over its count.
    return pairs.stream().mapToDouble(pair -> Math.rint(-1 / pair.scores().getFloat(rarity))).sum()
        <= RARE_COUNT;
  }

  /** Links run along the diagonal, and reach every word of both sides. */
  private Option verbatim(
      List<String> source, TokenizedText text, float[] features, LanguageModel.Scorer[] scorers) {
    Links.Builder links = new Links.Builder();
    long longer = text.size() == 0 ? 0 : Math.max(source.size(), text.size());
    for (int step = 0; step < Math.min(longer, Links.POSITION_LIMIT); step++) {
      links.add(
          (int) ((long) step * source.size() / longer), (int) ((long) step * text.size() / longer));
    }
    PhrasePair pair =
        new PhrasePair(source, text.forms(), links.build(), FloatList.of(), FloatList.of());
    return option(pair, text, features, scorers);
  }

  private float[] tableFeatures(int table, PhrasePair pair) {
    float[] features = new float[weights.length];
    features[layout.table(table)] = 1;
    pair.scores().getElements(0, features, layout.table(table) + 1, pair.scores().size());
    return features;
  }

  private Option option(
      PhrasePair pair,
      @Nullable TokenizedText verbatim,
      float[] features,
      LanguageModel.Scorer[] scorers) {
    features[FeatureLayout.WORDS] = pair.target().size();
    int[][] modelWords = new int[scorers.length][];
    double alone = 0;
    for (int index = 0; index < scorers.length; index++) {
      NamedLanguageModel named = parts.languageModels().get(index);
      List<String> tokens = named.view().tokens(pair.source(), pair.target(), pair.links());
      int feature = FeatureLayout.languageModel(index);
      int[] words = new int[tokens.size()];
      int state = scorers[index].noContext();
      for (int at = 0; at < words.length; at++) {
        words[at] = named.model().word(tokens.get(at));
        features[feature + 1] += words[at] == named.model().unknownWord() ? 1 : 0;
        alone += weights[feature] * FeatureLayout.LN_10 * scorers[index].score(state, words[at]);
        state = scorers[index].nextState();
      }
      modelWords[index] = words;
    }
    double score = 0;
    for (int feature = 0; feature < features.length; feature++) {
      score += weights[feature] * features[feature];
    }
    return new Option(pair, verbatim, features, modelWords, score, score + alone);
  }
}
