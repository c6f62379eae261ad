package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.experiment.output.OutputFolder;

/** What goes wrong around a command must end in one line, and leave earlier results whole. */
class FaultsTest {
  private static final String JVM_OPTIONS = "@src/main/resources/org/sluport/cli/jvm.options";

  @TempDir Path folder;

  private Object[] port(int seed) {
    return Demo.port(folder, "--strategy", "target", "--set", "seed=" + seed);
  }

  private String results() throws IOException {
    return Demo.parses(folder) + Files.readString(folder.resolve("results.json"));
  }

  private static List<String> inShell(String script, Object... arguments) {
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    command.addAll(Invocation.command(List.of(JVM_OPTIONS), arguments));
    return command;
  }

  @Test
  void aFullDiskLeavesEarlierResults() throws IOException, InterruptedException {
    sluport(port(1)).output();
    String earlier = results();
    assertThat(Invocation.ofProcess(inShell("ulimit -f 20; exec \"$@\"", port(2))).failure())
        .contains(folder.toString());
    assertThat(results()).isEqualTo(earlier);
    sluport(port(2)).output();
    assertThat(results()).isNotEqualTo(earlier);
  }

  @Test
  void aSmallHeapIsAcceptedAndRunningOutOfItIsExplained() throws IOException, InterruptedException {
    Path text = Files.writeString(folder.resolve("text"), "a b c d e f g h\n".repeat(1_000_000));
    Path model = Files.writeString(folder.resolve("model"), "earlier");
    List<String> options = List.of("-Xlog:disable", JVM_OPTIONS, "-Xmx24m");
    assertThat(
            Invocation.ofProcess(Invocation.command(options, "lm", text, "--out", model)).failure())
        .contains("out of memory", "-Xmx");
    assertThat(model).hasContent("earlier");
  }

  @Test
  void aSecondPortIntoOneFolderIsRefused() {
    try (OutputFolder first = OutputFolder.open(folder)) {
      assertThat(sluport(port(1)).failure()).contains(first.path() + ": another sluport run");
    }
  }

  @Test
  void aDamagedModelIsNamedAndThenMadeAgain() throws IOException {
    sluport(port(1)).output();
    String earlier = Demo.parses(folder);
    Path model = folder.resolve("es/model.sluport");
    byte[] bytes = Files.readAllBytes(model);
    bytes[bytes.length / 2] ^= 1;
    Files.write(model, bytes);
    assertThat(sluport("parse", "--model", folder).failure()).contains("model.sluport", "damaged");
    sluport(port(1)).output();
    assertThat(Demo.parses(folder)).isEqualTo(earlier);
  }

  @Test
  void aHungEngineEndsWithThePort() throws IOException, InterruptedException {
    Process port =
        Invocation.start(
            "port",
            Demo.ITALIAN,
            "--from",
            "it",
            "--to",
            "es",
            "--out",
            folder.resolve("out"),
            "--mt",
            "command",
            "--set",
            "translation.service.program=[sh, -c, 'cat > \"$0\"; touch \"$0\".all; exec sleep 600', '"
                + folder.resolve("sent")
                + "']");
    while (port.isAlive() && Files.notExists(folder.resolve("sent.all"))) {
      Thread.sleep(20);
    }
    List<ProcessHandle> engines = port.children().toList();
    try {
      port.toHandle().destroy();
      port.waitFor();
      assertThat(engines).hasSize(1);
      assertThat(engines.get(0).onExit()).succeedsWithin(Duration.ofMinutes(1));
    } finally {
      engines.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void aClosedOutputPipeEndsACommandQuietly() throws IOException, InterruptedException {
    String script = "yes Hola | { LC_ALL=C \"$@\"; echo $? >&2; } | head -n 1";
    assertThat(Invocation.ofProcess(inShell(script, "adapt", "spoken", "--language", "es")))
        .satisfies(ended -> assertThat(ended.out()).isEqualTo("hola\n"))
        .satisfies(ended -> assertThat(ended.err()).startsWith("141\n").doesNotContain("sluport"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<tmx><tu>caf\u00e9</tu></tmx>", "<!DOCTYPE tmx [ <!ENTITY a"})
  void brokenXmlGivesOneLine(String content) throws IOException, InterruptedException {
    Path memory = Files.writeString(folder.resolve("a.tmx"), content, StandardCharsets.ISO_8859_1);
    List<String> align =
        Invocation.command(List.of(), "align", memory, "--from", "it", "--to", "es");
    assertThat(Invocation.ofProcess(align).failure()).contains("a.tmx:1:", "not well-formed");
  }

  @Test
  void aDashIsNoFileName() {
    assertThat(sluport("convert", Demo.ITALIAN, "-").failure()).contains("'-'", "name a file");
  }

  @Test
  void noCommandWritesOverWhatItReads() throws IOException {
    Path italian = Files.writeString(folder.resolve("a.it"), "ciao\n");
    Files.writeString(folder.resolve("a.es"), "hola\n");
    Path judgments =
        Files.writeString(folder.resolve("ana.jsonl"), "{\"text\":\"hola\",\"label\":[]}");
    assertThat(
            List.of(
                sluport(
                    "align", folder.resolve("a"), "--from", "it", "--to", "es", "--out", italian),
                sluport("align", folder, "--from", "it", "--to", "es", "--save-model", italian),
                sluport("annotate", "export", judgments, "--out", judgments)))
        .allSatisfy(refused -> assertThat(refused.failure()).contains("would replace the input"));
    assertThat(italian).hasContent("ciao");
  }
}
