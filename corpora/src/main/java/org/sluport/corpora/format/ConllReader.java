package org.sluport.corpora.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.token.BioTags;
import org.sluport.corpora.token.Tokenizer;

/** Reads blocks of a word and its tag on each line, under optional {@code # key = value} lines. */
final class ConllReader {
  static final String NO_INTENT = "_";

  private static final Pattern FIELD =
      Pattern.compile("#\\h*+(?:([^\\h=]++)\\h*+=|(id|text|text-en|intent):)(.*)", Pattern.DOTALL);

  private static final int XSID_WIDTH = 4;
  private static final int XSID_INTENT = 2;

  /**
   * Its words' lines are held by index and split when needed, as all their cells would be large.
   */
  private record Block(Place place, Map<String, String> fields, List<Integer> wordLines) {}

  private final Path file;
  private final List<String> lines;
  private final TagReader tags;
  private final List<String> reworded = new ArrayList<>();
  private final int width;
  private final boolean numbered;

  private ConllReader(Path file, List<String> lines, List<Block> blocks) {
    this.file = file;
    this.lines = lines;
    tags = new TagReader(file);
    List<Row> firstRows = blocks.stream().flatMap(block -> rows(block).limit(1)).toList();
    width = firstRows.isEmpty() ? 0 : firstRows.get(0).width();
    numbered =
        width > 2
            && firstRows.stream().allMatch(row -> row.cell(0).chars().allMatch(Character::isDigit));
  }

  static List<Entry> read(Path file, List<String> lines, Notices notices) {
    List<Block> blocks = blocks(file, lines);
    ConllReader reader = new ConllReader(file, lines, blocks);
    List<Entry> entries = blocks.stream().map(reader::entry).toList();
    reader.tags.finish(notices);
    if (!reader.isXsid() && reader.width > (reader.numbered ? 3 : 2)) {
      notices.add(file + ": the columns between the word and the last tag are left out");
    }
    notices.addCases(
        file + ": lines whose '# text' differs from the words below; the words are used",
        reader.reworded);
    return entries;
  }

  static List<String> columns(String line) {
    return line.contains("\t")
        ? Stream.of(line.split("\t", -1))
            .map(String::strip)
            .filter(cell -> !cell.isEmpty())
            .toList()
        : Words.of(line);
  }

  static boolean endsInTag(List<String> columns) {
    return columns.size() > 1 && BioTags.isTag(columns.get(columns.size() - 1));
  }

  private static List<Block> blocks(Path file, List<String> lines) {
    List<Block> blocks = new ArrayList<>();
    Block block = null;
    for (int at = 0; at < lines.size(); at++) {
      String line = Row.strip(lines.get(at));
      if (line.isEmpty() || line.startsWith("-DOCSTART-")) {
        block = null;
        continue;
      }
      Matcher field = FIELD.matcher(line);
      // "#" and "#tag" are words where a tag follows them.
      boolean isField =
          field.matches() && (Tokenizer.isBlank(line.charAt(1)) || !endsInTag(columns(line)));
      if (!isField
          && line.startsWith("#")
          && !endsInTag(columns(line))
          && (line.startsWith("# ") || !line.contains("\t"))) {
        continue;
      }
      if (block == null || (isField && !block.wordLines().isEmpty())) {
        block = new Block(new Place(file, at + 1), new LinkedHashMap<>(), new ArrayList<>());
        blocks.add(block);
      }

      if (isField) {
        block
            .fields()
            .put(
                Objects.requireNonNullElse(field.group(1), field.group(2)),
                Row.strip(field.group(3)));
      } else {
        block.wordLines().add(at);
      }
    }
    blocks.removeIf(each -> each.wordLines().isEmpty() && !each.fields().containsKey("text"));
    return blocks;
  }

  private Stream<Row> rows(Block block) {
    return block.wordLines().stream().map(at -> new Row(at + 1, columns(Row.strip(lines.get(at)))));
  }

  private boolean isXsid() {
    return numbered && width == XSID_WIDTH;
  }

  private Entry entry(Block block) {
    List<String> words = new ArrayList<>();
    List<String> wordTags = new ArrayList<>();
    List<Row> rows = rows(block).toList();
    for (Row row : rows) {
      Place place = new Place(file, row.line());
      if (row.width() < 2) {
        throw place.fault(
            "expected a word and its tag; part them by a tab, or start a comment with #");
      }
      if (row.width() != width) {
        throw place.fault(
            "the line has "
                + row.width()
                + " columns and the first word's has "
                + width
                + "; give each the same, parted by tabs");
      }
      words.add(row.cell(numbered ? 1 : 0));
      wordTags.add(tags.checked(row.cell(width - 1), place));
    }
    Map<String, String> fields = block.fields();
    String stated = fields.remove("text");
    String text = stated != null ? stated : String.join(" ", words);
    if (stated != null && !withoutBlanks(stated).equals(withoutBlanks(String.join("", words)))) {
      if (words.isEmpty()) {
        throw block
            .place()
            .fault("the text has no words below it; add them, with no blank line between");
      }
      reworded.add(Long.toString(block.place().line()));
      text = String.join(" ", words);
    }
    String intent = fields.remove("intent");
    if (intent == null && isXsid() && !words.isEmpty()) {
      intent = rows.get(0).cell(XSID_INTENT);
      intent = intent.equals(NO_INTENT) ? null : intent;
    }
    String id =
        Objects.requireNonNullElse(
            fields.remove(fields.containsKey("id") ? "id" : "sent_id"), Entry.NO_ID);
    Partition partition = PartitionNames.parse(fields.remove("partition"), block.place());
    List<Concept> concepts = tags.concepts(spansOn(text, words, rows), wordTags);
    return new Entry(
        block.place(),
        new Utterance(
            id,
            text,
            intent == null || intent.isEmpty() ? null : intent,
            concepts,
            partition,
            fields));
  }

  private static String withoutBlanks(String text) {
    return String.join("", Words.of(text));
  }

  /** Walks along a text that is known to hold the same characters as the words, but for blanks. */
  private List<Span> spansOn(String text, List<String> words, List<Row> rows) {
    List<Span> spans = new ArrayList<>();
    int end = 0;
    for (String word : words) {
      int start = Words.afterBlanks(text, end);
      for (int at = 0; at < word.length(); at++) {
        end = Tokenizer.isBlank(word.charAt(at)) ? end : Words.afterBlanks(text, end) + 1;
      }
      if (end <= start) {
        throw new InputException(
            file, rows.get(spans.size()).line(), "the word is invisible; remove the line");
      }
      spans.add(new Span(start, end));
    }
    return spans;
  }
}
