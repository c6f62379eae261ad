package org.sluport.translate.decode;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The letters of words. */
final class Letters {
  /** Longer tokens are no words, and comparing them would be slow. */
  private static final int LONGEST_WORD = 40;

  private Letters() {}

  /** Numbers, codes and addresses that look alike do not mean alike. */
  static boolean isWord(String form) {
    for (int at = 0; at < form.length(); at++) {
      if (!Character.isAlphabetic(form.charAt(at)) && !isAccent(form.charAt(at))) {
        return false;
      }
    }
    return !form.isEmpty() && form.length() <= LONGEST_WORD;
  }

  static String unaccented(String word) {
    if (isAscii(word)) {
      return word;
    }
    String decomposed = Normalizer.normalize(word, Normalizer.Form.NFD);
    StringBuilder letters = new StringBuilder(word.length());
    for (int at = 0; at < decomposed.length(); at++) {
      if (!isAccent(decomposed.charAt(at))) {
        letters.append(decomposed.charAt(at));
      }
    }
    return letters.toString();
  }

  /** The words among {@code forms}, by their keys. */
  static Map<String, List<String>> wordsByKey(List<String> forms, UnaryOperator<String> key) {
    Map<String, List<String>> words = new HashMap<>(2 * forms.size());
    for (String form : forms) {
      if (isWord(form)) {
        words.computeIfAbsent(key.apply(form), absent -> new ArrayList<>(1)).add(form);
      }
    }
    return words;
  }

  private static boolean isAscii(String word) {
    int bits = 0;
    for (int at = 0; at < word.length(); at++) {
      bits |= word.charAt(at);
    }
    return bits <= Byte.MAX_VALUE;
  }

  private static boolean isAccent(char character) {
    return Character.getType(character) == Character.NON_SPACING_MARK;
  }
}
