package org.sluport.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import org.junit.jupiter.api.Test;

class McNemarTest {
  @Test
  void agreesWithTheBinomialDistribution() {
    // Twice (1 + 10 + 45) / 1024.
    assertThat(new McNemar(8, 2).p()).isCloseTo(112.0 / 1024, within(1e-12));
    assertThat(new McNemar(2, 8).chiSquare()).isEqualTo(2.5);
    assertThat(new McNemar(0, 0).p()).isEqualTo(1);
    assertThat(new McNemar(0, 0).chiSquare()).isZero();
  }

  @Test
  void nearsTheChiSquareDistributionOnManyItems() {
    McNemar test = new McNemar(5099, 4902);
    assertThat(test.chiSquare()).isCloseTo(3.841, within(0.001));
    assertThat(test.p()).isCloseTo(0.05, within(0.0005));
  }

  @Test
  void countsOnlyDisagreements() {
    assertThat(
            McNemar.of(BitSet.valueOf(new long[] {0b01111}), BitSet.valueOf(new long[] {0b11001})))
        .isEqualTo(new McNemar(2, 1));
  }
}
