package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files of each stored format and version, made from a few toy sentences. They must open for ever,
 * so never write them again: add one for each new version.
 */
class StoredModelsTest {
  private static final Path STORED = Path.of("src/test/resources/org/sluport/cli/stored");

  @TempDir private Path folder;

  private static Path model(String name) {
    return STORED.resolve(name + ".sluport");
  }

  @ParameterizedTest
  @ValueSource(strings = {"target-1", "source-1", "source-2", "fused-1", "fused-2"})
  void aPortParses(String name) {
    assertThat(sluportWithInput("ve a lima", "parse", "--model", model(name)).output())
        .contains("\"name\":\"go\"", "\"entity\":\"city\",\"start\":5,\"end\":9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"source-3", "fused-3"})
  void aPortKeepsTheEdgesThatPeopleTaughtIt(String name) {
    assertThat(sluportWithInput("ve a lima", "parse", "--model", model(name)).output())
        .contains("\"name\":\"go\"", "\"entity\":\"city\",\"start\":3,\"end\":9");
  }

  @Test
  void theOtherModelsWork() throws IOException {
    Path text = Files.writeString(folder.resolve("text"), "ve a roma\n");
    Path pair = Files.writeString(folder.resolve("pair.tsv"), "vai a roma\tve a roma\n");

    assertThat(
            sluportWithInput("ve a lima", "translate", "--model", model("translator-1")).output())
        .isEqualTo("vai a lima\n");
    assertThat(sluport("lm", "--model", model("lm-1"), "--test", text).output())
        .containsPattern("\\b2\\.\\d");
    assertThat(sluport("align", pair, "--model", model("aligner-1")).output()).contains("2-2");
    assertThat(
            sluportWithInput("ve a roma", "adapt", "written", "--model", model("style-1")).output())
        .isEqualTo("Ve a Roma.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"discourse-1", "discourse-2"})
  void aDiscourseParserParses(String name) throws IOException {
    Path text = Files.writeString(folder.resolve("note.txt"), "We left because it rained.");

    assertThat(sluport("discourse", "parse", "--model", model(name), text).output())
        .contains("Contingency.Cause", "\"RawText\":\"it rained\"");
  }

  @Test
  void anAnnotationTaskKeepsItsJudgments() throws IOException {
    Path task = folder.resolve("task.db");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(STORED.resolve("task-1.db.gz")))) {
      Files.copy(in, task);
    }

    assertThat(sluport("annotate", "vote", task).output())
        .contains("\"id\":\"1\"", "\"entity\":\"city\",\"start\":5,\"end\":9");
  }
}
