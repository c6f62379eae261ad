package org.sluport.discourse.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.Span;
import org.sluport.corpora.io.TextLines;
import org.sluport.discourse.Document;
import org.sluport.discourse.Word;
import org.sluport.discourse.WordSet;

/**
 * Turns a pipe file's offsets into words. Annotation tools differ in what they count, and copying
 * changes line ends, so the way of counting is the one under which most spans meet word edges.
 */
final class Offsets {
  private record Counting(int mark, int carriageReturn, int bareLineFeed, int lowSurrogate) {}

  private final List<Word> words;
  private final BitSet edges = new BitSet();
  private int[] positions = new int[0];

  Offsets(Document document, List<Span> written, String name, Faults faults) {
    words = document.words();
    for (Word word : words) {
      edges.set(word.span().start());
      edges.set(word.span().end());
    }
    String text = document.text();
    int start = text.length() - TextLines.withoutMark(text).length();
    Counting plain = new Counting(Math.min(start, 1), 1, 1, 1);
    Counting best = plain;
    long bestFit = -1;
    for (Counting counting : countings(plain)) {
      int[] candidate = positions(text, start, counting);
      long fit = written.stream().filter(span -> fits(span, candidate)).count();
      if (fit > bestFit) {
        best = counting;
        bestFit = fit;
        positions = candidate;
      }
      if (fit == written.size()) {
        break;
      }
    }
    if (best.mark() != plain.mark()) {
      faults.add(Fault.MARK, name);
    }
    if (best.bareLineFeed() == 2) {
      faults.add(Fault.LF_AS_TWO, name);
    } else if (text.contains("\r\n")) {
      faults.add(best.carriageReturn() == 0 ? Fault.CRLF_AS_ONE : Fault.CRLF, name);
    }
  }

  private static List<Counting> countings(Counting plain) {
    List<Counting> all = new ArrayList<>();
    for (int mark : new int[] {plain.mark(), 1 - plain.mark()}) {
      for (int lowSurrogate = 1; lowSurrogate >= 0; lowSurrogate--) {
        all.add(new Counting(mark, 1, 1, lowSurrogate));
        all.add(new Counting(mark, 0, 1, lowSurrogate));
        all.add(new Counting(mark, 1, 2, lowSurrogate));
      }
    }
    return all;
  }

  /** The index of each offset in {@code text}, which begins at {@code start}, after any mark. */
  private static int[] positions(String text, int start, Counting counting) {
    IntStream.Builder positions = IntStream.builder();
    if (counting.mark() == 1) {
      positions.add(0);
    }
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      int width = Character.isLowSurrogate(c) ? counting.lowSurrogate() : 1;
      if (c == '\n' && at > 0 && text.charAt(at - 1) == '\r') {
        width = counting.carriageReturn();
      } else if (c == '\n') {
        width = counting.bareLineFeed();
      }
      for (int unit = 0; unit < width; unit++) {
        positions.add(at);
      }
    }
    return positions.add(text.length()).build().toArray();
  }

  private boolean fits(Span span, int[] candidate) {
    return span.end() < candidate.length
        && edges.get(candidate[span.start()])
        && edges.get(candidate[span.end()]);
  }

  boolean isInText(Span span) {
    return span.end() < positions.length;
  }

  boolean cutsWord(Span span) {
    int[] touched = touched(span).toArray();
    return touched.length > 0
        && (words.get(touched[0]).span().start() < positions[span.start()]
            || words.get(touched[touched.length - 1]).span().end() > positions[span.end()]);
  }

  WordSet wordsOf(List<Span> spans) {
    return WordSet.of(spans.stream().flatMapToInt(this::touched));
  }

  private IntStream touched(Span span) {
    int low = 0;
    int high = words.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (words.get(middle).span().end() <= positions[span.start()]) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return IntStream.range(low, words.size())
        .takeWhile(word -> words.get(word).span().start() < positions[span.end()]);
  }
}
