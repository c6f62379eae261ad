package org.sluport.crowd.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.crowd.Item;
import org.sluport.crowd.Items;
import org.sluport.crowd.Judgment;
import org.sluport.slu.projection.Trust;

class TaskStoreTest {
  private static final Instant NOW = Instant.ofEpochSecond(1_000_000);
  private static final Language ENGLISH = new Language("en");

  @TempDir private Path folder;

  /** Utterance 24 is the least trustworthy. */
  private TaskStore task(int judgments) {
    List<Utterance> corpus =
        IntStream.range(0, 25)
            .mapToObj(
                id ->
                    new Utterance(
                        "u" + id,
                        "to rome " + id,
                        "go",
                        Items.concepts("to [rome](city)"),
                        Partition.TRAIN,
                        Map.of(Trust.FIELD, "" + (99 - id))))
            .toList();
    TaskStore store =
        TaskStore.create(
            folder.resolve("a task?#%20.db"),
            TaskPlan.of(ENGLISH, corpus, corpus, 100, true, judgments));
    List.of("a", "b", "c").forEach(store.workers()::invite);
    return store;
  }

  private static List<String> page(TaskStore store, String worker, Instant now) {
    return store.pages().next(worker, now).stream().map(prompt -> prompt.utterance().id()).toList();
  }

  private static Pages.Answer answer(String id, String label, int end) {
    return new Pages.Answer(id, List.of(new Pages.Mark(label, 3, end)));
  }

  @Test
  void handsEachUtteranceToASetNumberOfWorkersLeastTrustworthyFirst() {
    try (TaskStore store = task(2)) {
      List<String> first = page(store, "a", NOW);

      assertThat(first)
          .hasSize(10)
          .startsWith("u24", "u23")
          .isEqualTo(page(store, "b", NOW))
          .isEqualTo(page(store, "a", NOW));
      assertThat(page(store, "c", NOW)).startsWith("u14");
    }
  }

  @Test
  void anAbandonedPageGoesToAnotherWorker() {
    try (TaskStore store = task(1)) {
      assertThat(page(store, "a", NOW)).isEqualTo(page(store, "b", NOW.plusSeconds(4000)));
    }
  }

  @Test
  void refusesAWholePageWithAReason() {
    try (TaskStore store = task(2)) {
      page(store, "a", NOW);
      Function<Pages.Answer, Integer> submit =
          second -> store.pages().submit("a", List.of(answer("u24", "city", 7), second));

      assertThatThrownBy(() -> submit.apply(answer("u23", "city", 70)))
          .hasMessageContaining("outside the text");
      assertThatThrownBy(() -> submit.apply(answer("u23", "town", 7)))
          .hasMessageContaining("'town', which the task lacks");
      assertThatThrownBy(() -> submit.apply(answer("u0", "city", 7)))
          .hasMessageContaining("not on your page");
      assertThat(store.pages().judgedBy("a")).isZero();
      assertThat(submit.apply(new Pages.Answer("u23", List.of()))).isEqualTo(2);
      assertThatThrownBy(() -> submit.apply(answer("u22", "city", 7)))
          .hasMessageContaining("already judged utterance u24");
    }
  }

  @Test
  void importsOnceAndNeverOverwrites() {
    try (TaskStore store = task(2)) {
      Item item = Items.of("u24", "to [rome](city) 24", "to rome 24");

      assertThat(List.of(store.add(List.of(item)), store.add(List.of(item)))).containsExactly(2, 0);
      assertThatThrownBy(() -> store.add(List.of(Items.of("u24", "to rome 24"))))
          .hasMessageContaining("already judged");
      assertThat(store.items().get(0).judgments()).isEqualTo(item.judgments());
      assertThat(store.progress().complete()).isOne();
    }
  }

  @Test
  void takesNothingThatItCouldNotGiveBack() {
    List<Utterance> huge = List.of(new Utterance("u7", "x ".repeat(60_000), "go", List.of()));
    assertThatThrownBy(() -> TaskPlan.of(ENGLISH, huge, huge, 1, false, 1))
        .hasMessageContaining("u7 has over 100000 characters");
    try (TaskStore store = task(2)) {
      store.add(
          List.of(Items.of("u24", Collections.nCopies(100, "to rome 24").toArray(String[]::new))));
      Item more = new Item("u24", "to rome 24", null, List.of(new Judgment("a", List.of())));

      assertThatThrownBy(() -> store.add(List.of(more))).hasMessageContaining("over 100 judgments");
      assertThat(store.items().get(0).judgments()).hasSize(100);
    }
  }

  @Test
  void storesNoKeyAndForgetsAReplacedOne() throws IOException {
    try (TaskStore store = task(2)) {
      String old = store.workers().invite("a");
      String key = store.workers().invite("a");

      assertThat(store.workers().withKey(key)).contains("a");
      assertThat(store.workers().withKey(old)).isEmpty();
      assertThat(new String(Files.readAllBytes(folder.toFile().listFiles()[0].toPath()), UTF_8))
          .contains("to rome 24")
          .doesNotContain(key);
    }
  }
}
