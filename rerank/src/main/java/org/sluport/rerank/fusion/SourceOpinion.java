package org.sluport.rerank.fusion;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.Prediction;
import org.sluport.rerank.Shares;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.translate.Hypothesis;

/** What the translations of one text make of it, each by its share. For use by one thread. */
final class SourceOpinion {
  private static final int INTENTS_PER_TRANSLATION = 6;
  private static final int TAGGINGS_PER_TRANSLATION = 3;

  /** A tagging with less of the vote is not worth carrying back. */
  private static final double LEAST_SHARE = 0.01;

  /** The vote on the concepts, given an intent. */
  static final class Vote {
    final Map<List<Chunk>, Double> chunkings = new LinkedHashMap<>();
    final Map<List<String>, Double> nameSets = new HashMap<>();
    final Map<Chunk, Double> chunks = new HashMap<>();
  }

  private final SluModel model;
  private final TokenizedText said;
  private final List<Hypothesis> translations;
  private final List<UnaryOperator<Parse>> carriers;
  private final double[] shares;
  private final Map<String, Double> intents = new LinkedHashMap<>();
  private final Map<Chunk, FoundConcept> concepts = new HashMap<>();

  SourceOpinion(SourceSide side, TokenizedText said, List<Hypothesis> hypotheses) {
    model = side.model();
    this.said = said;
    List<ParsedTranslation> ranked =
        side.ranker().rank(hypotheses, side.translations()).stream()
            .limit(side.translations())
            .toList();
    translations = ranked.stream().map(ParsedTranslation::hypothesis).toList();
    carriers = translations.stream().map(each -> side.backProjection().from(each, said)).toList();
    shares = Shares.of(ranked.stream().mapToDouble(ParsedTranslation::score).toArray());
    for (int rank = 0; rank < shares.length && shares[rank] >= LEAST_SHARE; rank++) {
      for (Prediction intent :
          model.intents(translations.get(rank).target(), INTENTS_PER_TRANSLATION)) {
        intents.merge(intent.label(), shares[rank] * intent.probability(), Double::sum);
      }
    }
  }

  String bestTranslation() {
    return translations.get(0).target().text();
  }

  Map<String, Double> intents() {
    return intents;
  }

  /** Each chunk that a vote has had, as the best translation with it has it. */
  Map<Chunk, FoundConcept> concepts() {
    return concepts;
  }

  Vote voteGiven(@Nullable String intent) {
    Vote vote = new Vote();
    Prediction given = intent == null ? null : new Prediction(intent, 1);
    for (int rank = 0; rank < shares.length && shares[rank] >= LEAST_SHARE; rank++) {
      for (Parse parse :
          model.parseAs(given, translations.get(rank).target(), TAGGINGS_PER_TRANSLATION)) {
        double share = shares[rank] * Math.exp(parse.logProbability());
        if (share >= LEAST_SHARE) {
          Reading reading = new Reading(intent, chunks(carriers.get(rank).apply(parse)));
          vote.chunkings.merge(reading.chunks(), share, Double::sum);
          vote.nameSets.merge(reading.nameSet(), share, Double::sum);
          reading.chunks().forEach(chunk -> vote.chunks.merge(chunk, share, Double::sum));
        }
      }
    }
    return vote;
  }

  private List<Chunk> chunks(Parse carried) {
    List<Chunk> chunks = Example.of(carried.meaning(), said).chunks();
    for (FoundConcept found : carried.concepts()) {
      said.range(found.concept().span())
          .ifPresent(range -> concepts.putIfAbsent(Example.chunk(found.concept(), range), found));
    }
    return chunks;
  }
}
