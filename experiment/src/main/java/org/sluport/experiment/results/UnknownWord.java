package org.sluport.experiment.results;

/** A word that the tables cannot translate, and how often the corpus has it. */
public record UnknownWord(String language, String word, int count) {}
