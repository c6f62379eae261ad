package org.sluport.slu.projection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.MachineRank;

class CorrectionsTest {
  private static final Utterance ORIGINAL =
      new Utterance(
          "1", "from London to Paris", "fly", List.of(city(5, 11, "from"), city(15, 20, "to")));
  private static final Utterance PORTED =
      new Utterance(
          "1", "de Londres a París", "fly", List.of(city(3, 10, "from"), city(13, 18, "to")));

  private final Corrections corrections =
      new Corrections(List.of(ORIGINAL), new Tokenizer(new Language("es")));

  private static Concept city(int start, int end, @Nullable String role) {
    return new Concept("city", new Span(start, end), null, role, null);
  }

  private List<Utterance> applied(String text, Concept... concepts) {
    return corrections.apply(
        List.of(PORTED), List.of(new Utterance("1", text, "fly", List.of(concepts))));
  }

  @Test
  void rolesFollowTheWordsWhenACorrectionChangesTheirOrder() {
    assertThat(
            applied("a París desde Londres", city(2, 7, null), city(14, 21, null))
                .get(0)
                .concepts())
        .extracting(Concept::role)
        .containsExactly("to", "from");
    assertThat(applied("a París", city(2, 7, null)).get(0).concepts())
        .extracting(Concept::role)
        .containsExactly("to");
  }

  @Test
  void otherWordsTakeRolesInOrder() {
    assertThat(applied("de Roma a Oslo", city(3, 7, null), city(10, 14, null)).get(0).concepts())
        .extracting(Concept::role)
        .containsExactly("from", "to");
  }

  @Test
  void aLabelWithTheWordsOfASampleKeepsItsOwnIdAndIsTrainedOn() {
    Utterance dev = ORIGINAL.withPartition(Partition.DEV);
    Utterance sample =
        MachineRank.asSample(
            new Utterance("1", "a París", "fly", List.of()).withPartition(Partition.DEV), 0);

    List<Utterance> corrected =
        new Corrections(List.of(dev), new Tokenizer(new Language("es")))
            .apply(
                List.of(PORTED, sample),
                List.of(new Utterance("mine", "a París", "fly", List.of())));

    assertThat(corrected).extracting(Utterance::id).containsExactly("1", "mine");
    assertThat(corrected.get(1).partition()).isEqualTo(Partition.TRAIN);
  }

  @Test
  void theLaterOfTwoLabelsStands() {
    List<Utterance> labels =
        List.of(
            new Utterance("1", "primero", "fly", List.of()),
            new Utterance("1", "segundo", "fly", List.of()));
    assertThat(corrections.apply(List.of(PORTED), labels))
        .extracting(Utterance::text)
        .containsExactly("segundo");
  }
}
