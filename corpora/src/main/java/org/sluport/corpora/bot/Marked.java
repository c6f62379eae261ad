package org.sluport.corpora.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

/** A text and its concepts. */
record Marked(String text, List<Concept> concepts) {
  /** Is told the parts of an utterance in order, each with the concepts that cover just it. */
  @FunctionalInterface
  interface Parts {
    void add(String words, List<Concept> concepts);
  }

  /** Carries offsets while a text is put together. */
  static final class Builder {
    private final StringBuilder text = new StringBuilder();
    private final List<Concept> concepts = new ArrayList<>();

    /** Appends words, and gives their span unless they are blank. */
    Optional<Span> append(String words) {
      int start = text.length() + words.length() - words.stripLeading().length();
      text.append(words);
      return words.isBlank()
          ? Optional.empty()
          : Optional.of(new Span(start, start + words.strip().length()));
    }

    void add(Concept concept) {
      concepts.add(concept);
    }

    Marked build() {
      return new Marked(text.toString(), concepts);
    }
  }

  /** Cuts an utterance at its concepts. One that overlaps an earlier one in part is passed over. */
  static void split(Utterance utterance, Parts parts) {
    String text = utterance.text();
    int done = 0;
    for (Concept concept : utterance.concepts()) {
      Span span = concept.span();
      if (span.start() >= done) {
        if (span.start() > done) {
          parts.add(text.substring(done, span.start()), List.of());
        }
        parts.add(
            span.in(text),
            utterance.concepts().stream().filter(other -> other.span().equals(span)).toList());
        done = span.end();
      }
    }
    if (done < text.length()) {
      parts.add(text.substring(done), List.of());
    }
  }
}
