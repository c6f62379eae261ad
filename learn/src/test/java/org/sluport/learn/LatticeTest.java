package org.sluport.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;

class LatticeTest {
  private static final double TOLERANCE = 1e-6;

  @Property(seed = "1")
  void listsTheBestChunkingsAsBruteForceDoes(@ForAll long seed) {
    ChunkScores scores = randomScores(seed);
    List<List<Chunk>> expected = new ArrayList<>(Chunkings.all(scores.length, scores.states));
    expected.sort(Comparator.comparingDouble(chunks -> -Chunkings.score(chunks, scores)));

    List<Tagging> all = lattice(scores).best(Integer.MAX_VALUE);

    assertThat(all).extracting(Tagging::chunks).isEqualTo(expected);
    assertThat(lattice(scores).best()).isEqualTo(expected.get(0));
    Tagging some = all.get(Math.floorMod(seed, all.size()));
    assertThat(lattice(scores).logProbability(some.chunks()))
        .isCloseTo(some.logProbability(), within(TOLERANCE));
    assertThat(Math.exp(all.get(0).logProbability()))
        .isCloseTo(Chunkings.probability(scores, expected.get(0)::equals), within(TOLERANCE));
    assertThat(all.stream().mapToDouble(tagging -> Math.exp(tagging.logProbability())).sum())
        .isCloseTo(1, within(TOLERANCE));
  }

  @Property(seed = "2", tries = 50)
  void givesTheMarginalsOfBruteForce(@ForAll long seed) {
    ChunkScores scores = randomScores(seed);
    Lattice lattice = lattice(scores);
    for (int from = 0; from < scores.length; from++) {
      int token = from;
      Predicate<Chunk> covers = chunk -> chunk.name().equals("1") && chunk.range().contains(token);
      assertThat(lattice.probability(token, "1"))
          .isCloseTo(
              Chunkings.probability(scores, chunks -> chunks.stream().anyMatch(covers)),
              within(TOLERANCE));
      for (int to = from + 1; to <= scores.length; to++) {
        Chunk chunk = new Chunk("2", new TokenRange(from, to));
        assertThat(lattice.probability(chunk))
            .isCloseTo(
                Chunkings.probability(scores, chunks -> chunks.contains(chunk)), within(TOLERANCE));
      }
    }
  }

  @Property(seed = "3", tries = 30)
  void theLossGradientIsTheNumericalOne(@ForAll long seed) {
    ChunkScores scores = randomScores(seed);
    List<List<Chunk>> all = Chunkings.all(scores.length, scores.states);
    List<Chunk> right = all.get(Math.floorMod(seed, all.size()));
    DoubleSupplier loss = () -> -Math.log(Chunkings.probability(scores, right::equals));

    ChunkScores gradient =
        new Chunking(right, scores.length, Integer::parseInt).lossGradient(scores);

    assertIsSlope(gradient.inside, scores.inside, loss);
    assertIsSlope(gradient.first, scores.first, loss);
    assertIsSlope(gradient.last, scores.last, loss);
    assertIsSlope(gradient.transition, scores.transition, loss);
  }

  @Test
  void staysFiniteOnALongSequenceWithHugeScores() {
    ChunkScores scores = Chunkings.randomScores(5000, 4, new Random(4));
    Arrays.setAll(scores.inside, cell -> 100 * scores.inside[cell]);
    Lattice lattice = lattice(scores);

    assertThat(lattice.best(3)).allMatch(tagging -> Double.isFinite(tagging.logProbability()));
    assertThat(lattice.best()).isNotEmpty().allMatch(chunk -> lattice.probability(chunk) >= 0);
  }

  @Test
  void listsDifferentChunkingsWhenAllScoreTheSame() {
    assertThat(lattice(new ChunkScores(200, 5)).best(50)).hasSize(50).doesNotHaveDuplicates();
  }

  @Property(seed = "5")
  void theFastExponentialIsAsExactAsAFloat(@ForAll long seed) {
    double exponent = new Random(seed).nextDouble(-149, 149);
    assertThat(Exponential.of(exponent) / Math.exp(exponent)).isCloseTo(1, within(1e-8));
  }

  private static void assertIsSlope(double[] gradient, double[] scores, DoubleSupplier loss) {
    double step = 1e-4;
    for (int cell = 0; cell < scores.length; cell++) {
      double score = scores[cell];
      scores[cell] = score + step;
      double above = loss.getAsDouble();
      scores[cell] = score - step;
      double below = loss.getAsDouble();
      scores[cell] = score;
      assertThat(gradient[cell]).isCloseTo((above - below) / (2 * step), within(TOLERANCE));
    }
  }

  private static ChunkScores randomScores(long seed) {
    Random random = new Random(seed);
    return Chunkings.randomScores(random.nextInt(5), 1 + random.nextInt(3), random);
  }

  private static Lattice lattice(ChunkScores scores) {
    List<TaggedSequence> examples =
        IntStream.range(1, scores.states)
            .mapToObj(state -> Toys.tagged("", "word/B-" + state))
            .toList();
    ChunkTypes types = ChunkTypes.of(examples);
    return new Lattice(types, types.scope("any"), scores);
  }
}
