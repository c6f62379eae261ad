package org.sluport.discourse.parser;

/** What the argument CRFs of the thesis's recipes see of each word. */
public enum ArgumentFeatures {
  /** Section 3.5.1: token, lemma, inflection, IOB-chain and the connective's top sense. */
  BASELINE,
  /** Table 4.6: unigrams of tag, IOB-chain and connective label. */
  SYNTACTIC,
  /** Table 4.6: the baseline with connective labels for senses. */
  NO_RELATION_SENSE,
  /** Table 4.7: unigrams and bigrams of token, tag, IOB-chain and connective label. */
  ADAPTED
}
