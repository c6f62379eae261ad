package org.sluport.slu.projection;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Choice;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.Ranker;
import org.sluport.learn.RankerTrainer;
import org.sluport.learn.SgdSettings;
import org.sluport.slu.MachineRank;
import org.sluport.slu.model.ConceptTagger;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.FeatureSet;

/**
 * Where the target language's speakers start and end a concept, against where projection does. A
 * ranker learns from their labels which nearby place each edge goes to. Immutable and thread-safe.
 */
public final class EdgeHabits {
  /** Moves nothing. */
  public static final EdgeHabits NONE = new EdgeHabits(null);

  /** With fewer concepts to learn from, one person's slip would pass for a habit. */
  private static final int FEWEST_CASES = 30;

  private static final SgdSettings TRAINING = new SgdSettings(6, 0.1, 0.3);

  /** Enough utterances to tell how many of the corpus's edges should move. */
  private static final int SURVEYED = 4000;

  /** For labels that are all corrections, whose ranker also overrates how common mistakes are. */
  private static final double CAUTION_EXPONENT = 1.75;

  /** {@code caution} multiplies the odds that an edge stays. */
  private record Learnt(WordUsage usage, Ranker ranker, double caution) {}

  private record Case(String utteranceId, Choice choice, boolean moves) {}

  private final @Nullable Learnt learnt;

  private EdgeHabits(@Nullable Learnt learnt) {
    this.learnt = learnt;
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
      return NONE;
    }
    List<Example> train =
        projected.parallelStream()
            .filter(each -> each.partition() == Partition.TRAIN && !MachineRank.isSample(each))
            .map(each -> example(each, tokenizer))
            .toList();
    WordUsage usage =
        WordUsage.of(
            train.stream().filter(each -> !MachineRank.isAlternative(each.utterance())).toList());
    Map<List<String>, Example> byWords = new HashMap<>();
    train.forEach(example -> byWords.putIfAbsent(example.tokens().forms(), example));
    List<Case> cases = new ArrayList<>();
    List<Example> unmatched = new ArrayList<>();
    for (Example label : given) {
      Example twin = byWords.get(label.tokens().forms());
      if (twin == null) {
        unmatched.add(label);
      } else {
        addCases(label, twin.chunks(), usage.without(twin), cases);
      }
    }
    if (!unmatched.isEmpty()) {
      ConceptTagger tagger =
          ConceptTagger.train(
              train, FeatureSet.DEFAULT, new CrfTrainer(CrfTrainer.DEFAULT_SETTINGS, seed));
      unmatched.forEach(
          label ->
              addCases(
                  label,
                  tagger.lattice(label.tokens(), label.utterance().intent()).best(),
                  usage,
                  cases));
    }
    if (cases.stream().noneMatch(Case::moves)) {
      return NONE;
    }
    Ranker ranker =
        new RankerTrainer(TRAINING, seed).train(cases.stream().map(Case::choice).toList());
    return new EdgeHabits(
        new Learnt(usage, ranker, caution(cases, chancesOfMoving(train, usage, ranker))));
  }

  public static EdgeHabits read(ModelInput in) {
    return in.readBoolean()
        ? new EdgeHabits(new Learnt(WordUsage.read(in), Ranker.read(in), in.readDouble()))
        : NONE;
  }

  public void write(ModelOutput out) {
    out.writeBoolean(learnt != null);
    if (learnt != null) {
      learnt.usage().write(out);
      learnt.ranker().write(out);
      out.writeDouble(learnt.caution());
    }
  }

  /** The corpus that it has learnt from, with edges moved. What people have labelled stays. */
  public List<Utterance> correct(List<Utterance> corpus, Tokenizer tokenizer) {
    return learnt == null
        ? corpus
        : corpus.parallelStream()
            .map(
                each ->
                    Corrections.isGiven(each) || each.concepts().isEmpty()
                        ? each
                        : correct(example(each, tokenizer), learnt.usage()))
            .toList();
  }

  /** Concepts that were projected onto a new text, in the same order, with their edges moved. */
  public List<Concept> correct(TokenizedText tokens, List<Concept> concepts) {
    return learnt == null ? concepts : moved(tokens, concepts, learnt.usage());
  }

  private Utterance correct(Example example, WordUsage usage) {
    Utterance utterance = example.utterance();
    return utterance.withConcepts(
        moved(
            example.tokens(),
            utterance.concepts(),
            utterance.partition() == Partition.TRAIN ? usage.without(example) : usage));
  }

  private List<Concept> moved(TokenizedText tokens, List<Concept> concepts, WordUsage usage) {
    List<Concept> moved = new ArrayList<>(concepts);
    for (int index = 0; index < moved.size(); index++) {
      Concept concept = moved.get(index);
      List<Chunk> others = moved.stream().flatMap(each -> chunk(tokens, each).stream()).toList();
      Chunk chunk = chunk(tokens, concept).orElse(null);
      // One that is nested in another, or around it, could come to cross it.
      if (chunk != null
          && others.stream().filter(other -> other.range().overlaps(chunk.range())).count() == 1) {
        int from = likeliest(EdgeMove.all(tokens, chunk, true, others), usage).edge();
        int to = likeliest(EdgeMove.all(tokens, chunk, false, others), usage).edge();
        if (from < to && !chunk.range().equals(new TokenRange(from, to))) {
          moved.set(index, concept.withSpan(tokens.span(new TokenRange(from, to))));
        }
      }
    }
    return moved;
  }

  private EdgeMove likeliest(List<EdgeMove> moves, WordUsage usage) {
    Learnt model = requireNonNull(learnt);
    double[] probabilities = model.ranker().probabilities(features(moves, usage));
    return moves.get(
        IntStream.range(0, moves.size())
            .boxed()
            .max(
                Comparator.comparingDouble(
                    at -> probabilities[at] * (moves.get(at).outward() == 0 ? model.caution() : 1)))
            .orElseThrow());
  }

  /**
   * Utterances that were picked for being doubtful still show the corpus's habits truly. Those
   * picked for being wrong do not, and then nearly every one has a moved edge.
   */
  private static double caution(List<Case> cases, double[] chances) {
    List<Case> moved = cases.stream().filter(Case::moves).toList();
    double shareCorrected =
        (double) moved.stream().map(Case::utteranceId).distinct().count()
            / cases.stream().map(Case::utteranceId).distinct().count();
    return Math.pow(
        PriorShift.excess((moved.size() + 1.0) / (cases.size() + 2), chances),
        CAUTION_EXPONENT * shareCorrected * shareCorrected);
  }

  /** For the edges of a sample of the corpus. */
  private static double[] chancesOfMoving(List<Example> corpus, WordUsage usage, Ranker ranker) {
    DoubleStream.Builder chances = DoubleStream.builder();
    for (int at = 0; at < corpus.size(); at += 1 + corpus.size() / SURVEYED) {
      Example example = corpus.get(at);
      WordUsage others = usage.without(example);
      for (Chunk chunk : example.chunks()) {
        for (boolean atStart : List.of(true, false)) {
          List<EdgeMove> moves = EdgeMove.all(example.tokens(), chunk, atStart, example.chunks());
          int staying = moves.indexOf(new EdgeMove(example.tokens(), chunk, atStart, 0));
          chances.add(1 - ranker.probabilities(features(moves, others))[staying]);
        }
      }
    }
    return chances.build().toArray();
  }

  private static void addCases(
      Example given, List<Chunk> projected, WordUsage usage, List<Case> cases) {
    for (Chunk before : projected) {
      List<Chunk> after =
          given.chunks().stream()
              .filter(
                  chunk ->
                      chunk.name().equals(before.name()) && chunk.range().overlaps(before.range()))
              .toList();
      if (after.size() == 1) {
        for (boolean atStart : List.of(true, false)) {
          caseOf(
                  given.utterance().id(),
                  EdgeMove.all(given.tokens(), before, atStart, projected),
                  after.get(0).range(),
                  usage)
              .ifPresent(cases::add);
        }
      }
    }
  }

  /** None if no move reaches the edge that people chose. */
  private static Optional<Case> caseOf(
      String id, List<EdgeMove> moves, TokenRange chosen, WordUsage usage) {
    return moves.stream()
        .filter(move -> move.edge() == move.edgeOf(chosen))
        .findFirst()
        .map(
            made ->
                new Case(
                    id,
                    new Choice(features(moves, usage), moves.indexOf(made)),
                    made.outward() != 0));
  }

  private static List<FeatureVector> features(List<EdgeMove> moves, WordUsage usage) {
    return moves.stream().map(move -> move.features(usage)).toList();
  }

  private static Optional<Chunk> chunk(TokenizedText tokens, Concept concept) {
    return tokens.range(concept.span()).map(range -> Example.chunk(concept, range));
  }

  private static Example example(Utterance utterance, Tokenizer tokenizer) {
    return Example.of(utterance, tokenizer.tokenize(utterance.text()));
  }
}
