package org.sluport.discourse.parser;

/** What a parse takes from the document's own annotation, in place of a stage's answer. */
public enum Gold {
  /**
   * The result has one relation for each explicit one with a connective, in their order, and no
   * others. Senses, positions and Arg2 each imply this.
   */
  CONNECTIVES,
  /** The thesis's argument CRFs read the sense, and its tables give them the right one. */
  SENSES,
  /** No error is propagated from the position classifier. */
  POSITIONS,
  ARG2,
  ATTRIBUTION
}
