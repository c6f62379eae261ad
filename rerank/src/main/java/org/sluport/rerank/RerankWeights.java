package org.sluport.rerank;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Utterance;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.Candidate;

/** The weights of a {@link Reranker}. */
public final class RerankWeights {
  private RerankWeights() {}

  /**
   * The thesis's: the joint model takes the place of the language models. It stands alone if the
   * engine names none.
   *
   * @param languageModels their weights in the engine's score
   */
  public static Scores substituting(Scores languageModels) {
    Map<String, Double> weights = new LinkedHashMap<>();
    boolean alone = languageModels.names().isEmpty();
    weights.put(Reranker.TRANSLATION, alone ? 0.0 : 1.0);
    weights.put(Reranker.JOINT, alone ? 1.0 : 0.0);
    for (String name : languageModels.names()) {
      weights.put(name, -languageModels.value(name));
      weights.merge(Reranker.JOINT, languageModels.value(name), Double::sum);
    }
    return Scores.of(weights);
  }

  /** Where tuning starts, and what serves where there is nothing to tune on. */
  public static Scores usual() {
    Map<String, Double> weights = new LinkedHashMap<>();
    weights.put(Reranker.TRANSLATION, 0.4);
    weights.put(Reranker.JOINT, 0.4);
    weights.put(Reranker.PARSE, 0.4);
    weights.put(Reranker.WORDS, 0.8);
    weights.put(Reranker.CONCEPTS, 0.4);
    return Scores.of(weights);
  }

  /**
   * Fits {@code start} to lists whose right labels are those of the utterance at their position.
   */
  public static Scores fit(
      List<List<Reranker.Entry>> lists, List<Utterance> originals, Scores start) {
    List<List<Candidate>> candidates = new ArrayList<>();
    for (int index = 0; index < lists.size(); index++) {
      Utterance original = originals.get(index);
      candidates.add(
          lists.get(index).stream()
              .map(
                  entry ->
                      ParseErrors.OF_NAMES.candidate(
                          entry.features(), original, entry.translation().parse().meaning()))
              .toList());
    }
    return WeightFitting.fit(candidates, start);
  }
}
