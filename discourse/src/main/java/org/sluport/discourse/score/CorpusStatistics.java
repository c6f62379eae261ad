package org.sluport.discourse.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.sluport.corpora.Partition;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;
import org.sluport.metrics.Metric;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TextTable;

/** What a corpus holds, and how its explicit relations lie over speakers and turns. */
public final class CorpusStatistics {
  private CorpusStatistics() {}

  /** A column for each partition that has documents. */
  public static TextTable sizes(List<Document> documents) {
    Map<String, List<Document>> columns = new LinkedHashMap<>();
    for (Partition partition : Partition.values()) {
      List<Document> part =
          documents.stream().filter(document -> document.partition() == partition).toList();
      if (!part.isEmpty() && part.size() < documents.size()) {
        columns.put(partition.name().toLowerCase(Locale.ROOT), part);
      }
    }
    columns.put("all", documents);
    Map<String, ToLongFunction<Document>> rows = new LinkedHashMap<>();
    rows.put("Documents", document -> 1);
    rows.put("Sentences", document -> document.sentences().size());
    rows.put(
        "Sentences with a tree",
        document ->
            document.sentences().stream().filter(sentence -> sentence.tree() != null).count());
    rows.put("Words", document -> document.words().size());
    for (RelationType type : RelationType.values()) {
      rows.put(type.label(), document -> count(document, relation -> relation.type() == type));
    }
    rows.put(
        "With a discontinuous argument",
        document ->
            count(
                document,
                relation ->
                    relation.arg1().ranges().size() > 1 || relation.arg2().ranges().size() > 1));
    rows.put(
        "With attribution",
        document -> count(document, relation -> !relation.attribution().isEmpty()));
    rows.put(
        "With a supplement",
        document -> count(document, relation -> !relation.sup1().union(relation.sup2()).isEmpty()));
    TextTable table = new TextTable().left("Count").right(columns.keySet().toArray(String[]::new));
    rows.forEach(
        (name, counter) -> {
          if (documents.stream().mapToLong(counter).sum() > 0) {
            table.row(
                Stream.concat(
                        Stream.of(name),
                        columns.values().stream()
                            .map(part -> Long.toString(part.stream().mapToLong(counter).sum())))
                    .toList());
          }
        });
    return table;
  }

  private static long count(Document document, Predicate<Relation> kept) {
    return document.relations().stream().filter(kept).count();
  }

  /**
   * Table 8.2 of the thesis, over the documents that have turns; empty if there are none. Where
   * speakers are named, turns are counted among the relations of one speaker.
   */
  public static Optional<TextTable> turns(List<Document> documents) {
    List<Document> dialogs =
        documents.stream()
            .filter(
                document ->
                    document.coverage() == Coverage.RELATIONS
                        && document.sentences().stream()
                            .anyMatch(sentence -> sentence.turn() != Sentence.NO_TURN))
            .toList();
    boolean named =
        dialogs.stream()
            .anyMatch(
                document ->
                    document.sentences().stream().anyMatch(sentence -> sentence.speaker() != null));
    Map<String, Integer> counts = new LinkedHashMap<>();
    counts.put("Missing span", 0);
    if (named) {
      List.of("Cross-speaker span", "Cross-speaker relation", "Single-speaker relation")
          .forEach(row -> counts.put(row, 0));
    }
    List.of("Multi-turn span", "Single-turn span", "Single-turn relation")
        .forEach(row -> counts.put(row, 0));
    int total = 0;
    for (Document document : dialogs) {
      for (Relation relation :
          document.relations().stream().filter(Relation::isExplicit).toList()) {
        total++;
        rowsOf(document, relation)
            .forEach(row -> counts.computeIfPresent(row, (unused, count) -> count + 1));
      }
    }
    TextTable table =
        new TextTable()
            .left("Explicit relations in speech")
            .right("Count", "%")
            .row("Total", total, "100.00");
    for (Map.Entry<String, Integer> row : counts.entrySet()) {
      table.row(
          row.getKey(),
          row.getValue(),
          ScoreText.percentage(Metric.percentage(row.getValue(), total)));
    }
    return total == 0 ? Optional.empty() : Optional.of(table);
  }

  private static List<String> rowsOf(Document document, Relation relation) {
    if (!relation.hasArguments()) {
      return List.of("Missing span");
    }
    List<WordSet> spans = List.of(relation.connective(), relation.arg1(), relation.arg2());
    WordSet whole = relation.connective().union(relation.arg1()).union(relation.arg2());
    Function<Sentence, Object> speaker = sentence -> Objects.toString(sentence.speaker(), "");
    if (spans.stream().anyMatch(span -> varies(document, span, speaker))) {
      return List.of("Cross-speaker span");
    }
    if (varies(document, whole, speaker)) {
      return List.of("Cross-speaker relation");
    }
    if (spans.stream().anyMatch(span -> varies(document, span, Sentence::turn))) {
      return List.of("Single-speaker relation", "Multi-turn span");
    }
    return varies(document, whole, Sentence::turn)
        ? List.of("Single-speaker relation", "Single-turn span")
        : List.of("Single-speaker relation", "Single-turn span", "Single-turn relation");
  }

  private static boolean varies(
      Document document, WordSet words, Function<Sentence, Object> property) {
    return words.stream()
            .mapToObj(word -> document.sentences().get(document.sentenceOf(word)))
            .map(property)
            .distinct()
            .count()
        > 1;
  }
}
