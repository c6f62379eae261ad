package org.sluport.corpora.bitext;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.CorpusFile;
import org.sluport.corpora.format.Entry;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.io.Table;

/** Reads the translations of a corpus's utterances. */
public final class Translations {
  private Translations() {}

  /**
   * The translation of each source utterance that has one, by id and in the source's order.
   *
   * @param file a table of id or source text, and translation; XLIFF; a corpus in any format, whose
   *     labels are ignored; or one translation a line. Without ids or source texts, the order
   *     counts
   * @param options with the language of the translations, which may head their column
   */
  public static Map<String, String> read(Path file, List<Utterance> source, ReadOptions options) {
    KeyedTranslations rows = rowsOf(file, source, options);
    Map<String, String> found = match(file, rows, options.notices());
    Map<String, String> ordered = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    List<String> empty = new ArrayList<>();
    for (Utterance utterance : source) {
      String translation = found.get(utterance.id());
      if (translation != null && !translation.isEmpty()) {
        ordered.put(utterance.id(), translation);
      } else if (utterance.partition() != Partition.TEST) {
        (translation == null ? missing : empty).add(utterance.id());
      }
    }
    if (ordered.isEmpty()) {
      throw new InputException(file, "every translation is empty; fill them in");
    }
    options.notices().addCases(file + ": ids whose translation is empty", empty);
    options.notices().addCases(file + ": ids of the corpus that have no translation", missing);
    return Collections.unmodifiableMap(ordered);
  }

  private static KeyedTranslations rowsOf(Path file, List<Utterance> source, ReadOptions options) {
    if (Xliff.isXliff(file)) {
      return KeyedTranslations.byId(
          Xliff.read(file, options.charset(), options.language()), source);
    }
    CorpusFile content = CorpusFile.open(file, options);
    if (content.lines().stream().allMatch(String::isBlank) && !Files.isDirectory(file)) {
      throw new InputException(file, "is empty; give an id and its translation on each line");
    }
    if (content.isTable()) {
      Table table = Table.parse(file, content.lines(), options.notices());
      return KeyedTranslations.inTable(file, table, source, options.language());
    }
    if (!content.isRecognised()) {
      return OrderedTranslations.ofLines(file, content.lines(), source, options.notices());
    }
    List<Entry> entries = content.entries();
    if (entries.stream().noneMatch(Entry::hasId)) {
      return OrderedTranslations.ofCorpus(file, entries, source, options.notices());
    }
    return KeyedTranslations.byId(
        entries.stream()
            .map(
                entry ->
                    new Row(
                        entry.place().line(),
                        List.of(entry.utterance().id(), entry.utterance().text())))
            .toList(),
        source);
  }

  private static Map<String, String> match(Path file, KeyedTranslations table, Notices notices) {
    // A key's utterances are one list, so the first one's id stands for all its spellings.
    Map<String, List<Row>> rowsByKey = new LinkedHashMap<>();
    List<String> unknown = new ArrayList<>();
    for (Row row : table.rows()) {
      String key = row.cell(table.keyColumn());
      List<Utterance> utterances = table.keys().find(key);
      if (utterances.isEmpty()) {
        unknown.add(key.isEmpty() ? "none on line " + row.line() : key);
      } else {
        rowsByKey.computeIfAbsent(utterances.get(0).id(), id -> new ArrayList<>(1)).add(row);
      }
    }
    if (rowsByKey.isEmpty()) {
      throw new InputException(
          file,
          "no row has the id or the text of a source utterance"
              + (unknown.isEmpty() ? "" : " (the first has '" + unknown.get(0) + "')")
              + "; give one of them beside each translation");
    }
    Map<String, String> found = new HashMap<>();
    List<String> repeated = new ArrayList<>();
    for (List<Row> rows : rowsByKey.values()) {
      String key = rows.get(0).cell(table.keyColumn());
      List<Utterance> utterances = table.keys().find(key);
      List<String> texts = rows.stream().map(row -> row.cell(table.textColumn())).toList();
      String first = texts.stream().filter(text -> !text.isEmpty()).findFirst().orElse("");
      boolean oneEach = texts.size() == utterances.size();
      for (int i = 0; i < utterances.size(); i++) {
        found.put(
            utterances.get(i).id(), oneEach && !texts.get(i).isEmpty() ? texts.get(i) : first);
      }
      if (!oneEach
          && texts.size() > 1
          && (utterances.size() == 1 || Set.copyOf(texts).size() > 1)) {
        repeated.add(key);
      }
    }
    String keys = file + ": " + table.keys().name();
    notices.addCases(keys + " that the corpus lacks, left out", unknown);
    notices.addCases(keys + " that are repeated; the first translation is used", repeated);
    return found;
  }
}
