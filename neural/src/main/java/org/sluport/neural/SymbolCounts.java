package org.sluport.neural;

/** How many symbols of each kind there are; each kind is numbered from 0. */
public record SymbolCounts(int contexts, int tags, int words) {}
