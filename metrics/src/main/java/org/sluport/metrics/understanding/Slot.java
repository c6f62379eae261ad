package org.sluport.metrics.understanding;

import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;

/**
 * A concept as span scores see it. Its edges count the non-blank characters of the decomposed text,
 * so copies of a text agree however they are spaced, tokenised or normalised.
 */
record Slot(String attribute, int start, int end) {
  static final String SIGNATURE = "span:exact";

  private static final Normalizer2 DECOMPOSED = Normalizer2.getNFDInstance();

  static List<Slot> allIn(Utterance utterance) {
    if (utterance.concepts().isEmpty()) {
      return List.of();
    }
    int[] before = charactersBefore(utterance.text());
    List<Slot> slots = new ArrayList<>();
    for (Concept concept : utterance.concepts()) {
      Span span = concept.span();
      slots.add(new Slot(concept.attribute(), before[span.start()], before[span.end()]));
    }
    return slots;
  }

  /** The slots that both lists hold, each as often as both hold it. */
  static <T> List<T> common(List<T> reference, List<T> hypothesis) {
    Map<T, Integer> unmatched = new HashMap<>();
    reference.forEach(slot -> unmatched.merge(slot, 1, Integer::sum));
    List<T> common = new ArrayList<>();
    for (T slot : hypothesis) {
      if (unmatched.merge(slot, -1, Integer::sum) >= 0) {
        common.add(slot);
      }
    }
    return common;
  }

  static boolean areComparable(String text, String other) {
    return text.equals(other) || countedCharacters(text).equals(countedCharacters(other));
  }

  private static String countedCharacters(String text) {
    StringBuilder counted = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (!Tokenizer.isBlank(text.charAt(at))) {
        counted.append(text.charAt(at));
      }
    }
    return DECOMPOSED.normalize(counted);
  }

  /** [offset] how many counted characters come before it. */
  private static int[] charactersBefore(String text) {
    int[] before = new int[text.length() + 1];
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      int next = at + Character.charCount(c);
      String parts = DECOMPOSED.getDecomposition(c);
      int length = parts == null ? next - at : parts.length();
      int counted = before[at] + (Tokenizer.isBlank(text.charAt(at)) ? 0 : length);
      Arrays.fill(before, at + 1, next + 1, counted);
      at = next;
    }
    return before;
  }
}
