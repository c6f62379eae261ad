package org.sluport.corpora.format;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.bot.BotFormat;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;

/** A file or folder that may hold a corpus. A file is read once, so it may be a pipe. */
public final class CorpusFile {
  private final Path path;
  private final List<String> lines;
  private final Optional<CorpusFormat> format;
  private final @Nullable Bot bot;
  private final ReadOptions options;

  private CorpusFile(
      Path path,
      List<String> lines,
      Optional<CorpusFormat> format,
      @Nullable Bot bot,
      ReadOptions options) {
    this.bot = bot;
    this.path = path;
    this.lines = lines;
    this.format = format;
    this.options = options;
  }

  public static CorpusFile open(Path path, ReadOptions options) {
    if (BotFormat.isBot(path)) {
      Bot bot = Bot.read(path, options);
      List<String> texts = bot.utterances().stream().map(Utterance::text).toList();
      return new CorpusFile(path, texts, Optional.empty(), bot, options);
    }
    if (Files.isDirectory(path)) {
      return new CorpusFile(path, List.of(), Optional.of(CorpusFormat.SEQ), null, options);
    }
    Charset charset =
        FileNames.extension(path).equals("xml")
            ? LunaReader.charsetOf(path, options.charset())
            : options.charset();
    List<String> lines = Collections.unmodifiableList(TextLines.readAll(path, charset));
    return new CorpusFile(path, lines, Recognition.of(path, lines), null, options);
  }

  public Optional<Bot> bot() {
    return Optional.ofNullable(bot);
  }

  /** Whether this is a corpus or a table, as opposed to plain text. */
  public boolean isRecognised() {
    return format.isPresent() || bot != null;
  }

  public boolean isTable() {
    return format
        .filter(found -> found == CorpusFormat.TSV || found == CorpusFormat.CSV)
        .isPresent();
  }

  /** A bot's are its examples; any other folder has none. */
  public List<String> lines() {
    return lines;
  }

  /** At least one, each with an id of its own: its position, from 1, where the file gives none. */
  public List<Utterance> utterances() {
    if (bot != null && !bot.utterances().isEmpty()) {
      return bot.utterances();
    }
    List<Utterance> utterances = new ArrayList<>();
    Map<String, Entry> byId = new HashMap<>();
    for (Entry entry : entries()) {
      Utterance utterance =
          entry.hasId()
              ? entry.utterance()
              : entry.utterance().withId(Integer.toString(utterances.size() + 1));
      Entry earlier = byId.putIfAbsent(utterance.id(), entry);
      if (earlier != null) {
        throw sharedId(utterance.id(), earlier, entry);
      }
      utterances.add(utterance);
    }
    return Collections.unmodifiableList(utterances);
  }

  /** At least one, with the ids as written: they may be missing or repeated. */
  public List<Entry> entries() {
    boolean isBlank = !Files.isDirectory(path) && lines.stream().allMatch(String::isBlank);
    List<Entry> entries = isBlank ? List.of() : parse();
    if (entries.isEmpty()) {
      throw new InputException(path, "holds no utterances; name a corpus that has some");
    }
    return entries;
  }

  private List<Entry> parse() {
    if (bot != null) {
      // Its ids are made of its words, so they cannot tie it to a bot in another language.
      return bot.utterances().stream()
          .map(utterance -> new Entry(new Place(path, 1), utterance.withId(Entry.NO_ID)))
          .toList();
    }
    Notices notices = options.notices();
    return switch (format.orElseThrow(this::unrecognised)) {
      case SLUPORT, MASSIVE -> JsonLines.read(path, lines, notices);
      case CONLL, XSID -> ConllReader.read(path, lines, notices);
      case SEQ -> SeqReader.read(path, options);
      case LUNA -> LunaReader.read(path, lines, notices);
      case TSV, CSV -> CorpusTable.read(path, lines, notices);
    };
  }

  private InputException unrecognised() {
    return new InputException(
        path,
        "is not a corpus; give JSON lines, CoNLL, a seq.in folder, LUNA XML, a bot, or a table headed id, text, intent");
  }

  private static InputException sharedId(String id, Entry earlier, Entry later) {
    if (earlier.hasId() && later.hasId()) {
      return later
          .place()
          .fault("id '" + id + "' is also at " + earlier.place() + "; give each utterance its own");
    }
    return (earlier.hasId() ? later : earlier)
        .place()
        .fault(
            "the utterance has no id, and its position, " + id + ", is another's id; give it one");
  }
}
