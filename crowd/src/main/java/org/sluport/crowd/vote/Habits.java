package org.sluport.crowd.vote;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.crowd.Item;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.Features;
import org.sluport.learn.Lattice;
import org.sluport.learn.SgdSettings;
import org.sluport.slu.model.ConceptTagger;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.FeatureSet;

/**
 * What the workers as a whole do with such words, as a tagger learns it from their judgments of
 * other utterances.
 */
final class Habits {
  private static final int FOLDS = 4;
  private static final SgdSettings TRAINING = new SgdSettings(4, 0.1, 0.4);

  /**
   * A word, or else one character: no dictionary says where workers will cut a text without blanks.
   */
  private static final Pattern UNIT =
      Pattern.compile(
          "[[\\p{L}\\p{N}\\p{M}]&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}]]++|\\S\\p{M}*+");

  private final List<ConceptTagger> taggers;

  Habits(List<Item> items) {
    taggers =
        IntStream.range(0, FOLDS).parallel().mapToObj(fold -> trainWithout(fold, items)).toList();
  }

  /** The probability of each concept on the item's text. */
  ToDoubleFunction<Concept> of(Item item) {
    TokenizedText units = units(item);
    if (units.size() == 0) {
      return concept -> 0;
    }
    Lattice lattice = taggers.get(foldOf(item)).lattice(units, item.intent());
    return concept ->
        units
            .range(concept.span())
            .map(range -> lattice.probability(Example.chunk(concept, range)))
            .orElse(0.0);
  }

  private static ConceptTagger trainWithout(int fold, List<Item> items) {
    List<Example> examples = new ArrayList<>();
    for (Item item : items) {
      TokenizedText units = units(item);
      if (foldOf(item) != fold && units.size() > 0) {
        item.judgments()
            .forEach(
                judgment ->
                    examples.add(
                        Example.of(
                            new Utterance(
                                item.id(), item.text(), item.intent(), judgment.concepts()),
                            units)));
      }
    }
    return ConceptTagger.train(examples, FeatureSet.DEFAULT, new CrfTrainer(TRAINING, fold));
  }

  private static int foldOf(Item item) {
    return Math.floorMod(Features.of(item.text()), FOLDS);
  }

  /** In words, or in characters where the script has no blanks. */
  static int lengthOf(String text) {
    return (int) UNIT.matcher(text).results().count();
  }

  private static TokenizedText units(Item item) {
    return new TokenizedText(
        item.text(),
        UNIT.matcher(item.text())
            .results()
            .map(
                unit ->
                    new Token(
                        new Span(unit.start(), unit.end()), unit.group().toLowerCase(Locale.ROOT)))
            .toList());
  }
}
