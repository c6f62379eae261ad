package org.sluport.engines.service;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;

/** Any program that writes one line for each line that it reads. It runs once for each batch. */
final class CommandEngine implements Engine {
  private static final Limits LIMITS = new Limits(1000, 1_000_000, 1);

  private final List<String> command;
  private final Program program;

  CommandEngine(ServiceSettings settings, Language from, Language to) {
    List<String> given = settings.program();
    if (given == null) {
      throw new InputException(
          "the command engine has no program; set translation.service.program");
    }
    command =
        words(given).stream()
            .map(word -> word.replace("{from}", from.tag()).replace("{to}", to.tag()))
            .toList();
    program =
        new Program(command, settings.timeoutSeconds(), "check its path and that it is executable");
  }

  /** Splits a single item at blanks outside quotes, or throws {@link IllegalArgumentException}. */
  static List<String> words(List<String> program) {
    List<String> words = program.size() == 1 ? split(program.get(0)) : program;
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw new IllegalArgumentException("the program is blank; name one");
    }
    return words;
  }

  private static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    for (int at = 0; at < line.length(); at++) {
      int start = at;
      StringBuilder word = new StringBuilder();
      for (; at < line.length() && !Character.isWhitespace(line.charAt(at)); at++) {
        char next = line.charAt(at);
        if (next == '"' || next == '\'') {
          int end = line.indexOf(next, at + 1);
          if (end < 0) {
            throw new IllegalArgumentException(
                "the program has an unclosed quote; close it, or give a list");
          }
          word.append(line, at + 1, end);
          at = end;
        } else {
          word.append(next);
        }
      }
      if (at > start) {
        words.add(word.toString());
      }
    }
    return words;
  }

  @Override
  public String name() {
    return "the program '" + Lines.excerpt(command.get(0)) + "'";
  }

  @Override
  public List<String> identity() {
    return command;
  }

  @Override
  public Limits limits() {
    return LIMITS;
  }

  @Override
  public List<List<String>> translate(List<String> texts, int count) {
    return program.run(String.join("\n", texts) + "\n").stream().map(List::of).toList();
  }
}
