package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.experiment.config.Suggestion;
import picocli.CommandLine;

/** Runs a command, and turns every failure into one line and an exit code. */
public final class Main {
  private static final int FAILURE = 1;
  private static final int BAD_USAGE = 2;
  private static final int BROKEN_PIPE = 141;

  private Main() {}

  public static void main(String[] args) {
    // System.out would swallow the error of a closed pipe or a full disk.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    Terminal terminal = Terminal.of(System.in, out, System.err);
    // The JDK's XML parser prints some faults here before it throws them, and cannot be told not
    // to.
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> report(terminal, fault));
    System.exit(run(terminal, args));
  }

  static CommandLine commandLine(Terminal terminal) {
    CommandLine commandLine =
        new CommandLine(new SluportCommand(terminal))
            .setOut(new PrintWriter(terminal.out()))
            .setErr(terminal.err())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .registerConverter(Path.class, Main::path)
            .registerConverter(Language.class, Main::language)
            .registerConverter(Charset.class, Main::charset)
            .setParameterExceptionHandler((fault, arguments) -> reportUsage(terminal, fault))
            .setExecutionExceptionHandler((fault, command, parsed) -> report(terminal, fault));
    // Set after the commands are made, or those without a footer would inherit it.
    commandLine
        .getCommandSpec()
        .usageMessage()
        .footer(
            "%nExamples:",
            "  sluport run configs/demo.yaml",
            "  sluport port it.jsonl --from it --to es --translations es.tsv --out ported",
            "  echo 'la impresora no funciona' | sluport parse --model ported");
    return commandLine;
  }

  static int run(Terminal terminal, String... args) {
    int status;
    try {
      status = commandLine(terminal).execute(args);
    } catch (OutOfMemoryError e) {
      status = report(terminal, e);
    }
    try {
      terminal.out().flush();
      return status;
    } catch (IOException e) {
      return status == 0 ? report(terminal, e) : status;
    }
  }

  private static Path path(String name) {
    if (name.equals("-")) {
      throw new CommandLine.TypeConversionException(
          "'-' does not stand for standard input or output here; name a file");
    }
    if (name.isEmpty()) {
      throw new CommandLine.TypeConversionException("the name is empty; name a file or folder");
    }
    return Path.of(name);
  }

  private static Language language(String tag) {
    try {
      return new Language(tag);
    } catch (InputException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(
          "'" + name + "' is not an encoding; name one such as windows-1252 or UTF-16");
    }
  }

  private static int reportUsage(Terminal terminal, CommandLine.ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(terminal.err());
    } else {
      terminal.say(
          fault.getMessage()
              + likelyMeant(fault)
              + "; see "
              + command.getCommandSpec().qualifiedName()
              + " --help");
    }
    return BAD_USAGE;
  }

  private static String likelyMeant(CommandLine.ParameterException fault) {
    if (!(fault instanceof CommandLine.UnmatchedArgumentException unmatched)
        || unmatched.getUnmatched().isEmpty()) {
      return "";
    }
    CommandLine.Model.CommandSpec command = fault.getCommandLine().getCommandSpec();
    Set<String> valid =
        unmatched.isUnknownOption()
            ? command.optionsMap().keySet()
            : command.subcommands().keySet();
    return valid.isEmpty()
        ? ""
        : " (" + Suggestion.among(valid, unmatched.getUnmatched().get(0)) + ")";
  }

  private static int report(Terminal terminal, Throwable fault) {
    Throwable cause = fault.getCause();
    if (cause != null
        && (fault instanceof CompletionException
            || fault instanceof UncheckedIOException
            || fault instanceof CommandLine.ExecutionException
            || cause instanceof OutOfMemoryError)) {
      return report(terminal, cause);
    }
    String message = String.valueOf(fault.getMessage());
    if (fault instanceof InputException) {
      terminal.say(message);
    } else if (fault instanceof OutOfMemoryError) {
      terminal.say("out of memory; allow more, as in SLUPORT_JAVA_OPTS=-Xmx8g");
    } else if (fault instanceof IOException) {
      if (message.contains("Broken pipe")) {
        return BROKEN_PIPE;
      }
      terminal.say("input or output failed: " + message);
    } else {
      terminal.say("internal error, please report it with the trace below");
      fault.printStackTrace(terminal.err());
    }
    return FAILURE;
  }
}
