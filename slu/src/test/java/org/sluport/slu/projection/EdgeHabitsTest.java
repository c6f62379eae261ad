package org.sluport.slu.projection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.TokenizedText;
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
    return EdgeLearning.learn(projected, given, SPANISH, 1).correct(given, SPANISH);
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

  /** Projection stops before the time of day, which elsewhere is a concept of its own. */
  private static List<Utterance> timesOfDay() {
    List<String> days = List.of("tarde", "noche", "mañana", "madrugada");
    List<Utterance> corpus = new ArrayList<>();
    for (int id = 0; id < 300; id++) {
      String marked =
          id < 80
              ? "a las [" + id + "](time) de la " + days.get(id % 2)
              : id < 160
                  ? "a las [" + id + "](time) de la [sala" + id % 2 + "](place)"
                  : id < 240
                      ? "a las ["
                          + id
                          + "](time) de la cosa"
                          + (char) ('a' + id % 10)
                          + (char) ('a' + id / 10)
                      : "esta [" + days.get(id % 4) + "](timeofday) llama";
      corpus.add(alarm("" + id, marked));
    }
    // Words that are commoner than those, as articles and prepositions are.
    String common =
        IntStream.range(0, 30).mapToObj(word -> "w" + word).collect(Collectors.joining(" "));
    IntStream.range(300, 400).forEach(id -> corpus.add(alarm("" + id, common)));
    return corpus;
  }

  private static EdgeHabits habitsOfTimesOfDay() {
    List<Utterance> projected = timesOfDay();
    List<Utterance> labels = new ArrayList<>(projected.subList(80, 240));
    IntStream.range(0, 20)
        .forEach(
            id ->
                labels.add(
                    alarm(
                        "" + id,
                        "a las ["
                            + id
                            + " de la "
                            + (id % 2 == 0 ? "tarde" : "noche")
                            + "](time)")));
    return EdgeLearning.learn(
        projected, new Corrections(projected, SPANISH).apply(projected, labels), SPANISH, 1);
  }

  private static Utterance correctedBy(EdgeHabits habits, String marked) {
    Utterance said = alarm("new", marked);
    return said.withConcepts(habits.correct(SPANISH.tokenize(said.text()), said.concepts()));
  }

  @Test
  void carriesAHabitOverToWordsThatAreUsedAlike() {
    EdgeHabits habits = habitsOfTimesOfDay();

    assertThat(correctedBy(habits, "a las [7](time) de la madrugada"))
        .isEqualTo(alarm("new", "a las [7 de la madrugada](time)"));
    assertThat(correctedBy(habits, "a las [7](time) de la oficina"))
        .isEqualTo(alarm("new", "a las [7](time) de la oficina"));
  }

  @Test
  void neverReachesIntoAnotherConcept() {
    String marked = "a las [7](time) de la [tarde](timeofday)";

    assertThat(correctedBy(habitsOfTimesOfDay(), marked)).isEqualTo(alarm("new", marked));
  }

  @Test
  void leavesNestedConceptsAlone() {
    TokenizedText said = SPANISH.tokenize("a las 7 de la tarde");
    List<Concept> nested =
        List.of(new Concept("date", new Span(0, 10)), new Concept("time", new Span(6, 7)));

    assertThat(habitsOfTimesOfDay().correct(said, nested)).isEqualTo(nested);
  }

  @Test
  void learnsNothingFromAHandful() {
    assertThat(corrected(id -> alarm("" + id, habit(id)), 6).get(98))
        .isEqualTo(alarm("98", "a las [98](time) de la tarde"));
  }
}
