package org.sluport.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.discourse.Document;
import org.sluport.discourse.format.Documents;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How the discourse commands read documents. */
final class DocumentOptions {
  static final String PATHS =
      "Files or folders: pipe files, LUNA or CoNLL-2015 JSON, DISRPT, CoNLL-U, trees or text.";
  static final String LANGUAGE = "Language by which raw text is split into words and sentences.";

  @Option(names = "--partition", paramLabel = "NAME", description = "Only train, dev or test.")
  private @Nullable Partition partition;

  @Option(names = "--language", paramLabel = "CODE", description = LANGUAGE)
  private @Nullable Language language;

  @Mixin private EncodingOption encoding;

  ReadOptions readOptions(Language usual, Terminal terminal) {
    return new ReadOptions(
        encoding.charset(), language == null ? usual : language, terminal.notices());
  }

  List<Document> read(List<Path> paths, Language usual, Terminal terminal) {
    List<Document> documents =
        Documents.read(paths, readOptions(usual, terminal)).stream()
            .filter(document -> partition == null || document.partition() == partition)
            .toList();
    if (documents.isEmpty()) {
      throw new InputException(
          paths.get(0), "has no document in that partition; choose another, or drop --partition");
    }
    return documents;
  }
}
