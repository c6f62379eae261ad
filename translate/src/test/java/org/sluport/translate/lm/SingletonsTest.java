package org.sluport.translate.lm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SingletonsTest {
  private static NgramTable estimate(long budget) {
    Random random = new Random(1);
    TrainingText text = new TrainingText();
    for (int sentence = 0; sentence < 300; sentence++) {
      text.add(random.ints(5, 0, 12).mapToObj(word -> "w" + word * random.nextInt(2)).toList());
    }
    return new KneserNeyTrainer(4, budget).estimate(text);
  }

  private static int size(NgramTable table) {
    return table.levels().stream().mapToInt(Level::size).sum();
  }

  @Test
  void aPrunedModelIsSmallerAndItsProbabilitiesStillAddUpToOne() {
    int whole = size(estimate(Long.MAX_VALUE));
    for (long budget : List.of(whole - 1L, 1L)) {
      NgramTable table = estimate(budget);
      NgramModel model = NgramModel.of(table);
      int[] words =
          IntStream.concat(
                  model.forms().stream().mapToInt(model::word),
                  IntStream.of(model.unknownWord(), model.endOfSentence()))
              .toArray();
      LanguageModel.Scorer scorer = model.scorer();
      Random random = new Random(2);

      assertThat(size(table)).isLessThan(whole * 4 / 5);
      for (int step = 0, state = scorer.startOfSentence();
          step < 200;
          step++, state = scorer.nextState()) {
        int context = state;
        assertThat(
                IntStream.of(words)
                    .mapToDouble(word -> Math.pow(10, scorer.score(context, word)))
                    .sum())
            .isCloseTo(1, within(1e-4));
        scorer.score(state, model.word("w" + random.nextInt(12) * random.nextInt(2)));
      }
    }
  }
}
