package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The outcome of running the command in this process. */
record Invocation(int status, String out, String err) {
  static Invocation sluport(Object... args) {
    return sluportWithInput("", args);
  }

  static Invocation sluportWithInput(String input, Object... args) {
    return sluportWithBytes(input.getBytes(UTF_8), args);
  }

  static Invocation sluportWithBytes(byte[] input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(Terminal.of(new ByteArrayInputStream(input), out, err), words);
    return new Invocation(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs the command in a process of its own, which can be killed. */
  static Process start(Object... arguments) throws IOException {
    return new ProcessBuilder(command(List.of(), arguments)).start();
  }

  static List<String> command(List<String> jvmOptions, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return command;
  }

  /** Runs a command that writes little, in a process of its own and without input. */
  static Invocation ofProcess(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).start();
    process.getOutputStream().close();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Invocation(process.waitFor(), out, err);
  }

  /** Standard output, once the command is known to have succeeded. */
  String output() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** The one line of a clean failure; only notes and progress may come before it. */
  String failure() {
    assertThat(status).as(out).isNotZero();
    List<String> lines =
        err.lines()
            .filter(line -> !line.matches("sluport: (note:.*|.*: ([\\d.]+ s|reused))"))
            .toList();
    assertThat(lines).hasSize(1);
    return lines.get(0);
  }
}
