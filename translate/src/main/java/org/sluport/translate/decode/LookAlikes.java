package org.sluport.translate.decode;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds words by an edit distance in which vowels, and consonants that sound alike, are cheap. */
final class LookAlikes {
  static final int SHORTEST_INEXACT = 4;

  private static final double MOST_DOUBT = 0.2;
  private static final String VOWELS = "aeiou";
  private static final List<String> SIMILAR_SOUNDS =
      List.of(VOWELS, "bvpf", "dt", "kg", "ks", "gi");
  private static final float SMALL_EDIT = 0.5f;
  private static final int TABULATED = 128;

  private final Set<String> known;
  private final String[] words;
  private final long[] letterPairs;

  /** For each letter, a bit for each group of sounds that it is in. */
  private final int[] groups = new int[TABULATED];

  LookAlikes(Set<String> words) {
    known = words;
    this.words = words.toArray(new String[0]);
    letterPairs = Arrays.stream(this.words).mapToLong(LookAlikes::letterPairs).toArray();
    for (int group = 0; group < SIMILAR_SOUNDS.size(); group++) {
      for (char letter : SIMILAR_SOUNDS.get(group).toCharArray()) {
        groups[letter] |= 1 << group;
      }
    }
  }

  /** The doubt is the distance per letter. */
  List<Match> of(String word) {
    if (word.length() < SHORTEST_INEXACT) {
      return known.contains(word) ? List.of(new Match(word, 0)) : List.of();
    }
    long pairs = letterPairs(word);
    List<Match> matches = new ArrayList<>();
    for (int index = 0; index < words.length; index++) {
      // Words that share under half of their letter pairs are not worth comparing.
      long other = letterPairs[index];
      if (2 * Long.bitCount(pairs & other) >= Long.bitCount(pairs ^ other)) {
        int longer = Math.max(word.length(), words[index].length());
        double doubt = distance(word, words[index], longer) / longer;
        if (doubt <= MOST_DOUBT) {
          matches.add(new Match(words[index], doubt));
        }
      }
    }
    matches.sort(Comparator.comparing(Match::word));
    return matches;
  }

  /** A hashed set, with the word's edges as letters. */
  private static long letterPairs(String word) {
    long pairs = 0;
    int previous = 0;
    for (int at = 0; at <= word.length(); at++) {
      int letter = at < word.length() ? word.charAt(at) : 0;
      pairs |= 1L << HashCommon.murmurHash3(previous << Character.SIZE | letter);
      previous = letter;
    }
    return pairs;
  }

  /** Infinite once it is sure to be too much for a word of {@code longer} letters. */
  private double distance(String one, String other, double longer) {
    if (SMALL_EDIT * Math.abs(one.length() - other.length()) / longer > MOST_DOUBT) {
      return Double.POSITIVE_INFINITY;
    }
    float[] row = new float[other.length() + 1];
    for (int at = 0; at < other.length(); at++) {
      row[at + 1] = row[at] + gap(other.charAt(at));
    }
    for (int place = 0; place < one.length(); place++) {
      char letter = one.charAt(place);
      float diagonal = row[0];
      float gap = gap(letter);
      row[0] += gap;
      float least = row[0];
      for (int at = 0; at < other.length(); at++) {
        float changed = diagonal + change(letter, other.charAt(at));
        diagonal = row[at + 1];
        row[at + 1] = Math.min(changed, Math.min(diagonal + gap, row[at] + gap(other.charAt(at))));
        least = Math.min(least, row[at + 1]);
      }
      if (least / longer > MOST_DOUBT) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return row[other.length()];
  }

  private float gap(char letter) {
    return change(letter, 'a') < 1 ? SMALL_EDIT : 1;
  }

  private float change(char one, char other) {
    if (one == other) {
      return 0;
    }
    return one < TABULATED && other < TABULATED && (groups[one] & groups[other]) != 0
        ? SMALL_EDIT
        : 1;
  }
}
