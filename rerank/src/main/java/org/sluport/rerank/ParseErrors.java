package org.sluport.rerank;

import java.util.List;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;
import org.sluport.metrics.understanding.Accuracy;
import org.sluport.metrics.understanding.Edits;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.Candidate;

/** What tuning counts against a parse: its concept errors, and two more if it is not right. */
public enum ParseErrors {
  /** A parse is right if its intent is; for labels on other words than the reference's. */
  OF_NAMES(Accuracy.INTENT),
  /** A parse is right if it matches exactly. */
  OF_SPANS(Accuracy.EXACT_MATCH);

  private static final int WRONG_PARSE = 2;

  private final Accuracy accuracy;

  ParseErrors(Accuracy accuracy) {
    this.accuracy = accuracy;
  }

  /** The edit distance between the concepts' names. */
  public static int conceptErrors(Utterance reference, Utterance hypothesis) {
    return (int) Edits.between(names(reference), names(hypothesis)).errors();
  }

  public Candidate candidate(Scores features, Utterance reference, Utterance hypothesis) {
    int[] rightAndAll = accuracy.count(reference, hypothesis);
    int wrong = rightAndAll[1] - rightAndAll[0];
    return Candidate.of(
        features, new int[] {conceptErrors(reference, hypothesis) + WRONG_PARSE * wrong});
  }

  private static List<String> names(Utterance utterance) {
    return utterance.concepts().stream().map(Concept::attribute).toList();
  }
}
