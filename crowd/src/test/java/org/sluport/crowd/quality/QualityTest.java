package org.sluport.crowd.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Utterance;
import org.sluport.crowd.Item;
import org.sluport.crowd.Items;
import org.sluport.crowd.vote.Rover;

class QualityTest {
  private static final Item ITEM =
      Items.of("1", "[abcd](x) [ef](y) [gh](y) ij", "ab[cd](x) [ef](z) gh [ij](y)");

  private static double f1(Match match) {
    return Agreement.of(List.of(ITEM), match, 1).orElseThrow().f1();
  }

  @Test
  void agreementOnAWorkedExample() {
    assertThat(f1(Match.SEGMENTS_EXACT)).isCloseTo(100.0 / 3, within(1e-9));
    // One side is covered by 1.5 spans of 3, and the other by 2.
    assertThat(f1(Match.SEGMENTS_PARTIAL)).isCloseTo(400.0 / 7, within(1e-9));
    assertThat(f1(Match.COMMON_EXACT)).isCloseTo(50, within(1e-9));
    assertThat(f1(Match.COMMON_PARTIAL)).isCloseTo(600.0 / 7, within(1e-9));
    assertThat(f1(Match.LABELS_EXACT)).isCloseTo(200.0 / 3, within(1e-9));
    assertThat(f1(Match.LABEL_SETS)).isCloseTo(80, within(1e-9));
    assertThat(f1(Match.BOTH_EXACT)).isZero();
    assertThat(f1(Match.BOTH_PARTIAL)).isCloseTo(200.0 / 9, within(1e-9));
  }

  @Test
  void oneWorkerAgreesWithNobody() {
    assertThat(Agreement.of(List.of(Items.of("1", "[a](x)")), Match.BOTH_EXACT, 1)).isEmpty();
  }

  @Test
  void transferCountsNamesWhateverTheirOrder() {
    Utterance original = new Utterance("1", "p q r", null, Items.concepts("[p](y) [q](y) [r](x)"));
    Transfer transfer = new Transfer(List.of(ITEM), List.of(original), false);

    assertThat(transfer.ofRandomJudgments(1).orElseThrow().f1())
        .isCloseTo((100 + 200.0 / 3) / 2, within(1.5));
    assertThat(
            transfer
                .ofVote(List.of(Rover.of(Items.of("1", "[abcd](x) ef gh ij"))))
                .orElseThrow()
                .precision())
        .isEqualTo(100);
  }
}
