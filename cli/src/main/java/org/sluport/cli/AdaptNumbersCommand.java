package org.sluport.cli;

import java.util.function.UnaryOperator;
import org.sluport.adapt.entity.NumberWords;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "numbers",
    description = "Turns number words into digits, or digits into words.",
    footer = {
      "%nExample:",
      "  echo 'nel due mila sei' | sluport adapt numbers --language it --to digits"
    })
final class AdaptNumbersCommand implements Runnable {
  private static final int LONGEST_LINE = 1_000_000;

  enum Notation {
    DIGITS,
    WORDS
  }

  @ParentCommand private AdaptCommand parent;
  @Mixin private EncodingOption encoding;

  @Option(
      names = "--language",
      required = true,
      paramLabel = "CODE",
      description = "Language of the lines on standard input.")
  private Language language;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "digits|words",
      description = "How to write the numbers.")
  private Notation to;

  @Override
  public void run() {
    NumberWords words =
        NumberWords.of(language)
            .orElseThrow(
                () ->
                    new InputException(
                        "no number words are known for '" + language + "'; check --language"));
    UnaryOperator<String> convert = to == Notation.DIGITS ? words::toDigits : words::toWords;
    LineFilter.run(
        parent.terminal(),
        encoding.charset(),
        LONGEST_LINE,
        (lines, firstIndex) -> lines.stream().map(convert).toList());
  }
}
