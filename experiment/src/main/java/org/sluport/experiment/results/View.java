package org.sluport.experiment.results;

import java.util.List;
import java.util.stream.Stream;

/** One kind of output of a system, and what it is compared with. */
public enum View {
  /** Its parses, with the labels of the same utterances. */
  PARSES("evaluation", ""),
  /** The same, for the parses of its engine's first translations, before re-ranking. */
  FIRST("first", "first."),

  /** The same, for the parse with the fewest concept errors in each n-best list. */
  ORACLE("oracle", "oracle."),

  /** Its confidences, with how often it is right. */
  CALIBRATION("calibration", "calibration."),

  /** Its parses, with the labels of the source-language originals. */
  SOURCE("source", "source."),
  /** The labels that it has transferred, with those of the originals. */
  TRANSFER("transfer", "transfer."),
  /** Its translations into the source language, with the originals. */
  TRANSLATION("translation", "translation."),
  /** Its translations of the originals, with the target-language utterances. */
  REVERSE("reverse", "reverse.");

  private static final List<String> TEXT_MEASURES = List.of("bleu", "chrf", "chrf++");
  private static final List<String> LABEL_MEASURES =
      List.of(
          "cer",
          "cer_sorted",
          "cer_values",
          "cer_values_sorted",
          "slot_precision",
          "slot_recall",
          "slot_f1",
          "intent_accuracy",
          "exact_match");

  private final String field;
  private final String prefix;

  View(String field, String prefix) {
    this.field = field;
    this.prefix = prefix;
  }

  /** The name of every figure, such as {@code cer} or {@code translation.bleu}. */
  public static List<String> figureNames() {
    return Stream.of(values())
        .flatMap(view -> view.measures().stream().map(view::figureName))
        .toList();
  }

  /** Its field in {@code results.json}. */
  String field() {
    return field;
  }

  String figureName(String measure) {
    return prefix + measure;
  }

  boolean needsOriginals() {
    return this == SOURCE || this == TRANSFER || this == TRANSLATION || this == REVERSE;
  }

  private List<String> measures() {
    return switch (this) {
      case TRANSLATION, REVERSE -> TEXT_MEASURES;
      case CALIBRATION -> List.of("intents", "concepts");
      default -> LABEL_MEASURES;
    };
  }
}
