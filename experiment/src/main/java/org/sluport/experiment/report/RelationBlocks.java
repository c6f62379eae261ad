package org.sluport.experiment.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;
import org.sluport.discourse.score.Matches;
import org.sluport.experiment.discourse.DiscourseResults;
import org.sluport.experiment.discourse.Given;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Passages;
import org.sluport.experiment.report.page.Passages.Part;
import org.sluport.experiment.report.page.Passages.Passage;
import org.sluport.experiment.report.page.Passages.Piece;

/** Shows one system's relations in their text, beside the gold. */
final class RelationBlocks {
  private static final int EXAMPLES = 8;

  /** The words shown on each side of a relation. */
  private static final int CONTEXT = 6;

  private enum Verdict {
    RIGHT("Right"),
    WRONG("Found, but with other arguments or another sense"),
    MISSED("Missed"),
    SPURIOUS("Found where the gold has none");

    private final String title;

    Verdict(String title) {
      this.title = title;
    }
  }

  private record Example(Document document, @Nullable Relation gold, @Nullable Relation found) {}

  private RelationBlocks() {}

  static List<Block> of(
      DiscourseResults.Test test, DiscourseResults.Scored scored, Language language) {
    Map<Verdict, List<Example>> examples = new EnumMap<>(Verdict.class);
    for (int at = 0; at < test.gold().size(); at++) {
      sort(test.gold().get(at), scored.found().get(at), test.given() == Given.NOTHING, examples);
    }
    List<Block> folds = new ArrayList<>();
    examples.forEach(
        (verdict, all) -> {
          int shown = Math.min(EXAMPLES, all.size());
          List<Block> cards =
              IntStream.range(0, shown)
                  .mapToObj(at -> card(all.get(at * all.size() / shown), language))
                  .toList();
          folds.add(
              new Block.Fold(
                  verdict.title + " (" + shown + " of " + all.size() + ")",
                  verdict == Verdict.RIGHT || verdict == Verdict.WRONG,
                  cards));
        });
    return folds;
  }

  private static void sort(
      Document document,
      List<Relation> found,
      boolean endToEnd,
      Map<Verdict, List<Example>> examples) {
    Matches matches = new Matches(document, found);
    boolean whole = document.coverage() == Coverage.RELATIONS;
    Predicate<Relation> scored =
        relation ->
            relation.isExplicit() || (endToEnd && whole && relation.type() != RelationType.NO_REL);
    Map<Object, Deque<Relation>> free = new LinkedHashMap<>();
    found.stream()
        .filter(scored)
        .forEach(
            relation ->
                free.computeIfAbsent(placeOf(document, relation), unused -> new ArrayDeque<>())
                    .add(relation));
    for (Relation gold : document.relations().stream().filter(scored).toList()) {
      Deque<Relation> twins = free.get(placeOf(document, gold));
      Relation twin = twins == null ? null : twins.poll();
      Verdict verdict =
          twin == null
              ? Verdict.MISSED
              : !gold.hasArguments() || matches.isRight(gold, twin) ? Verdict.RIGHT : Verdict.WRONG;
      examples
          .computeIfAbsent(verdict, unused -> new ArrayList<>())
          .add(new Example(document, verdict == Verdict.RIGHT ? null : gold, twin));
    }
    free.values().stream()
        .flatMap(Deque::stream)
        .forEach(
            relation ->
                examples
                    .computeIfAbsent(Verdict.SPURIOUS, unused -> new ArrayList<>())
                    .add(new Example(document, null, relation)));
  }

  /** What a relation shares with its twin: the connective, or else the sentence of Arg2. */
  private static Object placeOf(Document document, Relation relation) {
    return relation.isExplicit() || relation.arg2().isEmpty()
        ? relation.connective()
        : document.sentenceOf(relation.arg2().first());
  }

  private static Block card(Example example, Language language) {
    Document document = example.document();
    WordSet marked =
        Stream.of(example.gold(), example.found())
            .filter(Objects::nonNull)
            .flatMap(relation -> relation.parts().stream())
            .reduce(WordSet.EMPTY, WordSet::union);
    WordSet shown =
        WordSet.of(
            marked.stream()
                .flatMap(
                    word ->
                        IntStream.range(
                            Math.max(0, word - CONTEXT),
                            Math.min(document.words().size(), word + CONTEXT + 1))));
    List<Passage> passages = new ArrayList<>();
    if (example.gold() != null) {
      passages.add(
          passage(
              "gold",
              document,
              shown,
              example.gold(),
              Objects.requireNonNullElse(example.found(), example.gold())));
    }
    if (example.found() != null) {
      passages.add(
          passage(
              "parser",
              document,
              shown,
              example.found(),
              Objects.requireNonNullElse(example.gold(), example.found())));
    }
    return Block.card(document.id(), List.of(new Passages(language.tag(), passages)));
  }

  private static Passage passage(
      String role, Document document, WordSet shown, Relation own, Relation other) {
    List<Piece> pieces = new ArrayList<>();
    for (TokenRange range : shown.ranges()) {
      if (!pieces.isEmpty()) {
        pieces.add(new Piece("… ", Part.OUTSIDE, false));
      }
      for (int from = range.from(), to = from + 1; from < range.to(); to++) {
        Part part = partAt(own, from);
        if (to == range.to() || partAt(own, to) != part) {
          boolean disputed =
              !document.trimmed(wordsOf(own, part)).equals(document.trimmed(wordsOf(other, part)));
          pieces.add(new Piece(document.textOf(WordSet.range(from, to)), part, disputed));
          pieces.add(new Piece(" ", Part.OUTSIDE, false));
          from = to;
        }
      }
    }
    List<String> names =
        Stream.concat(Stream.of(own.type().label()), own.senses().stream()).distinct().toList();
    return new Passage(
        role,
        pieces,
        String.join(" · ", names),
        !own.senses().isEmpty()
            && !other.senses().isEmpty()
            && Collections.disjoint(own.senses(), other.senses()));
  }

  private static Part partAt(Relation relation, int word) {
    return Arrays.stream(Part.values())
        .filter(part -> wordsOf(relation, part).contains(word))
        .findFirst()
        .orElse(Part.OUTSIDE);
  }

  private static WordSet wordsOf(Relation relation, Part part) {
    return switch (part) {
      case OUTSIDE -> WordSet.EMPTY;
      case CONNECTIVE -> relation.connective();
      case ARG1 -> relation.arg1();
      case ARG2 -> relation.arg2();
      case ATTRIBUTION -> relation.attribution();
    };
  }
}
