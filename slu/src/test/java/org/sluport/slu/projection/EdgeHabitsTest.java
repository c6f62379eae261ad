package org.sluport.slu.projection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.Marked;

class EdgeHabitsTest {
  private static final Tokenizer SPANISH = new Tokenizer(new Language("es"));

  private static Utterance alarm(String id, String marked) {
    return Marked.utterance("alarm", marked).withId(id).withPartition(Partition.TRAIN);
  }

  private static List<Utterance> corrected(IntFunction<Utterance> label, int labels) {
    List<Utterance> projected =
        IntStream.range(0, 100)
            .mapToObj(
                id ->
                    alarm(
                        "" + id,
                        "a las [" + id + "](time) " + (id % 2 == 0 ? "de la tarde" : "por favor")))
            .toList();
    List<Utterance> given =
        new Corrections(projected, SPANISH)
            .apply(projected, IntStream.range(0, labels).mapToObj(label).toList());
    return EdgeHabits.learn(projected, given, SPANISH, 1).correct(given);
  }

  private static String habit(int hour) {
    return hour % 2 == 0
        ? "a las [" + hour + " de la tarde](time)"
        : "a las [" + hour + "](time) por favor";
  }

  @Test
  void learnsWhichWordsPeopleTakeInFromTheSameUtterancesOrOthers() {
    for (int first : List.of(0, 1000)) {
      assertThat(
              corrected(index -> alarm("" + (first + index), habit(first + index)), 40)
                  .subList(98, 100))
          .containsExactly(alarm("98", habit(98)), alarm("99", habit(99)));
    }
  }

  @Test
  void learnsNothingFromAHandful() {
    assertThat(corrected(id -> alarm("" + id, habit(id)), 6).get(98))
        .isEqualTo(alarm("98", "a las [98](time) de la tarde"));
  }
}
