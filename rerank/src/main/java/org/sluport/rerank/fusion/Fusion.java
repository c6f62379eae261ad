package org.sluport.rerank.fusion;

import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.slu.Parse;
import org.sluport.slu.source.TranslatingUnderstander;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Translator;

/** Understands by both strategies at once. Immutable and thread-safe. */
public final class Fusion extends TranslatingUnderstander {
  private final Pooling pooling;
  private final FusionWeights weights;
  private final double risk;

  /** {@code translator} goes into the source language; for {@code risk}, see the settings. */
  public Fusion(Translator translator, Pooling pooling, FusionWeights weights, double risk) {
    super(translator, pooling.target().model().language());
    this.pooling = pooling;
    this.weights = weights;
    this.risk = risk;
  }

  @Override
  protected int translationsFor(int count) {
    return pooling.source().translations();
  }

  @Override
  protected List<Parse> parse(TokenizedText said, List<Hypothesis> translations, int count) {
    return new Verdict(pooling.pool(said, translations), weights.features, risk)
        .parses(count, weights);
  }

  /** Its weights and confidences, fitted to labelled utterances that no model has learnt from. */
  public FusionWeights tune(List<Utterance> dev) {
    List<Optional<FusionTuning.Lesson>> lessons =
        mapAll(
            dev.stream().map(Utterance::text).toList(),
            translationsFor(1),
            (index, said, translations) ->
                Optional.of(
                    new FusionTuning.Lesson(pooling.pool(said, translations), dev.get(index))),
            parse -> Optional.empty());
    return new FusionTuning(lessons.stream().flatMap(Optional::stream).toList(), risk).fit(weights);
  }
}
