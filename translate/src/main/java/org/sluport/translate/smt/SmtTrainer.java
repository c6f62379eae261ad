package org.sluport.translate.smt;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sluport.corpora.Language;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.decode.ModelParts;
import org.sluport.translate.decode.NamedLanguageModel;
import org.sluport.translate.decode.NamedTable;
import org.sluport.translate.decode.Spacing;
import org.sluport.translate.decode.UnknownWords;
import org.sluport.translate.decode.View;
import org.sluport.translate.lm.KneserNeyTrainer;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.lm.TrainingText;
import org.sluport.translate.phrase.AlignedPair;
import org.sluport.translate.phrase.PhraseTable;
import org.sluport.translate.phrase.PhraseTrainer;
import org.sluport.translate.tune.Tuner;
import org.sluport.translate.tune.TuningMetric;

/** Trains a phrase-based system from aligned pairs and, as a separate step, tunes its weights. */
public final class SmtTrainer {
  private static final String BILINGUAL_MODEL = "bilingual_lm";

  private final SmtSettings settings;
  private final long seed;

  public SmtTrainer(SmtSettings settings, long seed) {
    this.settings = settings;
    this.seed = seed;
  }

  /** A system that translates into {@code target}, with the default weights. */
  public SmtModel train(List<AlignedPair> pairs, Language target) {
    return train(pairs, List.of(), target);
  }

  /**
   * The same, from pairs of the domain and {@code general} ones, of which fewer phrases are kept.
   */
  public SmtModel train(List<AlignedPair> own, List<AlignedPair> general, Language target) {
    PhraseTable table = new PhraseTrainer(settings.phrases()).train(own, general);
    List<AlignedPair> pairs = Stream.concat(own.stream(), general.stream()).toList();
    List<NamedLanguageModel> models = new ArrayList<>();
    models.add(languageModel(SmtModel.LANGUAGE_MODEL, View.WORDS, settings.order(), pairs));
    if (settings.bilingualOrder() > 0) {
      models.add(
          languageModel(BILINGUAL_MODEL, View.LINKED_WORDS, settings.bilingualOrder(), pairs));
    }
    Spacing spacing = Spacing.learn(pairs.stream().map(AlignedPair::target).toList());
    ModelParts parts =
        new ModelParts(List.of(new NamedTable(SmtModel.TABLE, table)), models, spacing, target);
    return new SmtModel(parts, Scores.NONE, settings.search(), settings.guesses());
  }

  /** The model with weights fitted on segments that it was not trained on; there may be none. */
  public SmtModel tune(SmtModel model, List<Segment> segments, TuningMetric metric) {
    // Guesses do not depend on the weights, and each costs a pass over the vocabulary.
    UnknownWords guesser = model.unknownWords();
    Map<String, List<UnknownWords.Guess>> guesses = new ConcurrentHashMap<>();
    UnknownWords remembered = form -> guesses.computeIfAbsent(form, guesser::guesses);
    return model.withWeights(
        new Tuner(settings.tuning(), seed)
            .tune(
                weights -> model.withWeights(weights).translator(remembered),
                model.weights(),
                segments,
                metric));
  }

  private static NamedLanguageModel languageModel(
      String name, View view, int order, List<AlignedPair> pairs) {
    TrainingText text = new TrainingText();
    for (AlignedPair pair : pairs) {
      text.add(view.tokens(pair.source().forms(), pair.target().forms(), pair.links()));
    }
    return new NamedLanguageModel(
        name, NgramModel.of(KneserNeyTrainer.forDecoder(order).estimate(text)), view);
  }
}
