package org.sluport.experiment.results;

import java.util.List;
import org.sluport.corpora.Utterance;

/**
 * The utterances of one split.
 *
 * @param references labelled, in the language that is judged
 * @param originals the same in the source language and in the same order; none if any is unknown
 */
public record JudgedSet(List<Utterance> references, List<Utterance> originals) {
  public List<String> texts() {
    return references.stream().map(Utterance::text).toList();
  }
}
