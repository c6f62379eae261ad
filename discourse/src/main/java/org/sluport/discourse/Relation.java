package org.sluport.discourse;

import java.util.List;

/**
 * A discourse relation. Any of its parts may be discontinuous.
 *
 * @param senses such as {@code Contingency.Cause.Reason}, the main one first; an EntRel has the
 *     sense {@code EntRel}, as in CoNLL-2015; empty where the annotators gave none
 * @param connective empty unless the relation is explicit or an AltLex
 * @param arg1 empty where a parser found none, or where an explicit relation is annotated without
 *     one; so is {@code arg2}
 * @param attribution the words that say who holds the relation or either argument
 */
public record Relation(
    RelationType type,
    List<String> senses,
    WordSet connective,
    WordSet arg1,
    WordSet arg2,
    WordSet attribution,
    WordSet sup1,
    WordSet sup2) {
  public Relation {
    senses = List.copyOf(senses);
  }

  /** A relation without attribution or supplementary spans. */
  public Relation(
      RelationType type, List<String> senses, WordSet connective, WordSet arg1, WordSet arg2) {
    this(type, senses, connective, arg1, arg2, WordSet.EMPTY, WordSet.EMPTY, WordSet.EMPTY);
  }

  public boolean hasArguments() {
    return !arg1.isEmpty() && !arg2.isEmpty();
  }

  public boolean isExplicit() {
    return type == RelationType.EXPLICIT;
  }

  /** The connective, the arguments, the attribution and the supplements, in that order. */
  public List<WordSet> parts() {
    return List.of(connective, arg1, arg2, attribution, sup1, sup2);
  }

  public Relation withSenses(List<String> others) {
    return new Relation(type, others, connective, arg1, arg2, attribution, sup1, sup2);
  }

  public Relation withArguments(WordSet first, WordSet second) {
    return new Relation(type, senses, connective, first, second, attribution, sup1, sup2);
  }

  public Relation withAttribution(WordSet words) {
    return new Relation(type, senses, connective, arg1, arg2, words, sup1, sup2);
  }
}
