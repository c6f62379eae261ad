package org.sluport.slu.projection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Choice;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.Ranker;
import org.sluport.learn.RankerTrainer;
import org.sluport.learn.SgdSettings;
import org.sluport.slu.MachineRank;
import org.sluport.slu.model.ConceptTagger;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.FeatureSet;

/** Learns {@link EdgeHabits} from how people's labels differ from projected ones. */
public final class EdgeLearning {
  /** With fewer concepts to learn from, one person's slip would pass for a habit. */
  private static final int FEWEST_CASES = 30;

  private static final SgdSettings TRAINING = new SgdSettings(6, 0.1, 0.3);

  /** Enough utterances to tell how many of the corpus's edges should move. */
  private static final int SURVEYED = 4000;

  /** For labels that are all corrections, whose ranker also overrates how common mistakes are. */
  private static final double CAUTION_EXPONENT = 1.75;

  private record Case(String utteranceId, Choice choice, boolean moves) {}

  private EdgeLearning() {}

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
      return EdgeHabits.NONE;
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
      return EdgeHabits.NONE;
    }
    Ranker ranker =
        new RankerTrainer(TRAINING, seed).train(cases.stream().map(Case::choice).toList());
    return EdgeHabits.of(usage, ranker, caution(cases, chancesOfMoving(train, usage, ranker)));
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
          chances.add(1 - ranker.probabilities(EdgeMove.features(moves, others))[staying]);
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
                    new Choice(EdgeMove.features(moves, usage), moves.indexOf(made)),
                    made.outward() != 0));
  }

  private static Example example(Utterance utterance, Tokenizer tokenizer) {
    return Example.of(utterance, tokenizer.tokenize(utterance.text()));
  }
}
