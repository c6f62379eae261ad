package org.sluport.experiment.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepListener;
import org.sluport.experiment.step.StepRunner;

class OutputFolderTest {
  @TempDir Path parent;
  private Path folder;

  @BeforeEach
  void name() {
    folder = parent.resolve("runs/out");
  }

  private void publish(String content, String... names) throws IOException {
    try (OutputFolder output = OutputFolder.open(folder)) {
      for (String name : names) {
        Files.writeString(output.stage(name), content);
      }
      output.publish();
    }
  }

  private List<String> results() throws IOException {
    List<String> results = new ArrayList<>();
    for (Path file : Folders.tree(folder)) {
      String name = folder.relativize(file).toString();
      if (Files.isRegularFile(file) && !name.startsWith(".")) {
        results.add(0, name + "=" + Files.readString(file));
      }
    }
    return results;
  }

  @Test
  void leavesAForeignFolderOrFileUntouched() throws IOException {
    Path file = Files.writeString(Files.createDirectories(folder).resolve("mine"), "x");
    assertThatThrownBy(() -> OutputFolder.open(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("did not write");
    assertThatThrownBy(() -> OutputFolder.open(file)).hasMessageContaining("is a file");
    assertThat(Folders.list(folder)).containsExactly(file);
  }

  @Test
  void refusesASecondRunUntilTheFirstEnds() throws IOException {
    try (OutputFolder first = OutputFolder.open(folder)) {
      Files.writeString(first.stage("a"), "1");
      assertThatThrownBy(() -> OutputFolder.open(folder))
          .hasMessageContaining("another sluport run");
      first.publish();
    }
    assertThat(results()).containsExactly("a=1");
    publish("2", "a");
    assertThat(results()).containsExactly("a=2");
  }

  @Test
  void keepsAnEditedFileOfABotOutsideTheBot() throws IOException {
    publish("1", "es/bot/data/nlu.yml");
    Files.writeString(folder.resolve("es/bot/data/nlu.yml"), "mine");
    publish("2", "es/bot/data/nlu.yml");

    assertThat(results())
        .hasSize(2)
        .anyMatch(result -> result.matches("es/edited-\\w+-bot-data-nlu.yml=mine"));
  }

  @Test
  void removesOnlyItsOwnStaleResults() throws IOException {
    publish("1", "el/model", "es/deep/model", "es/corpus", "es/model", "old.json");
    Files.writeString(folder.resolve("es/notes"), "mine");
    Files.writeString(folder.resolve("es/corpus"), "edited");
    publish("2", "es/model");
    assertThat(results())
        .containsExactly("el/model=1", "es/corpus=edited", "es/model=2", "es/notes=mine");
    assertThat(folder.resolve("es/deep")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine/model"})
  void aUsersFileInTheWayStopsEverything(String name) throws IOException {
    publish("1", "z");
    Files.writeString(folder.resolve("mine"), "x");
    assertThatThrownBy(() -> publish("2", "z", name)).hasMessageContaining("in the way");
    assertThat(results()).containsExactly("mine=x", "z=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a", "/a", "", "a//b", ".sluport-output/lock", "a\nb"})
  void refusesANameThatLeavesTheResults(String name) {
    assertThatThrownBy(() -> publish("1", name)).hasMessageContaining("cannot name a result");
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void aFailedFirstRunLeavesAnEmptyFolderEmpty() throws IOException {
    try (OutputFolder output = OutputFolder.open(Files.createDirectories(folder))) {
      Files.writeString(output.stage("es/model"), "half");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFailedRunKeepsItsFinishedStepsForTheNext() throws IOException {
    ModelFormat<String> format =
        new ModelFormat<>("text", 1, (text, out) -> out.writeString(text), ModelInput::readString);
    Step<String> step = Step.of("model", "model").cached(format, in -> "trained");
    for (int run = 0; run < 3; run++) {
      try (OutputFolder output = OutputFolder.open(folder)) {
        StepRunner runner = new StepRunner(output.cache(), Notices.IGNORED, StepListener.NONE);
        output.stageLink("es/model", runner.run(List.of(step)).file(step));
        assertThat(runner.reports().get(0).reused()).isEqualTo(run > 0);
        if (run > 0) {
          output.publish();
        }
      }
    }
    assertThat(ModelFile.load(folder.resolve("es/model"), format)).isEqualTo("trained");
  }

  @Test
  void theNextRunDropsWhatAKilledOneStagedOrFinishesWhatItCommitted() throws IOException {
    publish("1", "a", "b", "old");
    Publication killed = new Publication(folder, folder.resolve(".sluport-output"));
    Path staging = killed.stagingFolder();
    Files.writeString(Files.createDirectories(staging).resolve("a"), "half");
    OutputFolder.open(folder).close();
    assertThat(results()).containsExactly("a=1", "b=1", "old=1");
    assertThat(staging).doesNotExist();

    Files.writeString(Files.createDirectories(staging).resolve("a"), "2");
    Files.writeString(staging.resolve("new"), "2");
    Files.writeString(staging.resolve("b"), "2");
    killed.commit();
    Files.move(staging.resolve("new"), folder.resolve("new"));
    OutputFolder.open(folder).close();
    assertThat(results()).containsExactly("a=2", "b=2", "new=2");
  }
}
