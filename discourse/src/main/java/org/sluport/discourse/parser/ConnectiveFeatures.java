package org.sluport.discourse.parser;

/** How connectives are found. */
public enum ConnectiveFeatures {
  /** As the recipe has it. */
  RECIPE,
  /** Table 8.4: a CRF on the tokens within two words. */
  TOKEN,
  /** Table 8.4: a CRF on tokens, tags and IOB-chains. */
  TOKEN_POS_IOB,
  /** DCU's table 1: a classifier of known connectives, with no two-part ones. */
  DCU,
  /** A CRF and a classifier of known connectives, averaged. */
  RICH;

  ConnectiveFeatures in(Recipe recipe) {
    if (this != RECIPE) {
      return this;
    }
    return switch (recipe) {
      case DEFAULT -> RICH;
      case DCU -> DCU;
      case SINGLE_MODEL, SEPARATE_MODEL, HEURISTIC -> TOKEN_POS_IOB;
    };
  }
}
