package org.sluport.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.UnderstandingEvaluation;

/** The utterances to score against, and the rules that find each one's hypothesis. */
final class ReferenceCorpus {
  private static final int LONGEST_QUOTE = 80;

  private final Path file;
  private final List<Utterance> all;
  private final @Nullable Partition partition;
  private final Notices notices;
  private final List<Utterance> selected;

  ReferenceCorpus(Path file, List<Utterance> all, @Nullable Partition partition, Notices notices) {
    this.file = file;
    this.all = all;
    this.partition = partition;
    this.notices = notices;
    selected = PartitionChoice.select(file, all, partition);
  }

  List<Utterance> selected() {
    return selected;
  }

  void requireLabels() {
    if (selected.stream().noneMatch(Utterance::isLabelled)) {
      throw new InputException(
          file, "has no intents or concepts to score against; name the labelled corpus first");
    }
  }

  /** The hypothesis of each selected utterance. */
  List<Utterance> match(Path source, List<Utterance> hypotheses, ReferenceKind kind) {
    Set<String> known = all.stream().map(Utterance::id).collect(Collectors.toSet());
    List<String> unknown =
        hypotheses.stream().map(Utterance::id).filter(id -> !known.contains(id)).toList();
    // A reference numbered 1, 2, 3 has real ids after all if the hypotheses refer to them.
    boolean byId = Corpora.hasOwnIds(hypotheses) && (Corpora.hasOwnIds(all) || unknown.isEmpty());
    List<Utterance> matched = byId ? byId(source, hypotheses) : byPosition(source, hypotheses);
    if (byId) {
      notices.addCases(source + ": ids that " + file + " lacks are not scored", unknown);
    }
    if (kind.sharesText()) {
      requireSameTexts(source, matched, byId ? "id" : "position");
    } else if (!byId) {
      notices.add(source + " is matched with " + file + " by position; keep them in one order");
    }
    return matched;
  }

  private List<Utterance> byId(Path source, List<Utterance> hypotheses) {
    Map<String, Utterance> byId = new HashMap<>();
    hypotheses.forEach(hypothesis -> byId.put(hypothesis.id(), hypothesis));
    List<String> missing =
        selected.stream().map(Utterance::id).filter(id -> !byId.containsKey(id)).toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          source,
          "lacks "
              + missing.size()
              + " of the "
              + selected.size()
              + " ids in "
              + file
              + ", first "
              + missing.get(0)
              + remedy());
    }
    return selected.stream().map(reference -> requireNonNull(byId.get(reference.id()))).toList();
  }

  /** The hypotheses may answer the whole reference, or the selected part alone. */
  private List<Utterance> byPosition(Path source, List<Utterance> hypotheses) {
    if (hypotheses.size() == all.size()) {
      return IntStream.range(0, all.size())
          .filter(i -> PartitionChoice.includes(partition, all.get(i)))
          .mapToObj(hypotheses::get)
          .toList();
    }
    if (hypotheses.size() != selected.size()) {
      throw new InputException(
          source,
          "has "
              + hypotheses.size()
              + " utterances, but "
              + file
              + " has "
              + selected.size()
              + (partition == null ? "" : " in that partition")
              + remedy());
    }
    return hypotheses;
  }

  private String remedy() {
    boolean hasParts = selected.stream().map(Utterance::partition).distinct().count() > 1;
    return hasParts ? "; choose one part with --partition" : "; give a hypothesis for each";
  }

  private void requireSameTexts(Path source, List<Utterance> matched, String matchedBy) {
    for (int i = 0; i < selected.size(); i++) {
      Utterance reference = selected.get(i);
      Utterance hypothesis = matched.get(i);
      if (!UnderstandingEvaluation.haveSameText(reference, hypothesis)) {
        throw new InputException(
            source,
            "utterance "
                + hypothesis.id()
                + " is "
                + quote(hypothesis)
                + ", but its match by "
                + matchedBy
                + " in "
                + file
                + " is "
                + quote(reference)
                + "; give the same texts, or --references source if they are translations");
      }
    }
  }

  private static String quote(Utterance utterance) {
    String text = utterance.text();
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    return '"'
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…")
        + '"';
  }
}
