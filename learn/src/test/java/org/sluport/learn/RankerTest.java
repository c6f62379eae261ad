package org.sluport.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RankerTest {
  private static FeatureVector candidate(long feature) {
    return new FeatureVector.Builder().add(feature).add(Features.of("shared")).build();
  }

  @Test
  void ordersCandidatesThatNeverMet() {
    List<Choice> choices = new ArrayList<>();
    for (int count = 0; count < 20; count++) {
      choices.add(new Choice(List.of(candidate(1), candidate(2)), 1));
      choices.add(new Choice(List.of(candidate(3), candidate(2)), 0));
    }
    Ranker ranker = new RankerTrainer(new SgdSettings(10, 0.5, 0), 1).train(choices);

    double[] probabilities =
        ranker.probabilities(List.of(candidate(1), candidate(3), candidate(2)));

    assertThat(probabilities[1]).isGreaterThan(0.8);
    assertThat(probabilities[2]).isGreaterThan(probabilities[0]);
    assertThat(Arrays.stream(probabilities).sum()).isCloseTo(1, within(1e-6));
  }

  @Test
  void withoutExamplesAllCandidatesAreEqual() {
    Ranker ranker = new RankerTrainer(RankerTrainer.DEFAULT_SETTINGS, 1).train(List.of());

    assertThat(ranker.probabilities(List.of(candidate(1), candidate(2)))).containsExactly(0.5, 0.5);
  }
}
