package org.sluport.rerank.fusion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.Lattice;
import org.sluport.learn.Tagging;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.slu.FoundConcept;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;

/** Gathers the readings of a text from both sides, and has each side score them all. */
public record Pooling(TargetSide target, SourceSide source) {
  private static final int TARGET_INTENTS = 8;
  private static final int MOST_INTENTS = 4;
  private static final int TARGET_TAGGINGS = 5;

  /** How far below the best, in log probability, an intent or a tagging still gets in. */
  private static final double INTENT_MARGIN = 4;

  private static final double TAGGING_MARGIN = 6;

  /** Added to a side's probabilities, so that neither has a veto. */
  private static final double INTENT_DOUBT = 1e-3;

  private static final double VOTE_DOUBT = 1e-2;
  private static final double LEAST_LOG_PROBABILITY = -12;

  /** An intent, and what both sides say about it and given it. */
  private record Given(
      double targetIntent, double sourceIntent, Lattice lattice, SourceOpinion.Vote vote) {}

  Pool pool(TokenizedText said, List<Hypothesis> translations) {
    SourceOpinion opinion = new SourceOpinion(source, said, translations);
    Map<String, Double> own = new LinkedHashMap<>();
    target
        .model()
        .intents(said, TARGET_INTENTS)
        .forEach(intent -> own.put(intent.label(), intent.probability()));
    Map<Reading, Given> readings = new LinkedHashMap<>();
    for (String intent : likelyIntents(own, opinion.intents())) {
      Given given =
          new Given(
              logOf(own, intent),
              logOf(opinion.intents(), intent),
              target.model().lattice(said, intent),
              opinion.voteGiven(intent));
      List<Tagging> taggings = given.lattice().best(TARGET_TAGGINGS);
      for (Tagging tagging : taggings) {
        if (tagging.logProbability() >= taggings.get(0).logProbability() - TAGGING_MARGIN) {
          readings.put(new Reading(intent, tagging.chunks()), given);
        }
      }
      given
          .vote()
          .chunkings
          .keySet()
          .forEach(chunks -> readings.put(new Reading(intent, chunks), given));
    }
    List<Reading> all = List.copyOf(readings.keySet());
    return new Pool(
        said.text(),
        opinion.bestTranslation(),
        all,
        features(said.forms(), readings),
        concepts(said, all, opinion));
  }

  /** Just null if neither side knows any intent. */
  private static List<@Nullable String> likelyIntents(
      Map<String, Double> own, Map<String, Double> translated) {
    ToDoubleFunction<String> score = intent -> (logOf(own, intent) + logOf(translated, intent)) / 2;
    List<String> all =
        Stream.concat(own.keySet().stream(), translated.keySet().stream())
            .distinct()
            .sorted(Comparator.comparingDouble(score).reversed())
            .limit(MOST_INTENTS)
            .toList();
    return all.isEmpty()
        ? Collections.singletonList(null)
        : all.stream()
            .filter(
                intent ->
                    score.applyAsDouble(intent) >= score.applyAsDouble(all.get(0)) - INTENT_MARGIN)
            .toList();
  }

  private static double logOf(Map<String, Double> intents, @Nullable String intent) {
    return Math.log(intents.getOrDefault(intent, 0.0) + INTENT_DOUBT);
  }

  private List<Scores> features(List<String> words, Map<Reading, Given> readings) {
    double[] joints =
        target
            .joint()
            .logProbabilities(
                readings.keySet().stream()
                    .map(reading -> new JointSentence(reading.intent(), words, reading.chunks()))
                    .toList());
    List<Scores> features = new ArrayList<>();
    readings.forEach(
        (reading, given) -> features.add(features(words, reading, given, joints[features.size()])));
    return features;
  }

  private Scores features(List<String> words, Reading reading, Given given, double joint) {
    List<Chunk> chunks = reading.chunks();
    SourceOpinion.Vote vote = given.vote();
    StoryCounts stories = target.stories();
    return Feature.scores(
        feature ->
            switch (feature) {
              case TARGET_INTENT -> given.targetIntent();
              case SOURCE_INTENT -> given.sourceIntent();
              case TARGET_CONCEPTS ->
                  Math.max(LEAST_LOG_PROBABILITY, given.lattice().logProbability(chunks));
              case SOURCE_CONCEPTS ->
                  Math.log(vote.chunkings.getOrDefault(chunks, 0.0) + VOTE_DOUBT);
              case SOURCE_NAMES ->
                  Math.log(vote.nameSets.getOrDefault(reading.nameSet(), 0.0) + VOTE_DOUBT);
              case SOURCE_SPANS ->
                  chunks.stream().mapToDouble(chunk -> vote.chunks.getOrDefault(chunk, 0.0)).sum();
              case CONCEPT_COUNT -> chunks.size();
              case COVERED_TOKENS ->
                  chunks.stream().mapToInt(chunk -> chunk.range().length()).sum();
              case JOINT -> joint;
              case TEMPLATE -> stories.logProbability(Story.TEMPLATE, words, reading);
              case VALUES -> stories.logProbability(Story.VALUES, words, reading);
              case SPELLING -> stories.logProbability(Story.SPELLING, words, reading);
              case CONCEPT_SET -> stories.logProbability(Story.CONCEPT_SET, words, reading);
            });
  }

  /** A value comes from the target side if that has one, and else from a translation. */
  private Map<Chunk, FoundConcept> concepts(
      TokenizedText said, List<Reading> readings, SourceOpinion opinion) {
    Map<Chunk, FoundConcept> concepts = new HashMap<>();
    for (Reading reading : readings) {
      for (Chunk chunk : reading.chunks()) {
        concepts.computeIfAbsent(
            chunk,
            key -> {
              Concept own = target.model().concept(said, chunk);
              FoundConcept carried = opinion.concepts().get(chunk);
              return carried == null
                  ? new FoundConcept(own, 0, null)
                  : new FoundConcept(
                      own.value() != null ? own : own.withValue(carried.concept().value()),
                      0,
                      carried.sourceValue());
            });
      }
    }
    return concepts;
  }
}
