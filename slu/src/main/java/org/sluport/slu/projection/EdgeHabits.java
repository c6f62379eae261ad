package org.sluport.slu.projection;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Classifier;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.Features;
import org.sluport.learn.LabelledVector;
import org.sluport.learn.Prediction;
import org.sluport.learn.SgdSettings;
import org.sluport.learn.SoftmaxTrainer;
import org.sluport.slu.model.ConceptTagger;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.FeatureSet;

/**
 * Where the target language's speakers start and end a concept, against where projection does. A
 * classifier learns which words people have added at an edge, or taken away.
 */
public final class EdgeHabits {
  private static final int FARTHEST_MOVE = 4;
  private static final String MADE = "made";

  /** With fewer concepts to learn from, one person's slip would pass for a habit. */
  private static final int FEWEST_CASES = 30;

  private static final double LEAST_PROBABILITY = 0.5;
  private static final SgdSettings TRAINING = new SgdSettings(10, 0.5, 0.3);

  /** One edge of a chunk, shifted by some tokens: away from the chunk, or into it if negative. */
  private record Move(TokenizedText tokens, Chunk chunk, boolean atStart, int outward) {
    static Stream<Move> all(TokenizedText tokens, Chunk chunk, boolean atStart) {
      int room = atStart ? chunk.range().from() : tokens.size() - chunk.range().to();
      return IntStream.rangeClosed(
              -Math.min(FARTHEST_MOVE, chunk.range().length() - 1), Math.min(FARTHEST_MOVE, room))
          .filter(outward -> outward != 0)
          .mapToObj(outward -> new Move(tokens, chunk, atStart, outward));
    }

    int edge() {
      return atStart ? chunk.range().from() - outward : chunk.range().to() + outward;
    }

    /** The words that change sides and those at the new edge, alone and with the concept's name. */
    FeatureVector features() {
      int old = atStart ? chunk.range().from() : chunk.range().to();
      String crossing =
          String.join(
              " ", tokens.forms(new TokenRange(Math.min(old, edge()), Math.max(old, edge()))));
      List<String> facts =
          List.of(
              Integer.toString(outward),
              crossing,
              crossing + "|" + word(edge() - 1) + "|" + word(edge()),
              word(edge() - 1),
              word(edge()),
              word(old - 1) + outward,
              word(old) + outward);
      long kind = Features.of((atStart ? "start" : "end") + Integer.signum(outward));
      FeatureVector.Builder features = new FeatureVector.Builder();
      for (int template = 0; template < facts.size(); template++) {
        long fact = Features.join(kind, template, Features.of(facts.get(template)));
        features.add(fact);
        features.add(Features.join(fact, Features.of(chunk.name())));
      }
      return features.normaliseGroup(2).build();
    }

    private String word(int token) {
      return token < 0 || token >= tokens.size() ? " " : tokens.tokens().get(token).form();
    }
  }

  private final Tokenizer tokenizer;

  private final @Nullable Classifier moves;

  private EdgeHabits(Tokenizer tokenizer, @Nullable Classifier moves) {
    this.tokenizer = tokenizer;
    this.moves = moves;
  }

  /**
   * Compares the train utterances of {@code corrected} that people have labelled with the same
   * texts in {@code projected}, or else with what a tagger learns from that.
   */
  public static EdgeHabits learn(
      List<Utterance> projected, List<Utterance> corrected, Tokenizer tokenizer, long seed) {
    List<Example> given =
        corrected.stream()
            .filter(each -> Corrections.isGiven(each) && each.partition() == Partition.TRAIN)
            .map(each -> example(each, tokenizer))
            .toList();
    if (given.stream().mapToInt(example -> example.chunks().size()).sum() < FEWEST_CASES) {
      return new EdgeHabits(tokenizer, null);
    }
    List<Example> train =
        projected.parallelStream()
            .filter(each -> each.partition() == Partition.TRAIN)
            .map(each -> example(each, tokenizer))
            .toList();
    Map<List<String>, List<Chunk>> byWords = new HashMap<>();
    train.forEach(example -> byWords.putIfAbsent(example.tokens().forms(), example.chunks()));
    List<Example> unmatched =
        given.stream().filter(example -> !byWords.containsKey(example.tokens().forms())).toList();
    if (!unmatched.isEmpty()) {
      ConceptTagger tagger =
          ConceptTagger.train(
              train, FeatureSet.DEFAULT, new CrfTrainer(CrfTrainer.DEFAULT_SETTINGS, seed));
      unmatched.forEach(
          example ->
              byWords.put(
                  example.tokens().forms(),
                  tagger.lattice(example.tokens(), example.utterance().intent()).best()));
    }
    List<LabelledVector> cases =
        given.stream()
            .flatMap(
                example -> cases(example, requireNonNull(byWords.get(example.tokens().forms()))))
            .toList();
    return new EdgeHabits(
        tokenizer, cases.isEmpty() ? null : new SoftmaxTrainer(TRAINING, seed).train(cases));
  }

  /** With the edges of projected concepts moved. What people have labelled stays. */
  public List<Utterance> correct(List<Utterance> corpus) {
    return moves == null
        ? corpus
        : corpus.parallelStream()
            .map(each -> Corrections.isGiven(each) ? each : correct(each))
            .toList();
  }

  private Utterance correct(Utterance utterance) {
    TokenizedText tokens = tokenizer.tokenize(utterance.text());
    List<Concept> concepts = new ArrayList<>(utterance.concepts());
    for (int index = 0; index < concepts.size(); index++) {
      Concept concept = concepts.get(index);
      Optional<Span> moved =
          tokens
              .range(concept.span())
              .flatMap(range -> moved(tokens, Example.chunk(concept, range)))
              .map(tokens::span);
      boolean collides =
          moved.isPresent()
              && concepts.stream()
                  .anyMatch(
                      other ->
                          other.span().overlaps(moved.get())
                              && !other.span().overlaps(concept.span()));
      if (moved.isPresent() && !collides) {
        concepts.set(index, concept.withSpan(moved.get()));
      }
    }
    return utterance.withConcepts(concepts);
  }

  private Optional<TokenRange> moved(TokenizedText tokens, Chunk chunk) {
    int from = likeliest(tokens, chunk, true).map(Move::edge).orElse(chunk.range().from());
    int to = likeliest(tokens, chunk, false).map(Move::edge).orElse(chunk.range().to());
    return from < to && !chunk.range().equals(new TokenRange(from, to))
        ? Optional.of(new TokenRange(from, to))
        : Optional.empty();
  }

  private Optional<Move> likeliest(TokenizedText tokens, Chunk chunk, boolean atStart) {
    return Move.all(tokens, chunk, atStart)
        .filter(move -> probability(move) >= LEAST_PROBABILITY)
        .max(Comparator.comparingDouble(this::probability));
  }

  private double probability(Move move) {
    Prediction likelier = requireNonNull(moves).best(move.features(), 1).get(0);
    return likelier.label().equals(MADE) ? likelier.probability() : 1 - likelier.probability();
  }

  private static Stream<LabelledVector> cases(Example given, List<Chunk> projected) {
    List<LabelledVector> cases = new ArrayList<>();
    for (Chunk before : projected) {
      List<Chunk> after =
          given.chunks().stream()
              .filter(
                  chunk ->
                      chunk.name().equals(before.name()) && chunk.range().overlaps(before.range()))
              .toList();
      if (after.size() == 1) {
        TokenRange range = after.get(0).range();
        Stream.of(true, false)
            .flatMap(atStart -> Move.all(given.tokens(), before, atStart))
            .forEach(
                move ->
                    cases.add(
                        new LabelledVector(
                            move.features(),
                            move.edge() == (move.atStart() ? range.from() : range.to())
                                ? MADE
                                : "not made")));
      }
    }
    return cases.stream();
  }

  private static Example example(Utterance utterance, Tokenizer tokenizer) {
    return Example.of(utterance, tokenizer.tokenize(utterance.text()));
  }
}
