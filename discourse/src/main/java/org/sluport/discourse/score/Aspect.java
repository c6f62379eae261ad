package org.sluport.discourse.score;

import java.util.Locale;

/** One thing that a parser may have right. */
public enum Aspect {
  CONNECTIVE(Group.TASK, "Connectives"),
  ARG1(Group.TASK, "Arg1"),
  ARG2(Group.TASK, "Arg2"),
  ARGUMENTS(Group.TASK, "Arg1 & Arg2"),
  SENSE(Group.TASK, "Sense, macro"),
  OVERALL(Group.TASK, "Overall"),
  OVERALL_LEVEL_2(Group.TASK, "Overall, level 2"),
  OVERALL_CLASS(Group.TASK, "Overall, class"),
  OVERALL_EXPLICIT(Group.TASK, "Overall, explicit"),
  OVERALL_NON_EXPLICIT(Group.TASK, "Overall, non-explicit"),
  OVERALL_UNTRIMMED(Group.TASK, "Overall, punctuation counted"),
  SS_ARG2(Group.POSITION, "SS Arg2"),
  SS_ARG1(Group.POSITION, "SS Arg1"),
  PS_ARG2(Group.POSITION, "PS Arg2"),
  PS_ARG1(Group.POSITION, "PS Arg1"),
  ALL_ARG2(Group.POSITION, "ALL Arg2"),
  ALL_ARG1(Group.POSITION, "ALL Arg1"),
  EXACT_ARG2(Group.MATCH, "Exact Arg2"),
  EXACT_ARG1(Group.MATCH, "Exact Arg1"),
  PARTIAL_ARG2(Group.MATCH, "Partial Arg2"),
  PARTIAL_ARG1(Group.MATCH, "Partial Arg1"),
  EXPLICIT_SENSE(Group.MATCH, "Explicit sense"),
  MINUS_SUP_ARG2(Group.SUPPLEMENT, "Arg2 - Sup2"),
  MINUS_SUP_ARG1(Group.SUPPLEMENT, "Arg1 - Sup1"),
  PLUS_SUP_ARG2(Group.SUPPLEMENT, "Arg2 + Sup2"),
  PLUS_SUP_ARG1(Group.SUPPLEMENT, "Arg1 + Sup1"),
  ANY_SUP_ARG2(Group.SUPPLEMENT, "Any Arg2"),
  ANY_SUP_ARG1(Group.SUPPLEMENT, "Any Arg1"),
  ATTRIBUTION(Group.ATTRIBUTION, "Attribution");

  /** Aspects that are scored alike. */
  public enum Group {
    /** All relations, as in CoNLL-2015. */
    TASK,
    /** Explicit relations; a wrong position makes both arguments wrong, as in the thesis. */
    POSITION,
    /** Explicit relations, paired by their connectives. */
    MATCH,
    SUPPLEMENT,
    ATTRIBUTION
  }

  private final Group group;
  private final String label;

  Aspect(Group group, String label) {
    this.group = group;
    this.label = label;
  }

  public Group group() {
    return group;
  }

  public String label() {
    return label;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
