package org.sluport.discourse.parser;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;

/** A hashed value for each word of a document, and 0 beyond its ends. */
final class Column {
  private final long[] values;

  Column(long[] values) {
    this.values = values;
  }

  static Column of(int size, IntToLongFunction value) {
    long[] values = new long[size];
    Arrays.setAll(values, value);
    return new Column(values);
  }

  long at(int word) {
    return word >= 0 && word < values.length ? values[word] : 0;
  }

  /** The values of some words in order, with a mark for each gap. */
  long across(WordSet words) {
    long joined = 0;
    for (int place = 0; place < words.size(); place++) {
      boolean gap = place > 0 && words.get(place) > words.get(place - 1) + 1;
      joined = Features.join(gap ? ~joined : joined, at(words.get(place)));
    }
    return joined;
  }
}
