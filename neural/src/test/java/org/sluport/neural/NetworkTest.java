package org.sluport.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetworkTest {
  private static final SymbolCounts COUNTS = new SymbolCounts(2, 2, 7);
  private static final int WIDTH = 5;
  private static final List<SymbolSequence> BATCH =
      List.of(
          new SymbolSequence(0, new int[0], new int[0]),
          new SymbolSequence(1, new int[] {3, 6}, new int[] {0, 1}),
          new SymbolSequence(1, new int[] {3, 2, 2, 5}, new int[] {0, 1, 1, 0}));

  private final WordClasses classes = WordClasses.of(BATCH, COUNTS.words());
  private final Weights weights = randomWeights();
  private final Network network = new Network(weights, classes);

  @Test
  void allSequencesSumToOne() {
    // An end that is this likely leaves under 1e-5 to the sequences that are not listed.
    weights.of(Part.TAG_OUTPUT)[1][weights.boundaryTag()] = 5;
    List<SymbolSequence> all = new ArrayList<>();
    addAll(new int[0], new int[0], all);

    double[] scores = network.logProbabilities(all);

    assertThat(Math.exp(scores[0])).isLessThan(0.995);
    assertThat(Arrays.stream(scores).map(Math::exp).sum()).isCloseTo(1, within(1e-5));
  }

  @Test
  void gradientsThroughDl4jAreTheSlopesOfTheScores() {
    assertThat(NativeLibraries.canTrain()).isTrue();
    Adam adam = new Adam(weights);
    try (Dl4jLstm lstm = new Dl4jLstm(weights)) {
      new BatchLearner(weights, classes, lstm, 0, new SplittableRandom(1))
          .addGradients(BATCH, adam);
    }

    for (Part part : Part.values()) {
      for (int row = 0; row < weights.of(part).length; row++) {
        float[] values = weights.of(part)[row];
        for (int index = 0; index < values.length; index++) {
          assertThat((double) adam.gradient(part, row)[index])
              .as("%s %d %d", part, row, index)
              .isCloseTo(slope(values, index), within(2e-3));
        }
      }
    }
  }

  private double slope(float[] values, int index) {
    float change = 0.02f;
    float original = values[index];
    values[index] = original - change;
    double below = Arrays.stream(network.logProbabilities(BATCH)).sum();
    values[index] = original + change;
    double above = Arrays.stream(network.logProbabilities(BATCH)).sum();
    values[index] = original;
    return (below - above) / (2 * change);
  }

  private static void addAll(int[] words, int[] tags, List<SymbolSequence> all) {
    all.add(new SymbolSequence(1, words, tags));
    for (int pair = 0; words.length < 3 && pair < COUNTS.words() * COUNTS.tags(); pair++) {
      addAll(with(words, pair / COUNTS.tags()), with(tags, pair % COUNTS.tags()), all);
    }
  }

  private static int[] with(int[] values, int last) {
    return IntStream.concat(Arrays.stream(values), IntStream.of(last)).toArray();
  }

  private Weights randomWeights() {
    SplittableRandom random = new SplittableRandom(1);
    Weights made = Weights.initial(COUNTS, classes.count(), WIDTH, random);
    for (Part part : Part.values()) {
      for (float[] row : made.of(part)) {
        for (int index = 0; index < row.length; index++) {
          row[index] = (float) random.nextDouble(-0.5, 0.5);
        }
      }
    }
    return made;
  }
}
