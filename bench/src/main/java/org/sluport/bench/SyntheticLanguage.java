package org.sluport.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.sluport.corpora.Language;

/**
 * Two made-up languages, in which words follow Zipf's law, so that the vocabulary grows with the
 * text. Words have favourite successors, a few translations each, and sometimes swap places.
 */
final class SyntheticLanguage {
  static final Language SOURCE = new Language("it");
  static final Language TARGET = new Language("es");

  private static final double ZIPF_EXPONENT = 1.25;
  private static final double FLAT_HEAD = 4;
  private static final double RAREST = 1e8;
  private static final double FAMILIAR_SUCCESSOR = 0.6;
  private static final int SUCCESSORS = 4;
  private static final double SECOND_TRANSLATION = 0.2;
  private static final double SWAP = 0.1;
  private static final double DROP = 0.04;

  private final SplittableRandom random = new SplittableRandom(1);

  /** The ranks of some words that follow each other. */
  List<Integer> words(int count) {
    List<Integer> words = new ArrayList<>();
    for (int at = 0; at < count; at++) {
      boolean familiar = at > 0 && random.nextDouble() < FAMILIAR_SUCCESSOR;
      words.add(
          rank(
              familiar
                  ? new SplittableRandom(
                      (long) words.get(at - 1) * SUCCESSORS + random.nextInt(SUCCESSORS))
                  : random));
    }
    return words;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  static String source(List<Integer> words) {
    return words.stream()
        .map(word -> spell(word, "bcdfglmnprstv"))
        .collect(Collectors.joining(" "));
  }

  String target(List<Integer> words) {
    List<String> translated = new ArrayList<>();
    for (int word : words) {
      if (translated.isEmpty() || random.nextDouble() >= DROP) {
        int place =
            translated.size() - (!translated.isEmpty() && random.nextDouble() < SWAP ? 1 : 0);
        translated.add(
            place,
            spell(2 * word + (random.nextDouble() < SECOND_TRANSLATION ? 1 : 0), "zyxwqkjhtsrnm"));
      }
    }
    return String.join(" ", translated);
  }

  private static int rank(SplittableRandom draws) {
    return (int)
        Math.min(
            RAREST, FLAT_HEAD * (Math.pow(1 - draws.nextDouble(), -1 / (ZIPF_EXPONENT - 1)) - 1));
  }

  private static String spell(int number, String consonants) {
    String vowels = "aeiou";
    StringBuilder word = new StringBuilder();
    int rest = number;
    do {
      word.append(consonants.charAt(rest % consonants.length()));
      rest /= consonants.length();
      word.append(vowels.charAt(rest % vowels.length()));
      rest /= vowels.length();
    } while (rest > 0);
    return word.toString();
  }
}
