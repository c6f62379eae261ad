package org.sluport.metrics.understanding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.metrics.Resampling;

class CalibrationEvaluationTest {
  private static Utterance said(String intent, Concept... concepts) {
    return new Utterance("1", "wake me up", intent, List.of(concepts));
  }

  @Test
  void weighsEachBinsGapByItsClaims() {
    Concept time = new Concept("time", new Span(0, 4));
    Concept moved = time.withSpan(new Span(0, 7));
    List<Claims> claims =
        List.of(
            new Claims(said("alarm", time), 0.95, List.of(0.6)),
            new Claims(said("alarm", moved), 0.95, List.of(0.6)),
            new Claims(said("music"), 1, List.of()),
            new Claims(said("alarm"), 0.5, List.of()));

    CalibrationEvaluation evaluation =
        CalibrationEvaluation.of(
            Collections.nCopies(4, said("alarm", time)), claims, Resampling.DEFAULT);

    // The top bin claims 2.9 and gets 2; the middle one claims 0.5 and gets 1.
    assertThat(evaluation.score("intents").value().getAsDouble())
        .isCloseTo(100 * 1.4 / 4, within(1e-9));
    assertThat(evaluation.bins().get("concepts"))
        .containsExactly(new CalibrationEvaluation.Bin(2, 60, 50));
  }
}
