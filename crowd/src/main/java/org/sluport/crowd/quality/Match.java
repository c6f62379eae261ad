package org.sluport.crowd.quality;

import java.util.List;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;
import org.sluport.metrics.understanding.Edits;
import org.sluport.metrics.understanding.SlotCounts;

/** What counts as the same in two judgments: the conditions of the thesis's section 6.5.2. */
public enum Match {
  SEGMENTS_EXACT("Segmentation", "exact"),
  SEGMENTS_PARTIAL("Segmentation", "partial"),
  COMMON_EXACT("Segmentation, common spans", "exact"),
  COMMON_PARTIAL("Segmentation, common spans", "partial"),
  LABELS_EXACT("Labelling", "exact"),
  LABEL_SETS("Labelling", "set"),
  BOTH_EXACT("Both", "exact"),
  BOTH_PARTIAL("Both", "partial");

  private final String task;
  private final String condition;

  Match(String task, String condition) {
    this.task = task;
    this.condition = condition;
  }

  public String task() {
    return task;
  }

  public String condition() {
    return condition;
  }

  Credit credit(Item item, Judgment reference, Judgment other) {
    List<Concept> wanted = considered(item, reference);
    List<Concept> given = considered(item, other);
    return switch (this) {
      case SEGMENTS_EXACT, COMMON_EXACT -> Credit.of(SlotCounts.of(spans(wanted), spans(given)));
      case SEGMENTS_PARTIAL, COMMON_PARTIAL -> partial(wanted, given, false);
      case LABELS_EXACT -> inOrder(labels(wanted), labels(given));
      case LABEL_SETS ->
          Credit.of(
              SlotCounts.of(
                  labels(wanted).stream().distinct().toList(),
                  labels(given).stream().distinct().toList()));
      case BOTH_EXACT -> Credit.of(SlotCounts.of(wanted, given));
      case BOTH_PARTIAL -> partial(wanted, given, true);
    };
  }

  /** A span is common if every judgment of the utterance has one that overlaps it. */
  private List<Concept> considered(Item item, Judgment judgment) {
    if (this != COMMON_EXACT && this != COMMON_PARTIAL) {
      return judgment.concepts();
    }
    return judgment.concepts().stream()
        .filter(
            concept ->
                item.judgments().stream()
                    .allMatch(
                        each ->
                            each.concepts().stream()
                                .anyMatch(other -> other.span().overlaps(concept.span()))))
        .toList();
  }

  /** Johansson and Moschitti's: a span earns the share of it that the other side covers. */
  private static Credit partial(List<Concept> wanted, List<Concept> given, boolean sameLabel) {
    double recalled = 0;
    double precise = 0;
    for (Concept one : wanted) {
      for (Concept other : given) {
        if (one.span().overlaps(other.span())
            && (!sameLabel || one.attribute().equals(other.attribute()))) {
          double shared =
              Math.min(one.span().end(), other.span().end())
                  - Math.max(one.span().start(), other.span().start());
          recalled += shared / one.span().length();
          precise += shared / other.span().length();
        }
      }
    }
    return new Credit(wanted.size(), given.size(), recalled, precise);
  }

  /** The labels that the alignment behind the concept error rate pairs with their equals. */
  private static Credit inOrder(List<String> wanted, List<String> given) {
    Edits edits = Edits.between(wanted, given);
    return Credit.of(
        new SlotCounts(
            wanted.size(),
            given.size(),
            wanted.size() - edits.substitutions() - edits.deletions()));
  }

  private static List<Span> spans(List<Concept> concepts) {
    return concepts.stream().map(Concept::span).toList();
  }

  static List<String> labels(List<Concept> concepts) {
    return concepts.stream().map(Concept::attribute).toList();
  }
}
