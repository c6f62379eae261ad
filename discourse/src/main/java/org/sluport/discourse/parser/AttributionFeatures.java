package org.sluport.discourse.parser;

/** What the attribution CRF sees of each word: the rows of the thesis's table A.2. */
public enum AttributionFeatures {
  /** Attribution is neither found nor used. */
  NONE,
  TOKEN,
  TOKEN_POS,
  TOKEN_POS_IOB,
  POS,
  POS_IOB
}
