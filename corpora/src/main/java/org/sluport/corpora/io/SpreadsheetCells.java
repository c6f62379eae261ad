package org.sluport.corpora.io;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Keeps spreadsheets from taking text for a formula or an error, by an apostrophe that reading
 * removes, and keeps their errors from being taken for text.
 */
public final class SpreadsheetCells {
  private static final Pattern ERROR =
      Pattern.compile("#(?:N/[AD]|NAME\\?|(?:VALUE|REF|NUM|NULL|DIV/0|SPILL|ERROR)!)");

  private SpreadsheetCells() {}

  /** Text that already looks guarded gains an apostrophe too, which makes this reversible. */
  public static String guard(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  static boolean hasError(Row row) {
    return row.cells().stream().anyMatch(SpreadsheetCells::isError);
  }

  /** Without guards, and with errors emptied. */
  static Row read(Row row) {
    List<String> cells = new ArrayList<>(row.cells());
    cells.replaceAll(cell -> isError(cell) ? "" : unguard(cell));
    return cells.equals(row.cells()) ? row : new Row(row.line(), cells);
  }

  private static String unguard(String cell) {
    return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
  }

  private static boolean isError(String cell) {
    return cell.startsWith("#") && ERROR.matcher(cell).matches();
  }

  private static boolean needsGuard(String text) {
    int at = 0;
    while (at < text.length() && text.charAt(at) == '\'') {
      at++;
    }
    return at < text.length()
        && ("=+-@".indexOf(text.charAt(at)) >= 0 || isError(text.substring(at)));
  }
}
