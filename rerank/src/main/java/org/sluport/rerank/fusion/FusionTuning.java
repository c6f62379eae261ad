package org.sluport.rerank.fusion;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Chunk;
import org.sluport.rerank.ParseErrors;
import org.sluport.rerank.WeightFitting;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.Candidate;

/** Fits a fusion's weights to pools whose right labels are known, and then its confidences. */
record FusionTuning(List<Lesson> lessons, double risk) {
  record Lesson(Pool pool, Utterance reference) {
    List<Candidate> candidates() {
      return IntStream.range(0, pool.readings().size())
          .mapToObj(
              at ->
                  ParseErrors.OF_SPANS.candidate(
                      pool.features().get(at), reference, pool.labels(pool.readings().get(at))))
          .toList();
    }
  }

  FusionWeights fit(FusionWeights start) {
    List<List<Candidate>> lists = lessons.parallelStream().map(Lesson::candidates).toList();
    Scores features = WeightFitting.fit(lists, start.features);
    List<Calibration.Case> intents = new ArrayList<>();
    List<Calibration.Case> concepts = new ArrayList<>();
    for (Lesson lesson : lessons) {
      Pool pool = lesson.pool();
      Utterance reference = lesson.reference();
      Verdict verdict = new Verdict(pool, features, risk);
      Reading best = verdict.best();
      if (reference.intent() != null) {
        intents.add(
            new Calibration.Case(
                verdict.shareOfIntent(best.intent()), reference.intent().equals(best.intent())));
      }
      for (Chunk chunk : best.chunks()) {
        Concept found = pool.concept(chunk).concept();
        boolean right =
            reference.concepts().stream()
                .anyMatch(
                    wanted ->
                        wanted.attribute().equals(found.attribute())
                            && wanted.span().equals(found.span()));
        concepts.add(new Calibration.Case(verdict.shareOf(chunk), right));
      }
    }
    return new FusionWeights(
        features, start.intents.fitted(intents), start.concepts.fitted(concepts));
  }
}
