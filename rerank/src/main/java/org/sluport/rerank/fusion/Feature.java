package org.sluport.rerank.fusion;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.sluport.translate.Scores;

/** What a reading is scored by, with its usual weights. Probabilities count as logarithms. */
enum Feature {
  TARGET_INTENT(0.42, 0.29),
  SOURCE_INTENT(0.32, 0.68),
  TARGET_CONCEPTS(0.32, 0.27),

  /** The translations' vote for just these concepts. */
  SOURCE_CONCEPTS(0.2, 0.27),

  /** Their vote for these names, wherever they lie. */
  SOURCE_NAMES(0.1, 0.2),

  /** The sum of their votes for each concept. */
  SOURCE_SPANS(0, 1),
  CONCEPT_COUNT(-0.05, 0.6),
  COVERED_TOKENS(0.1, -0.22),
  JOINT(0.06, 0.02),
  TEMPLATE(0.18, 0.16),
  VALUES(0.14, 0.1),
  SPELLING(0.08, 0.03),
  CONCEPT_SET(0.3, 0.4);

  static final List<String> NAMES =
      Stream.of(values()).map(feature -> feature.name().toLowerCase(Locale.ROOT)).toList();

  /** Where the target side has learnt from some people's translations. */
  final double afterPeople;

  /** Where it has learnt from machine translations alone. */
  final double afterMachines;

  Feature(double afterPeople, double afterMachines) {
    this.afterPeople = afterPeople;
    this.afterMachines = afterMachines;
  }

  static Scores scores(ToDoubleFunction<Feature> value) {
    return new Scores(NAMES, Stream.of(values()).mapToDouble(value).toArray());
  }
}
