package org.sluport.corpora.format;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.Column;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.io.Table;

/**
 * A corpus as a table of ids, texts, intents and partitions. Concepts are read from a column {@code
 * annot_utt}, and never written.
 */
final class CorpusTable {
  private static final Pattern ID = Pattern.compile("(?=\\D*+\\d)\\p{Graph}++");
  private static final String HEADER_REMEDY =
      "add a header row that names them: id, text, intent, partition";

  private CorpusTable() {}

  static List<Entry> read(Path file, List<String> lines, Notices notices) {
    Table parsed = Table.parse(file, lines, notices);
    Table table = parsed.hasHeader() ? parsed : withDefaultHeader(file, parsed);
    int idColumn = table.place(Column.ID);
    int textColumn = table.place(table.place(Column.TEXT) >= 0 ? Column.TEXT : Column.TRANSLATION);
    int intentColumn = table.place(Column.INTENT);
    int partitionColumn = table.place(Column.PARTITION);
    int annotatedColumn = table.place(Column.ANNOTATED);
    if (textColumn < 0 && annotatedColumn < 0) {
      throw new InputException(
          file, table.header().line(), "no column holds the utterances; head one 'text'");
    }
    boolean isReview = ReviewSheet.isHeader(table.header(), new Place(file, table.header().line()));
    List<Integer> known =
        List.of(idColumn, textColumn, annotatedColumn, intentColumn, partitionColumn);
    List<Entry> entries = new ArrayList<>();
    List<String> textless = new ArrayList<>();
    List<String> reworded = new ArrayList<>();
    for (Row row : table.rows()) {
      if (row.cell(textColumn).isEmpty() && row.cell(annotatedColumn).isEmpty()) {
        textless.add(Long.toString(row.line()));
        continue;
      }
      Place place = new Place(file, row.line());
      AnnotatedText read =
          AnnotatedText.of(filled(row, textColumn), filled(row, annotatedColumn), place, reworded);
      Utterance utterance =
          new Utterance(
              row.cell(idColumn),
              read.text(),
              filled(row, intentColumn),
              read.concepts(),
              PartitionNames.parse(row.cell(partitionColumn), place),
              metadata(table.header(), row, known));
      if (isReview) {
        ReviewSheet.requireClear(utterance, place);
      }
      entries.add(new Entry(place, utterance));
    }
    notices.addCases(file + ": lines without a text, left out", textless);
    notices.addCases(file + AnnotatedText.REWORDED, reworded);
    return entries;
  }

  private static @Nullable String filled(Row row, int column) {
    return row.cell(column).isEmpty() ? null : row.cell(column);
  }

  /** Only id, text and intent, in that order, are taken for granted. */
  private static Table withDefaultHeader(Path file, Table table) {
    Row header = new Row(0, List.of("id", "text", "intent"));
    for (Row row : table.rows()) {
      if (table.width() < 2
          || row.width() > header.width()
          || !ID.matcher(row.cell(0)).matches()
          || row.cell(2).contains(" ")) {
        throw new InputException(
            file, row.line(), "cannot tell what the columns hold; " + HEADER_REMEDY);
      }
    }
    return new Table(header, table.rows());
  }

  private static Map<String, String> metadata(Row header, Row row, List<Integer> known) {
    Map<String, String> metadata = new LinkedHashMap<>();
    for (int column = 0; column < row.width(); column++) {
      if (!known.contains(column) && !row.cell(column).isEmpty()) {
        String name = header.cell(column);
        metadata.put(
            name.isEmpty() || metadata.containsKey(name) ? "column" + (column + 1) : name,
            row.cell(column));
      }
    }
    return metadata;
  }

  static void write(Writer out, char delimiter, List<Utterance> corpus, Losses losses)
      throws IOException {
    Map<String, Function<Utterance, @Nullable String>> columns = new LinkedHashMap<>();
    columns.put("id", Utterance::id);
    columns.put("text", Utterance::text);
    columns.put("intent", Utterance::intent);
    columns.put("partition", utterance -> PartitionNames.nameOf(utterance.partition()));
    columns
        .values()
        .removeIf(column -> corpus.stream().allMatch(utterance -> column.apply(utterance) == null));
    Table.writeRow(out, delimiter, List.copyOf(columns.keySet()));
    for (Utterance utterance : corpus) {
      if (!utterance.concepts().isEmpty()) {
        losses.note("concepts", utterance);
      }
      if (!utterance.metadata().isEmpty()) {
        losses.note("metadata", utterance);
      }
      if (losses.oneLine(utterance.text(), utterance).isEmpty()) {
        losses.note("utterances without text", utterance);
        continue;
      }
      List<String> cells = new ArrayList<>();
      for (Function<Utterance, @Nullable String> column : columns.values()) {
        cells.add(
            losses.oneLine(Objects.requireNonNullElse(column.apply(utterance), ""), utterance));
      }
      Table.writeRow(out, delimiter, cells);
    }
  }
}
