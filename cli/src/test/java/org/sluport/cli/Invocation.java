package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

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
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Stream<Object> jvm =
        Stream.of(java, "-cp", System.getProperty("java.class.path"), Main.class.getName());
    return new ProcessBuilder(
            Stream.concat(jvm, Arrays.stream(arguments)).map(String::valueOf).toList())
        .start();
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
