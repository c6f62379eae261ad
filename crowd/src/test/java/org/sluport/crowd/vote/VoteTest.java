package org.sluport.crowd.vote;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.crowd.Item;
import org.sluport.crowd.Items;
import org.sluport.crowd.Judgment;

class VoteTest {
  private static List<Concept> rover(String... marked) {
    return Rover.of(Items.of("1", marked)).meaning().concepts();
  }

  private static List<Concept> spans(String... marked) {
    return SpanVote.of(List.of(Items.of("1", marked))).get(0).meaning().concepts();
  }

  @Test
  void roverTakesEachPositionsMajority() {
    assertThat(rover("[with the printer](hw)", "with [the printer](hw)", "with the [printer](hw)"))
        .isEqualTo(Items.concepts("with [the printer](hw)"));
    assertThat(rover("[a b](x) c", "a [b c](x)", "a b c")).isEqualTo(Items.concepts("a [b](x) c"));
    assertThat(rover("[東京](city)の", "東京の")).isEqualTo(Items.concepts("[東京](city)の"));
  }

  @Test
  void neighboursOfOneLabelStayApart() {
    String marked = "[一](n)[七](n)";

    assertThat(rover(marked, marked, "[一七](n)")).isEqualTo(Items.concepts(marked));
    assertThat(spans(marked, marked, "[一七](n)")).isEqualTo(Items.concepts(marked));
  }

  @Test
  void aSingleJudgmentIsTakenAsItIs() {
    String marked = "at [7:30 a.m.](time) in [rome](city)";

    assertThat(spans(marked)).isEqualTo(rover(marked)).isEqualTo(Items.concepts(marked));
    assertThat(spans("nothing here")).isEmpty();
  }

  @Test
  void whatMostWorkersMarkIsKeptWithItsPunctuation() {
    String marked = "at [7:30 a.m.](time) sharp";

    assertThat(spans(marked, marked, "at [7:30 a.m](time). sharp"))
        .isEqualTo(Items.concepts(marked));
  }

  @Test
  void neitherVoteKeepsASpanOfBlanks() {
    assertThat(spans("a[ ](x)b")).isEqualTo(rover("a[ ](x)b")).isEmpty();
  }

  @Test
  void aSpaceWithoutWidthAtAnEdgeIsNoDisagreement() {
    assertThat(Judgment.concept("太难了 \u200B", "x", 0, 5))
        .isEqualTo(Judgment.concept("太难了 \u200B", "x", 0, 3));
  }

  @Test
  void sayingNoneCountsOnlyWhereOtherWorkersTendToConfirmIt() {
    for (boolean careful : List.of(true, false)) {
      List<Item> items = new ArrayList<>();
      for (int id = 0; id < 90; id++) {
        String plain = "go to " + id;
        String marked = "go to [" + id + "](x)";
        List<String> judgments =
            new ArrayList<>(
                careful
                    ? Collections.nCopies(3, id % 2 == 0 ? plain : marked)
                    : List.of(marked, marked, plain));
        Collections.rotate(judgments, id);
        items.add(Items.of("" + id, judgments.toArray(String[]::new)));
      }
      items.add(Items.of("lone", "[stop](y) now", "stop now", "stop now"));

      assertThat(SpanVote.of(items).get(90).concepts()).hasSize(careful ? 0 : 1);
    }
  }

  @Test
  void aWorkerWhomOthersBearOutWinsOverOneWhoMarksAtRandom() {
    List<Item> items = new ArrayList<>();
    for (int id = 0; id < 60; id++) {
      items.add(
          Items.of("" + id, "[go](x) to " + id, "go to [" + id + "](x)", "go to [" + id + "](x)"));
    }
    items.add(Items.of("duel", "[stop](a) now", "[stop](b) now"));

    assertThat(SpanVote.of(items).get(60).meaning().concepts())
        .isEqualTo(Items.concepts("[stop](b) now"));
    assertThat(new Reliability(items).ofMark("w0")).isLessThan(0.5);
  }
}
