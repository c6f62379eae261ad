package org.sluport.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluport.translate.Scores;
import org.sluport.translate.tune.Candidate;

class WeightFittingTest {
  private static final List<String> NAMES = List.of("telling", "noise", "constant");
  private static final Scores START = new Scores(NAMES, new double[] {0.2, 1, 0.5});

  /** The first candidate of each is right, and only one feature says so. */
  private static List<List<Candidate>> lists(int count, double noiseUnit, long seed) {
    Random random = new Random(seed);
    return Stream.generate(
            () ->
                IntStream.range(0, 4)
                    .mapToObj(
                        rank ->
                            Candidate.of(
                                new Scores(
                                    NAMES,
                                    new double[] {
                                      (rank == 0 ? 2 : 0) + random.nextGaussian() / 2,
                                      noiseUnit * random.nextGaussian(),
                                      7
                                    }),
                                new int[] {rank == 0 ? 0 : 2}))
                    .toList())
        .limit(count)
        .toList();
  }

  private static long errors(Scores weights) {
    return lists(1000, 1, 2).stream()
        .filter(
            list ->
                list.stream()
                    .anyMatch(
                        other ->
                            weights.dot(other.features()) > weights.dot(list.get(0).features())))
        .count();
  }

  @Test
  void manyListsOverruleTheStart() {
    assertThat(errors(START)).isGreaterThan(500);
    assertThat(errors(WeightFitting.fit(lists(1000, 1, 1), START))).isLessThan(50);
  }

  @Test
  void fewListsLeaveIt() {
    assertThat(WeightFitting.fit(lists(50, 1, 1), START)).isEqualTo(START);
    assertThat(WeightFitting.fit(List.of(List.of()), START)).isEqualTo(START);
  }

  @Test
  void theUnitOfAFeatureDoesNotMatter() {
    Scores plain = WeightFitting.fit(lists(200, 1, 1), START);
    Scores scaled =
        WeightFitting.fit(lists(200, 100, 1), new Scores(NAMES, new double[] {0.2, 0.01, 0.5}));

    assertThat(scaled.value("telling")).isCloseTo(plain.value("telling"), within(1e-4));
    assertThat(100 * scaled.value("noise")).isCloseTo(plain.value("noise"), within(1e-4));
  }
}
