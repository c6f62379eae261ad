package org.sluport.corpora.bitext;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Table;

/** The file that a translator fills in, and that {@link Translations} reads back. */
public final class TranslationSheet {
  private TranslationSheet() {}

  /** CSV, TSV or XLIFF, by the file's name. */
  public static void write(Path file, List<Utterance> utterances, Language from, Language to) {
    if (Xliff.isXliff(file)) {
      AtomicFile.writeText(file, out -> Xliff.write(out, utterances, from, to));
      return;
    }
    char delimiter =
        switch (FileNames.extension(file)) {
          case "csv" -> ',';
          case "tsv" -> '\t';
          default ->
              throw new InputException(
                  file, "cannot tell the format; end the name in .csv, .tsv or .xlf");
        };
    List<List<String>> rows =
        utterances.stream()
            .map(
                each ->
                    List.of(
                        each.id(), each.text(), "", Objects.requireNonNullElse(each.intent(), "")))
            .toList();
    AtomicFile.writeText(
        file,
        out ->
            out.write(
                Table.sheet(delimiter, List.of("id", "source", "translation", "intent"), rows)));
  }
}
