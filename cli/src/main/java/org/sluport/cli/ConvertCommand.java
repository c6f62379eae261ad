package org.sluport.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.bot.BotFormat;
import org.sluport.corpora.bot.RasaWriter;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.CorpusFile;
import org.sluport.corpora.format.CorpusFormat;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.FileNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "convert",
    description = {
      "Writes a corpus in another format.",
      "The input's format is recognised. What the output's cannot hold is reported."
    },
    footer = {"%nExample:", "  sluport convert it-IT.jsonl it.conll --language it"})
final class ConvertCommand implements Runnable {
  @ParentCommand private SluportCommand parent;

  @Parameters(
      index = "0",
      paramLabel = "IN",
      description = "A corpus or a bot: a file or a folder.")
  private Path input;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description =
          "A .jsonl, .conll, .xml, .tsv, .csv or Rasa .yml file, or a folder; add .gz to compress.")
  private Path output;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      completionCandidates = FormatNames.class,
      description = "Format of OUT: ${COMPLETION-CANDIDATES} (default: by its name).")
  private @Nullable String format;

  /** What {@code --format} takes. */
  static final class FormatNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(CorpusFormat.values()), Stream.of(BotFormat.values()))
          .map(Object::toString)
          .iterator();
    }
  }

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Language of the text, for splitting words and for formats that record it.")
  private Language language = Language.UNDETERMINED;

  @Option(
      names = "--partition",
      paramLabel = "NAME",
      description = "Write only this part: train, dev or test.")
  private @Nullable Partition partition;

  @Mixin private EncodingOption encoding;

  @Override
  public void run() {
    Notices notices = parent.terminal().notices();
    CorpusFile file =
        CorpusFile.open(input, new ReadOptions(encoding.charset(), language, notices));
    List<Utterance> corpus = file.utterances();
    Outputs.requireApart(output, List.of(input));
    List<Utterance> selected = PartitionChoice.select(input, corpus, partition);
    String chosen = write(selected, file.bot().orElse(null), notices);
    parent
        .terminal()
        .say(
            "wrote "
                + selected.size()
                + (selected.size() == 1 ? " utterance to " : " utterances to ")
                + output
                + " ("
                + chosen
                + ")");
  }

  /** Gives the name of the format that was written. */
  private String write(List<Utterance> corpus, @Nullable Bot bot, Notices notices) {
    if (bot != null && bot.fits(output) && (format == null || isNamed(bot.format()))) {
      bot.write(output);
      return bot.format().toString();
    }
    if (isNamed(BotFormat.DIALOGFLOW) || isNamed(BotFormat.ALEXA)) {
      throw new InputException(
          output,
          "only a bot of that platform is written as "
              + format
              + ", to a folder, a .zip or a file like its own; choose rasa or another format");
    }
    if (bot != null) {
      notices.add(
          output
              + ": only the bot's training data is written; name a folder or .zip to keep all of it");
    }
    if (format == null ? BotFormat.isYaml(FileNames.plainName(output)) : isNamed(BotFormat.RASA)) {
      if (bot == null) {
        RasaWriter.write(output, corpus, notices);
      } else {
        RasaWriter.write(output, bot, notices);
      }
      return BotFormat.RASA.toString();
    }
    CorpusFormat chosen =
        format == null
            ? formatByName()
            : Stream.of(CorpusFormat.values())
                .filter(this::isNamed)
                .findFirst()
                .orElseThrow(
                    () ->
                        new InputException(
                            "'"
                                + format
                                + "' is not a format; give --format one of "
                                + String.join(", ", new FormatNames())));
    Corpora.write(output, chosen, corpus, language, notices);
    return chosen.toString();
  }

  private boolean isNamed(Enum<?> candidate) {
    return candidate.toString().equalsIgnoreCase(format);
  }

  private CorpusFormat formatByName() {
    return CorpusFormat.ofFileName(output)
        .orElseThrow(
            () ->
                new InputException(
                    output,
                    "the name tells no format; end it in .jsonl, .conll, .xml, .yml, .tsv or .csv, or give --format"));
  }
}
