package org.sluport.discourse.format;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sluport.corpora.Span;

/** Converts a text's offsets between Java's units and the code points of files. */
final class CodePoints {
  /** For each code point, and for the end, its index in the text. */
  private final int[] starts;

  CodePoints(String text) {
    starts =
        IntStream.rangeClosed(0, text.length())
            .filter(at -> at == text.length() || !Character.isLowSurrogate(text.charAt(at)))
            .toArray();
  }

  int count() {
    return starts.length - 1;
  }

  Span span(int start, int end) {
    return new Span(starts[start], starts[end]);
  }

  int of(int index) {
    int found = Arrays.binarySearch(starts, index);
    return found >= 0 ? found : -found - 1;
  }
}
