package org.sluport.corpora.io;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;

/**
 * A TSV or CSV file as people save it: with or without a header, a title, blank rows and quotes.
 *
 * @param header without cells if the file has none
 * @param rows those below the header that hold anything
 */
public record Table(Row header, List<Row> rows) {
  private static final int MOST_TITLE_ROWS = 20;
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");

  /** Finds the table in {@code lines}. Rows above it are reported and left out. */
  public static Table parse(Path file, List<String> lines, Notices notices) {
    DelimitedText text = DelimitedText.of(file, lines);
    List<Row> all = withoutMargin(text.rows());
    int headerAt = headerIn(all);
    int first = headerAt >= 0 ? headerAt : titleRows(all);
    notices.addCases(
        file + ": lines above the table, left out",
        all.subList(0, first).stream().map(row -> Long.toString(row.line())).toList());
    Row header = headerAt >= 0 ? all.get(headerAt) : new Row(0, List.of());
    List<Row> body = all.subList(headerAt >= 0 ? first + 1 : first, all.size());
    notices.addCases(
        file + ": lines with a spreadsheet's error such as #N/A, which is read as an empty cell",
        body.stream()
            .filter(SpreadsheetCells::hasError)
            .map(row -> Long.toString(row.line()))
            .toList());
    List<Row> rows =
        body.stream()
            .filter(row -> !row.cells().equals(header.cells()))
            .map(SpreadsheetCells::read)
            .filter(row -> row.width() > 0)
            .toList();
    Table table = new Table(header, rows);
    int width = table.width();
    for (Row row : rows) {
      if (row.width() > width) {
        String mark = text.delimiter() == '\t' ? "a tab" : "'" + text.delimiter() + "'";
        throw new InputException(
            file,
            row.line(),
            "the row has "
                + row.width()
                + " cells and the table "
                + width
                + " columns; put text that holds "
                + mark
                + " in quotes, or name every column in a header row");
      }
    }
    return table;
  }

  /** Writes cells without line breaks so that {@link #parse} and spreadsheets read them as text. */
  public static void writeRow(Writer out, char delimiter, List<String> cells) throws IOException {
    StringJoiner row = new StringJoiner(String.valueOf(delimiter), "", "\n");
    for (String cell : cells) {
      String guarded = SpreadsheetCells.guard(cell);
      // Some spreadsheets part a CSV file at semicolons.
      boolean needsQuotes =
          cell.contains("\"")
              || cell.indexOf(delimiter) >= 0
              || (delimiter == ',' && cell.contains(";"));
      row.add(needsQuotes ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded);
    }
    out.write(row.toString());
  }

  /** The text of a file for a spreadsheet, which knows UTF-8 by the mark that starts it. */
  public static String sheet(char delimiter, List<String> header, List<List<String>> rows) {
    StringWriter out = new StringWriter().append('\uFEFF');
    try {
      writeRow(out, delimiter, header);
      for (List<String> row : rows) {
        writeRow(
            out,
            delimiter,
            row.stream().map(cell -> LINE_BREAK.matcher(cell).replaceAll(" ")).toList());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  public boolean hasHeader() {
    return header.width() > 0;
  }

  /** Where the header names {@code column}, or -1. */
  public int place(Column column) {
    return column.in(header);
  }

  /** The header's width, or else the commonest among rows of several cells. */
  public int width() {
    if (hasHeader()) {
      return header.width();
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    rows.stream()
        .filter(row -> row.width() > 1)
        .forEach(row -> counts.merge(row.width(), 1, Integer::sum));
    return counts.isEmpty()
        ? 1
        : Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Drops the empty columns to the left of the table. */
  private static List<Row> withoutMargin(List<Row> rows) {
    int margin = rows.stream().mapToInt(Table::emptyLeadingCells).min().orElse(0);
    return margin == 0
        ? rows
        : rows.stream()
            .map(row -> new Row(row.line(), row.cells().subList(margin, row.width())))
            .toList();
  }

  private static int emptyLeadingCells(Row row) {
    int count = 0;
    while (row.cell(count).isEmpty()) {
      count++;
    }
    return count;
  }

  /** One known name may be someone's utterance, so it makes a header only in the first cell. */
  private static int headerIn(List<Row> rows) {
    int top = titleRows(rows);
    for (int at = 0; at < Math.min(rows.size(), MOST_TITLE_ROWS); at++) {
      Row row = rows.get(at);
      List<Column> named =
          Stream.of(Column.values()).filter(column -> column.in(row) >= 0).toList();
      if (named.size() > 1
          || (at == top && named.stream().anyMatch(column -> column.isNamedBy(row.cell(0))))
          || (at > top && Column.ID.isNamedBy(row.cell(0)) && row.width() > 1)) {
        return at;
      }
    }
    return -1;
  }

  /** The rows of one cell, other than a numbered row, that come before any wider one. */
  private static int titleRows(List<Row> rows) {
    for (int at = 0; at < Math.min(rows.size(), MOST_TITLE_ROWS); at++) {
      Row row = rows.get(at);
      if (row.width() > 1 || row.cell(0).chars().allMatch(Character::isDigit)) {
        return at;
      }
    }
    return 0;
  }
}
