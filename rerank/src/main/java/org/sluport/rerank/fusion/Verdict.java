package org.sluport.rerank.fusion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.Chunk;
import org.sluport.learn.Prediction;
import org.sluport.metrics.understanding.Edits;
import org.sluport.rerank.Shares;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.translate.Scores;

/** A pool's readings with their probabilities, in the order of their risk. */
final class Verdict {
  /** A reading with less of the probability is neither chosen nor feared. */
  private static final double NEGLIGIBLE = 0.01;

  private final Pool pool;
  private final double[] shares;

  /** The readings' positions, best first. */
  private final List<Integer> order;

  /** {@code risk} is what an expected concept error costs; at 0 the likeliest reading wins. */
  Verdict(Pool pool, Scores weights, double risk) {
    this.pool = pool;
    shares = Shares.of(pool.features().stream().mapToDouble(weights::dot).toArray());
    List<Integer> likeliest =
        IntStream.range(0, shares.length)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> -shares[index]))
            .toList();
    List<Integer> rivals =
        likeliest.stream().takeWhile(index -> shares[index] >= NEGLIGIBLE).toList();
    List<List<String>> names = pool.readings().stream().map(Reading::names).toList();
    double[] gains = shares.clone();
    for (int one : rivals) {
      for (int other : rivals) {
        gains[one] -=
            risk * shares[other] * Edits.between(names.get(other), names.get(one)).errors();
      }
    }
    order =
        Stream.concat(
                rivals.stream().sorted(Comparator.comparingDouble(index -> -gains[index])),
                likeliest.stream().skip(rivals.size()))
            .toList();
  }

  Reading best() {
    return pool.readings().get(order.get(0));
  }

  double shareOfIntent(@Nullable String intent) {
    return shareOf(reading -> Objects.equals(reading.intent(), intent));
  }

  double shareOf(Chunk chunk) {
    return shareOf(reading -> reading.chunks().contains(chunk));
  }

  private double shareOf(Predicate<Reading> claim) {
    double sum = 0;
    for (int index = 0; index < shares.length; index++) {
      sum += claim.test(pool.readings().get(index)) ? shares[index] : 0;
    }
    return Math.min(1, sum);
  }

  List<Parse> parses(int count, FusionWeights weights) {
    return order.stream().limit(count).map(index -> parse(index, weights)).toList();
  }

  private Parse parse(int index, FusionWeights weights) {
    Reading reading = pool.readings().get(index);
    String intent = reading.intent();
    List<FoundConcept> concepts = new ArrayList<>();
    for (Chunk chunk : reading.chunks()) {
      FoundConcept found = pool.concept(chunk);
      concepts.add(
          new FoundConcept(
              found.concept(), weights.concepts.confidence(shareOf(chunk)), found.sourceValue()));
    }
    return new Parse(
        pool.text(),
        intent == null
            ? null
            : new Prediction(intent, weights.intents.confidence(shareOfIntent(intent))),
        concepts,
        Math.log(Math.max(shares[index], Double.MIN_NORMAL)),
        pool.translation());
  }
}
