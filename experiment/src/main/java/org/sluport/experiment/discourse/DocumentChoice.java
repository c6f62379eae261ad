package org.sluport.experiment.discourse;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Partition;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.experiment.config.Suggestion;

/**
 * Some documents. An empty list restricts nothing.
 *
 * @param corpus none for the experiment's own
 */
public record DocumentChoice(
    List<Path> corpus,
    List<Partition> partitions,
    List<String> genres,
    List<String> withoutGenres) {
  public static final DocumentChoice DEFAULT = of();

  static DocumentChoice of(Partition... partitions) {
    return new DocumentChoice(List.of(), List.of(partitions), List.of(), List.of());
  }

  List<Document> among(List<Document> documents) {
    List<String> known =
        documents.stream()
            .map(Document::genre)
            .filter(genre -> !genre.isEmpty())
            .distinct()
            .sorted()
            .toList();
    for (String genre : Stream.concat(genres.stream(), withoutGenres.stream()).toList()) {
      if (!known.contains(genre)) {
        throw new InputException(
            "no document has the genre '"
                + genre
                + "'; "
                + (known.isEmpty() ? "this corpus names none" : Suggestion.among(known, genre)));
      }
    }
    return documents.stream()
        .filter(document -> document.coverage() != Coverage.NONE)
        .filter(document -> partitions.isEmpty() || partitions.contains(document.partition()))
        .filter(
            document ->
                (genres.isEmpty() || genres.contains(document.genre()))
                    && !withoutGenres.contains(document.genre()))
        .toList();
  }
}
