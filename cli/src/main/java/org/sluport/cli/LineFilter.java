package org.sluport.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.TextLines;

/**
 * Answers each line of standard input, in order. Lines that have already arrived are answered
 * together, and nothing is held back while waiting for more, so that it also serves a live pipe.
 */
final class LineFilter {
  /** Gives the answer to each of some lines, without its last line feed. */
  @FunctionalInterface
  interface Answers {
    /** {@code firstIndex} counts the lines before these. */
    List<String> to(List<String> lines, long firstIndex);
  }

  private static final Path INPUT_NAME = Path.of("standard input");

  private LineFilter() {}

  /** Stops at a line of over {@code longest} characters, once those before it are answered. */
  static void run(Terminal terminal, Charset charset, int longest, Answers answers) {
    run(terminal, charset, longest, Integer.MAX_VALUE, answers);
  }

  /** For answers so large that no more than {@code mostLines} should be held at a time. */
  static void run(Terminal terminal, Charset charset, int longest, int mostLines, Answers answers) {
    // Never closed: if the caller closed standard input, its descriptor is a file of the JVM's own.
    TextLines lines = TextLines.of(terminal.in(), INPUT_NAME, charset);
    try {
      List<String> batch = new ArrayList<>();
      long answered = 0;
      for (String line = lines.next(); line != null; line = lines.next()) {
        boolean fits = line.length() <= longest;
        if (fits) {
          batch.add(line);
        }
        if (!fits || batch.size() == mostLines || !lines.ready()) {
          for (String answer : answers.to(batch, answered)) {
            terminal.out().append(answer).append('\n');
          }
          terminal.out().flush();
          answered += batch.size();
          batch.clear();
        }
        if (!fits) {
          throw new InputException(
              INPUT_NAME,
              lines.lineNumber(),
              "the line has over " + longest + " characters; split it");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
