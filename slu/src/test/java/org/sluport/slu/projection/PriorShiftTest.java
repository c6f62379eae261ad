package org.sluport.slu.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PriorShiftTest {
  /**
   * Four in five events show a sign, and one in five of the others. A model of a balanced set then
   * says 0.8 with the sign and 0.2 without.
   */
  private static double[] chances(double shareOfEvents) {
    long withSign = Math.round(1000 * (0.8 * shareOfEvents + 0.2 * (1 - shareOfEvents)));
    return IntStream.range(0, 1000).mapToDouble(member -> member < withSign ? 0.8 : 0.2).toArray();
  }

  @Test
  void findsHowMuchRarerTheEventIs() {
    assertThat(PriorShift.excess(0.5, chances(0.2))).isCloseTo(4, within(0.01));
  }

  @Test
  void leavesAnEventAloneThatIsAsCommonOrCommoner() {
    assertThat(PriorShift.excess(0.5, chances(0.5))).isCloseTo(1, within(1e-6));
    assertThat(PriorShift.excess(0.5, chances(0.9))).isEqualTo(1);
    assertThat(PriorShift.excess(0.5, new double[0])).isEqualTo(1);
  }
}
