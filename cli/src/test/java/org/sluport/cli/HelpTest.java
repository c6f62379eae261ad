package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class HelpTest {
  private static final Pattern EXAMPLE = Pattern.compile("sluport ([^<>|&#\n]*)");

  private static CommandLine root() {
    return Main.commandLine(
        Terminal.of(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream()));
  }

  private static Stream<CommandLine> withSubcommands(CommandLine command) {
    return Stream.concat(
        Stream.of(command),
        command.getSubcommands().values().stream().flatMap(HelpTest::withSubcommands));
  }

  @Test
  void everyExampleIsACommandLineThatIsAccepted() {
    List<String> examples =
        withSubcommands(root())
            .flatMap(command -> Stream.of(command.getCommandSpec().usageMessage().footer()))
            .collect(Collectors.joining("\n"))
            .replaceAll("\\\\\n", " ")
            .lines()
            .filter(line -> line.startsWith("  "))
            .flatMap(line -> EXAMPLE.matcher(line).results())
            .map(example -> example.group(1).strip())
            .toList();

    assertThat(examples).hasSizeGreaterThan(20);
    assertThat(examples)
        .allSatisfy(
            example -> assertThat(root().parseArgs(example.split(" +")).errors()).isEmpty());
    assertThat(sluport("adapt", "recase", "--help").output())
        .contains("Example:", "sluport adapt recase --model");
  }

  @Test
  void bashCompletesCommandsAndOptions(@TempDir Path folder)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve("sluport.bash"), sluport("completion").output());
    String script =
        "source sluport.bash; COMP_WORDS=(sluport train --lang); COMP_CWORD=2; COMP_LINE='sluport train --lang';"
            + " _complete_sluport; echo \"${COMPREPLY[@]}\"";
    Process bash = new ProcessBuilder("bash", "-c", script).directory(folder.toFile()).start();

    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo("--language\n");
    assertThat(bash.waitFor()).isZero();
  }

  @Test
  void aMistypedNameGetsTheNearest() {
    assertThat(sluport("prot").failure()).contains("did you mean 'port'?");
    assertThat(sluport("convert", "a", "b", "--formt", "x").failure()).contains("'--format'?");
  }

  @Test
  void theSchemaStatesDefaults() {
    assertThat(sluport("schema").output()).contains("\"dev_share\"", "\"default\" : 0.1");
  }
}
