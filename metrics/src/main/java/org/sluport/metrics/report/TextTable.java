package org.sluport.metrics.report;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a table whose columns line up in a terminal. Name the columns, then add the rows. */
public final class TextTable {
  private static final String GAP = "  ";
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final List<String> headings = new ArrayList<>();
  private final BitSet alignedRight = new BitSet();
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds columns for text. */
  public TextTable left(String... columns) {
    headings.addAll(printable(List.of(columns)));
    return this;
  }

  /** Adds columns for numbers. */
  public TextTable right(String... columns) {
    alignedRight.set(headings.size(), headings.size() + columns.length);
    return left(columns);
  }

  public TextTable row(Object... cells) {
    return row(Arrays.stream(cells).map(String::valueOf).toList());
  }

  public TextTable row(List<String> cells) {
    if (cells.size() != headings.size()) {
      throw new IllegalArgumentException(cells + " does not fit the columns " + headings);
    }
    rows.add(printable(cells));
    return this;
  }

  public List<String> headings() {
    return Collections.unmodifiableList(headings);
  }

  /** No cell has a line break or another control character. */
  public List<List<String>> rows() {
    return Collections.unmodifiableList(rows);
  }

  public boolean isNumeric(int column) {
    return alignedRight.get(column);
  }

  /** The headings and the rows, each ending in a line feed. */
  public String render() {
    List<List<String>> lines = Stream.concat(Stream.of(headings), rows.stream()).toList();
    int[] widths = new int[headings.size()];
    for (List<String> cells : lines) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(cells.get(column))));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> cells : lines) {
      StringJoiner line = new StringJoiner(GAP);
      for (int column = 0; column < widths.length; column++) {
        String cell = cells.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.add(alignedRight.get(column) ? padding + cell : cell + padding);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static List<String> printable(List<String> cells) {
    return cells.stream().map(cell -> CONTROL.matcher(cell).replaceAll(" ")).toList();
  }

  private static int width(String cell) {
    return cell.codePoints().map(TextTable::width).sum();
  }

  private static int width(int c) {
    if (c <= '~') {
      return 1;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    int width = UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
    boolean wide =
        width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH;
    return wide ? 2 : 1;
  }
}
