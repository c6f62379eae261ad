package org.sluport.discourse.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.discourse.RelationType;

/** Puts senses under the PDTB's four classes. */
final class SenseNames {
  /** BioDRB has no classes; this is table 2.5 of Stepanov's thesis. */
  private static final Map<String, Set<String>> BIO_DRB =
      Map.of(
          "Comparison", Set.of("Concession", "Contrast"),
          "Contingency", Set.of("Cause", "Condition", "Purpose"),
          "Expansion",
              Set.of(
                  "Alternative",
                  "Background",
                  "Circumstance",
                  "Conjunction",
                  "Continuation",
                  "Exception",
                  "Instantiation",
                  "Reinforcement",
                  "Restatement",
                  "Similarity"));

  private SenseNames() {}

  static List<String> of(RelationType type, Stream<String> written) {
    List<String> senses =
        written
            .map(String::strip)
            .filter(sense -> !sense.isEmpty())
            .map(SenseNames::withClass)
            .distinct()
            .toList();
    boolean isOwnSense =
        type == RelationType.ENT_REL
            || type == RelationType.NO_REL
            || type == RelationType.HYPOPHORA;
    return senses.isEmpty() && isOwnSense ? List.of(type.label()) : senses;
  }

  private static String withClass(String sense) {
    String top = sense.split("\\.", 2)[0];
    return BIO_DRB.entrySet().stream()
        .filter(entry -> entry.getValue().contains(top))
        .findFirst()
        .map(entry -> entry.getKey() + "." + sense)
        .orElse(sense);
  }
}
