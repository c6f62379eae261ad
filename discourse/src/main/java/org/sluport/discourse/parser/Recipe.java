package org.sluport.discourse.parser;

/** A configuration of the pipeline. */
public enum Recipe {
  /** Rich classifiers, and arguments that are chosen among runs of clauses. */
  DEFAULT,
  /** The thesis's W5P: a CRF for each argument, over five sentences. */
  SINGLE_MODEL,
  /** The thesis's SMP: a position classifier, and a CRF for each argument and position. */
  SEPARATE_MODEL,
  /** The thesis's hSMP: as SMP, but whole sentences where Arg1 is in an earlier one. */
  HEURISTIC,
  /** Wang et al. (2015): their feature tables, recurrent labellers and the majority rule. */
  DCU
}
