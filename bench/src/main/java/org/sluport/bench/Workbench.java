package org.sluport.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sluport.cli.Main;
import org.sluport.cli.server.Access;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;

/** What a benchmark works with: the data, the peers, a scratch folder, and timed processes. */
final class Workbench implements AutoCloseable {

  private final Path data;
  private final Peers peers;
  private final Path scratch;

  Workbench(Path data, Peers peers) throws IOException {
    this.data = data;
    this.peers = peers;
    scratch = Files.createTempDirectory("sluport-bench");
  }

  /** A file or folder of the corpora. */
  Path data(String name) {
    Path path = data.resolve(name);
    if (!Files.exists(path)) {
      throw new InputException(path, "is missing; lay --data out as docs/benchmarks.md says");
    }
    return path;
  }

  List<Utterance> massive(Language locale) {
    return Corpora.read(
        data("massive/" + locale + ".jsonl"), new ReadOptions(UTF_8, locale, Notices.IGNORED));
  }

  /** A place for a file that is deleted when the benchmark ends. */
  Path scratch(String name) {
    return scratch.resolve(name);
  }

  /** A peer's program. If there is none, {@code comparison} will say that it was skipped. */
  Optional<Path> peer(String program, Comparison comparison) {
    Optional<Path> found = peers.find(program);
    if (found.isEmpty()) {
      comparison.skip(program);
    }
    return found;
  }

  /** Runs a main class in a fresh JVM, so that start-up and warm-up are timed too. */
  Timing runJava(Path output, Class<?> main, Object... arguments) throws IOException {
    return time(Redirect.PIPE, output, javaCommand(main, arguments));
  }

  /** The same, with {@code input} as its standard input. */
  Timing runJava(Path input, Path output, Class<?> main, Object... arguments) throws IOException {
    return time(Redirect.from(input.toFile()), output, javaCommand(main, arguments));
  }

  /** Starts a main class in a fresh JVM, which the caller must end. */
  Process startJava(Class<?> main, Object... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(javaCommand(main, arguments).stream().map(String::valueOf).toList());
    builder.environment().remove(Access.TOKEN_VARIABLE);
    return builder.redirectError(Redirect.INHERIT).start();
  }

  private static List<Object> javaCommand(Class<?> main, Object... arguments) throws IOException {
    List<Object> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    try (InputStream options = requireNonNull(Main.class.getResourceAsStream("jvm.options"))) {
      new String(options.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith("-"))
          .forEach(command::add);
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Runs a program to its end, with its standard output in {@code output}. */
  Timing run(Path output, Object... command) throws IOException {
    return time(Redirect.PIPE, output, List.of(command));
  }

  private Timing time(Redirect input, Path output, List<Object> command) throws IOException {
    Path errors = scratch("standard-error");
    Timing start = Timing.now();
    Process process =
        new ProcessBuilder(command.stream().map(String::valueOf).toList())
            .redirectInput(input)
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    process.getOutputStream().close();
    double megabytes = PeakMemory.await(process);
    Timing timing = Timing.now().minus(start).withMegabytes(megabytes);
    int status = process.exitValue();
    if (status != 0) {
      String lastLine = Files.readString(errors, ISO_8859_1).lines().reduce("", (a, b) -> b);
      throw new IOException(command.get(0) + " ended with status " + status + ": " + lastLine);
    }
    return timing;
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(scratch)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
