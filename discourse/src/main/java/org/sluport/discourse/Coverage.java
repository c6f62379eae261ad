package org.sluport.discourse;

/** How much of a document people have annotated. */
public enum Coverage {
  NONE,
  /** Its relations have a connective and nothing else, as in DISRPT's connective files. */
  CONNECTIVES,
  RELATIONS
}
