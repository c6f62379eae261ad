package org.sluport.rerank.fusion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Chunk;
import org.sluport.slu.FoundConcept;
import org.sluport.translate.Scores;

/**
 * The readings of one text that either strategy has proposed.
 *
 * @param features of each reading
 * @param concepts what each chunk of a reading stands for
 */
record Pool(
    String text,
    String translation,
    List<Reading> readings,
    List<Scores> features,
    Map<Chunk, FoundConcept> concepts) {
  FoundConcept concept(Chunk chunk) {
    return requireNonNull(concepts.get(chunk));
  }

  Utterance labels(Reading reading) {
    return new Utterance(
        "",
        text,
        reading.intent(),
        reading.chunks().stream().map(chunk -> concept(chunk).concept()).toList());
  }
}
