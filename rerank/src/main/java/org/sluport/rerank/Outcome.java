package org.sluport.rerank;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.sluport.corpora.Utterance;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.translate.Hypothesis;

/**
 * What re-ranking made of one n-best list.
 *
 * @param first the engine's own choice
 * @param oracle the translation with the fewest concept errors, which no ranker can beat
 */
public record Outcome(ParsedTranslation first, ParsedTranslation chosen, ParsedTranslation oracle) {
  /** Of a list of one. */
  public static Outcome of(ParsedTranslation only) {
    return new Outcome(only, only, only);
  }

  /** The oracle chooses from the whole list, pruned or not, by the labels of {@code reference}. */
  public static Outcome of(List<Hypothesis> hypotheses, Reranker reranker, Utterance reference) {
    List<ParsedTranslation> ranked = reranker.rank(hypotheses, 1);
    IdentityHashMap<Hypothesis, ParsedTranslation> parsed = new IdentityHashMap<>();
    ranked.forEach(each -> parsed.put(each.hypothesis(), each));
    Function<Hypothesis, ParsedTranslation> parse =
        hypothesis ->
            parsed.computeIfAbsent(
                hypothesis, each -> ParsedTranslation.of(each, reranker.model()));
    ParsedTranslation oracle = ranked.get(0);
    int fewest = ParseErrors.conceptErrors(reference, oracle.parse().meaning());
    for (int rank = 0; rank < hypotheses.size() && fewest > 0; rank++) {
      ParsedTranslation other = parse.apply(hypotheses.get(rank));
      int errors = ParseErrors.conceptErrors(reference, other.parse().meaning());
      oracle = errors < fewest ? other : oracle;
      fewest = Math.min(fewest, errors);
    }
    return new Outcome(parse.apply(hypotheses.get(0)), ranked.get(0), oracle);
  }
}
