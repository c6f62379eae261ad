package org.sluport.discourse;

import java.util.Arrays;
import java.util.Optional;

/** The PDTB's kinds of relation. */
public enum RelationType {
  EXPLICIT("Explicit"),
  IMPLICIT("Implicit"),
  ALT_LEX("AltLex"),
  ALT_LEX_C("AltLexC"),
  ENT_REL("EntRel"),
  HYPOPHORA("Hypophora"),
  /** An annotator's statement that two sentences are not related. It is never scored. */
  NO_REL("NoRel");

  private final String label;

  RelationType(String label) {
    this.label = label;
  }

  /** As files spell it. */
  public String label() {
    return label;
  }

  public static Optional<RelationType> parse(String label) {
    return Arrays.stream(values())
        .filter(type -> type.label.equalsIgnoreCase(label.strip()))
        .findFirst();
  }
}
