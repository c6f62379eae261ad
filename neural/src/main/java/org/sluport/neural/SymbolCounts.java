package org.sluport.neural;

/**
 * How many symbols of each kind there are; each kind is numbered from 0.
 *
 * @param words the lower a word's number, the more frequent it is expected to be
 */
public record SymbolCounts(int contexts, int tags, int words) {}
