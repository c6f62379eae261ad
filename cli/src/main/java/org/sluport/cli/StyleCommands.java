package org.sluport.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.sluport.adapt.style.Restyled;
import org.sluport.adapt.style.SpokenStyle;
import org.sluport.adapt.style.StyleScore;
import org.sluport.adapt.style.StyleSettings;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.TextLines;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.metrics.report.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** The subcommands of 'adapt' that turn written text into transcripts and back. */
final class StyleCommands {
  private StyleCommands() {}

  /** What all of them share. */
  private abstract static class Base implements Runnable {
    @ParentCommand private AdaptCommand parent;
    @Mixin private EncodingOption encoding;
    @Mixin private ThreadsOption threads;

    @Override
    public void run() {
      threads.execute(() -> work(parent.terminal(), encoding.charset()));
    }

    abstract void work(Terminal terminal, Charset charset);

    void filter(Language language, Function<TokenizedText, Restyled> step) {
      Tokenizer tokenizer = new Tokenizer(language);
      LineFilter.run(
          parent.terminal(),
          encoding.charset(),
          TextLines.LONGEST_LINE,
          (lines, first) ->
              lines.parallelStream()
                  .map(line -> step.apply(tokenizer.tokenize(line)).text().text())
                  .toList());
    }
  }

  /** A filter that needs a written style. */
  private abstract static class Restoring extends Base {
    @Mixin private StyleOptions options;

    @Override
    void work(Terminal terminal, Charset charset) {
      WrittenStyle style = options.style(charset, terminal.notices());
      filter(style.language(), text -> restore(style, text));
    }

    abstract Restyled restore(WrittenStyle style, TokenizedText text);
  }

  @Command(
      name = "spoken",
      description = "Lowercases each line of standard input, and strips its punctuation.",
      footer = {"%nExample:", "  sluport adapt spoken --language es < written.es"})
  static final class Spoken extends Base {
    @Option(
        names = "--language",
        required = true,
        paramLabel = "CODE",
        description = "Language of the text.")
    private Language language;

    @Override
    void work(Terminal terminal, Charset charset) {
      filter(language, new SpokenStyle(language)::apply);
    }
  }

  @Command(
      name = "written",
      description = "Punctuates and recases each line of standard input.",
      footer = {"%nExample:", "  sluport adapt written --model style.es < transcripts.es"})
  static final class Written extends Restoring {
    @Override
    Restyled restore(WrittenStyle style, TokenizedText text) {
      return style.apply(text);
    }
  }

  @Command(
      name = "punctuate",
      description = "Inserts punctuation into each line of standard input.",
      footer = {"%nExample:", "  sluport adapt punctuate --model style.es < transcripts.es"})
  static final class Punctuate extends Restoring {
    @Override
    Restyled restore(WrittenStyle style, TokenizedText text) {
      return style.punctuate(text);
    }
  }

  @Command(
      name = "recase",
      description = "Restores the capitals of each line of standard input.",
      footer = {"%nExample:", "  sluport adapt recase --model style.es < transcripts.es"})
  static final class Recase extends Restoring {
    @Override
    Restyled restore(WrittenStyle style, TokenizedText text) {
      return style.recase(text);
    }
  }

  @Command(
      name = "train",
      description = "Learns punctuation and casing from written text, and saves the model.",
      footer = {
        "%nExample:",
        "  sluport adapt train --language es --text written.es --out style.es"
      })
  static final class Train extends Base {
    @Mixin private StyleOptions options;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "Where to save the model.")
    private Path out;

    @Override
    void work(Terminal terminal, Charset charset) {
      if (Files.exists(out)) {
        requireReplaceable();
      }
      WrittenStyle style = options.style(charset, terminal.notices());
      ModelFile.save(out, WrittenStyle.FORMAT, style, Map.of("language", style.language().tag()));
    }

    /** A slip of the hand must not turn someone's text into a model. */
    private void requireReplaceable() {
      try {
        ModelFile.load(out, WrittenStyle.FORMAT);
      } catch (InputException e) {
        throw new InputException(
            out, "exists and is no style model; remove it or choose another --out");
      }
    }
  }

  @Command(
      name = "score",
      description = {
        "Reports how well the punctuation and capitals of written text are restored.",
        "With --text it compares all methods, the most-frequent-choice baseline among them."
      },
      footer = {
        "%nExample:",
        "  sluport adapt score --language es --text written.es --test held-out.es"
      })
  static final class Score extends Base {
    @Mixin private StyleOptions options;

    @Option(
        names = "--test",
        required = true,
        paramLabel = "PATH",
        description = "Written text to restore.")
    private Path test;

    @Override
    void work(Terminal terminal, Charset charset) {
      TextTable table =
          new TextTable()
              .left("method")
              .right("mark precision", "mark recall", "mark F1", "case accuracy");
      if (options.isSaved()) {
        WrittenStyle style = options.style(charset, terminal.notices());
        addRow(
            table, "model", StyleScore.of(style, sentences(style.language(), charset, terminal)));
      } else {
        StyleOptions.Text text = options.text(charset, terminal.notices());
        List<String> sentences = sentences(text.language(), charset, terminal);
        for (StyleSettings.Method method : StyleSettings.Method.values()) {
          WrittenStyle style =
              options.train(text, new StyleSettings(method, method, options.settings().words()));
          addRow(table, method.name().toLowerCase(Locale.ROOT), StyleScore.of(style, sentences));
        }
      }
      try {
        terminal.out().append(table.render());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private List<String> sentences(Language language, Charset charset, Terminal terminal) {
      return StyleOptions.read(
          List.of(test), Partition.TEST, new ReadOptions(charset, language, terminal.notices()));
    }

    private static void addRow(TextTable table, String name, StyleScore score) {
      table.row(
          name,
          percent(score.precision()),
          percent(score.recall()),
          percent(score.f1()),
          percent(score.casingAccuracy()));
    }

    private static String percent(double share) {
      return String.format(Locale.ROOT, "%.2f", 100 * share);
    }
  }
}
