package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Fingerprint;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.io.Table;
import org.sluport.corpora.io.TextLines;

/** The sheet of a bot's translated responses and values, and what people have corrected in it. */
public final class ResponseSheet {
  public static final ResponseSheet EMPTY = new ResponseSheet(Map.of());

  static final String RESPONSE = "response";
  static final String VALUE = "value";
  static final String TRANSLATED = "machine translation: review";
  static final String KEPT = "not translated: kept";
  static final String REVIEWED = "reviewed";

  private static final List<String> HEADER =
      List.of("kind", "place", "source", "translation", "status", "fingerprint");
  private static final Pattern HEADER_LINE =
      Pattern.compile("(?i)kind\\W++place\\W++source\\W++translation");
  private static final int HEAD_BYTES = 1 << 12;

  /** {@code place} names a response's key, intent or prompt, or a value's entity. */
  record Line(String kind, String place, String source, String translation, String status) {}

  private final Map<List<String>, String> corrections;

  private ResponseSheet(Map<List<String>, String> corrections) {
    this.corrections = corrections;
  }

  /** Looks only at the name and the header. */
  public static boolean isSheet(Path file) {
    if (!Set.of("csv", "tsv", "txt").contains(FileNames.extension(file))) {
      return false;
    }
    try (InputStream in = TextLines.bytesOf(file)) {
      return HEADER_LINE
          .matcher(new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).replace("\0", ""))
          .find();
    } catch (IOException e) {
      // Whoever reads it as something else says what is wrong.
      return false;
    }
  }

  /**
   * With the rows of {@code file} that were changed or marked as reviewed, in place of earlier
   * ones.
   */
  public ResponseSheet with(Path file, ReadOptions options) {
    Table table = Table.parse(file, TextLines.readAll(file, options.charset()), options.notices());
    List<String> header =
        table.header().cells().stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    Map<List<String>, String> all = new HashMap<>(corrections);
    int taken = 0;
    for (Row row : table.rows()) {
      List<String> cells = HEADER.stream().map(name -> row.cell(header.indexOf(name))).toList();
      String translation = cells.get(3);
      if (!translation.isEmpty()
          && (cells.get(4).equalsIgnoreCase(REVIEWED)
              || !Fingerprint.of(translation).equalsIgnoreCase(cells.get(5)))) {
        all.put(key(cells.get(0), cells.get(1), cells.get(2)), translation.replace("\\n", "\n"));
        taken++;
      }
    }
    options
        .notices()
        .add(
            file
                + ": "
                + taken
                + " of "
                + table.rows().size()
                + " responses and values are taken as reviewed");
    return new ResponseSheet(all);
  }

  Optional<String> correction(String kind, String place, String source) {
    return Optional.ofNullable(corrections.get(key(kind, place, cell(source))));
  }

  static String text(List<Line> lines) {
    return Table.sheet(
        ',',
        HEADER,
        lines.stream()
            .map(
                line ->
                    List.of(
                        line.kind(),
                        line.place(),
                        cell(line.source()),
                        cell(line.translation()),
                        line.status(),
                        Fingerprint.of(cell(line.translation()))))
            .toList());
  }

  /** A spreadsheet saves the place 007 as 7. */
  private static List<String> key(String kind, String place, String source) {
    return List.of(kind, place.replaceFirst("^0++", ""), Fingerprint.essence(source));
  }

  private static String cell(String text) {
    return text.strip().replaceAll("\\R", "\\\\n");
  }
}
