package org.sluport.corpora.io;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The columns that a table's header can name, each with its surest name first. */
public enum Column {
  ID("id", "utteranceid", "uttid", "sentenceid", "uid", "key"),
  TEXT("text", "utterance", "utt", "sentence", "sourcetext", "original", "source"),
  ANNOTATED("annotutt"),
  TRANSLATION("translation", "translated", "translatedtext", "targettext", "target"),
  INTENT("intent", "label"),
  PARTITION("partition", "split");

  private static final Pattern WORD_GAPS = Pattern.compile("[\\s_-]");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  Column(String... names) {
    this.names = List.of(names);
  }

  /** Its place in {@code header}, or -1. Beside "text", a column "source" holds something else. */
  int in(Row header) {
    List<String> cells = header.cells().stream().map(Column::plain).toList();
    return names.stream()
        .mapToInt(cells::indexOf)
        .filter(place -> place >= 0)
        .findFirst()
        .orElse(-1);
  }

  boolean isNamedBy(String cell) {
    return names.contains(plain(cell));
  }

  private static String plain(String cell) {
    return WORD_GAPS.matcher(cell).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
