package org.sluport.crowd;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;

/**
 * One worker's labels on one utterance.
 *
 * @param concepts in text order and never overlapping; none if the worker found none
 */
public record Judgment(String worker, List<Concept> concepts) {
  /** Voting compares every pair of spans, and no utterance needs more. */
  public static final int MOST_CONCEPTS = 200;

  /** Nobody sees whether a selection has taken in a space, least of all one without width. */
  private static final Pattern VISIBLE =
      Pattern.compile("(?sU)[^\\s\\u200B\\u2060\\uFEFF](.*[^\\s\\u200B\\u2060\\uFEFF])?");

  public Judgment {
    concepts = concepts.stream().distinct().sorted(Comparator.comparing(Concept::span)).toList();
    if (concepts.size() > MOST_CONCEPTS) {
      throw new InputException("a judgment has over " + MOST_CONCEPTS + " spans; split the text");
    }
    for (int index = 1; index < concepts.size(); index++) {
      if (concepts.get(index - 1).span().overlaps(concepts.get(index).span())) {
        throw new InputException("two spans of worker " + worker + " overlap; remove one");
      }
    }
  }

  /** A labelled span from offsets that count code points, without the blanks at its ends. */
  public static Concept concept(String text, String label, int start, int end) {
    requireInside(start, end, text.codePointCount(0, text.length()));
    Span span = Span.ofCodePoints(text, start, end);
    if (label.isBlank()) {
      throw new InputException("the span " + start + " to " + end + " has no label; give it one");
    }
    Matcher words = VISIBLE.matcher(text).region(span.start(), span.end());
    return new Concept(label, words.find() ? new Span(words.start(), words.end()) : span);
  }

  /** The same from offsets that count UTF-16 units. */
  public static Concept conceptAtUnits(String text, String label, int start, int end) {
    requireInside(start, end, text.length());
    return concept(text, label, text.codePointCount(0, start), text.codePointCount(0, end));
  }

  private static void requireInside(int start, int end, int length) {
    if (start < 0 || end <= start || end > length) {
      throw new InputException(
          "the span "
              + start
              + " to "
              + end
              + " is empty or outside the text, which has "
              + length
              + " characters; correct it");
    }
  }
}
