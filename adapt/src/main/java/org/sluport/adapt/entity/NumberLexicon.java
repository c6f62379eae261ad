package org.sluport.adapt.entity;

import com.ibm.icu.text.RuleBasedNumberFormat;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.NumberSpelling;
import org.sluport.corpora.token.Tokenizer;

/**
 * The parts that a language builds its numbers from, in a trie of letters. They are learnt from
 * what ICU writes, since its parser is slow and reads "twenty three" as a year.
 */
final class NumberLexicon {
  /** The letters read so far, and what they mean if they end here. */
  static final class Node {
    private final Map<Character, Node> next = new HashMap<>();

    /** The number that is spelt so, or -1. */
    long value = -1;

    /** What a number before this word is multiplied by, or 0. */
    long scale;

    /** Whether this word may stand between a scale word and the rest of the number. */
    boolean connects;

    boolean ordinal;

    /** Whether a blank or a hyphen may come next. */
    boolean mayBreak;

    @Nullable Node next(char letter) {
      return next.get(letter);
    }
  }

  static final long LIMIT = (long) Math.pow(10, NumberSpelling.MOST_DIGITS);

  private static final int LISTED_WHOLE = 1000;
  private static final int HUNDRED = 100;

  /** Multipliers that bring out the singular, dual and plural forms of a scale word. */
  private static final List<Integer> MULTIPLIERS = List.of(2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 11, 21);

  /** Remainders that bring out the words between a scale word and what is added to it. */
  private static final List<Integer> REMAINDERS = List.of(2, 22);

  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\u00AD\\u200B,-]+");
  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");

  private final Node root = new Node();
  private final RuleBasedNumberFormat format;
  private final Tokenizer tokenizer;
  private final Map<String, String> foldedWords = new HashMap<>();

  NumberLexicon(RuleBasedNumberFormat format, Tokenizer tokenizer) {
    this.format = format;
    this.tokenizer = tokenizer;
    List<String> cardinals = new ArrayList<>();
    for (String rules : format.getRuleSetNames()) {
      if (rules.startsWith("%spellout-ordinal")) {
        for (int value = 1; value < HUNDRED; value++) {
          add(spell(value, rules), node -> node.ordinal = true);
        }
      } else if (rules.matches("%spellout-(cardinal|numbering).*")
          && !rules.matches(".*-(year|days).*")) {
        cardinals.add(rules);
        for (int value = 0; value < LISTED_WHOLE; value++) {
          addValue(spell(value, rules), value);
        }
      }
    }
    for (long scale = HUNDRED; scale < LIMIT; scale *= 10) {
      for (String rules : cardinals) {
        learnScale(scale, rules);
        learnConnectors(scale, rules);
      }
    }
    cardinals.forEach(this::learnMultipliers);
  }

  Node root() {
    return root;
  }

  private void learnScale(long scale, String rules) {
    for (int multiplier : MULTIPLIERS) {
      String whole = spell(multiplier * scale, rules);
      String word = afterNumber(whole, multiplier);
      // "Twenty thousand" and "two hundred thousand" bring no new word.
      if (holdsScale(whole, scale) || (scale == HUNDRED && multiplier > 2)) {
        continue;
      }
      if (!word.isEmpty() && word.length() < whole.length()) {
        add(word, node -> node.scale = node.value < 0 || node.value == scale ? scale : 0);
      } else {
        addValue(whole, multiplier * scale);
      }
    }
  }

  private void learnConnectors(long scale, String rules) {
    String round = spell(2 * scale, rules);
    for (int remainder : REMAINDERS) {
      String whole = spell(2 * scale + remainder, rules);
      String last = spell(remainder, rules);
      if (whole.startsWith(round) && whole.substring(round.length()).endsWith(last)) {
        String between = whole.substring(round.length(), whole.length() - last.length()).strip();
        if (!between.isEmpty()) {
          add(between, node -> node.connects = true);
        }
      }
    }
  }

  /** Round numbers may change before a scale word: "quatre-vingts", but "quatre-vingt mille". */
  private void learnMultipliers(String rules) {
    for (int multiplier = 10; multiplier < LISTED_WHOLE; multiplier += 10) {
      String whole = spell((long) multiplier * LISTED_WHOLE, rules);
      int blank = whole.lastIndexOf(' ');
      Node last = find(whole.substring(blank + 1));
      if (blank > 0 && last != null && last.scale == LISTED_WHOLE) {
        addValue(whole.substring(0, blank), multiplier);
      }
    }
  }

  /** Whether the words end in the word for a scale smaller than {@code scale}. */
  private boolean holdsScale(String words, long scale) {
    for (int from = 0; from < words.length(); from++) {
      Node node = find(words.substring(from));
      boolean startsWord = from == 0 || words.charAt(from - 1) == ' ' || words.indexOf(' ') < 0;
      if (startsWord && node != null && node.scale > 0 && node.scale < scale) {
        return true;
      }
    }
    return false;
  }

  /** What follows the longest spelling of {@code value} that the words start with, or all. */
  private String afterNumber(String words, long value) {
    for (int end = words.length(); end > 0; end--) {
      Node node = find(words.substring(0, end));
      boolean endsWord =
          end == words.length() || words.charAt(end) == ' ' || words.indexOf(' ') < 0;
      if (endsWord && node != null && node.value == value) {
        return words.substring(end).strip();
      }
    }
    return words;
  }

  private @Nullable Node find(String words) {
    Node node = root;
    for (int at = 0; node != null && at < words.length(); at++) {
      node = words.charAt(at) == ' ' ? node : node.next(words.charAt(at));
    }
    return node;
  }

  /** The folded parts of the number, with a blank between them. */
  private String spell(long value, String rules) {
    StringJoiner parts = new StringJoiner(" ");
    for (String part : SEPARATORS.split(format.format(value, rules), -1)) {
      parts.add(
          foldedWords.computeIfAbsent(
              part, word -> String.join("", tokenizer.tokenize(word).forms())));
    }
    return parts.toString().strip();
  }

  private void addValue(String words, long value) {
    add(words, node -> node.value = node.value < 0 ? value : node.value);
  }

  /** Accents may be left out but never added: Turkish "ön" is not "on". */
  private void add(String words, Consumer<Node> meaning) {
    meaning.accept(insert(words));
    if (!Normalizer.isNormalized(words, Normalizer.Form.NFD)) {
      String bare =
          ACCENTS.matcher(Normalizer.normalize(words, Normalizer.Form.NFD)).replaceAll("");
      meaning.accept(insert(Normalizer.normalize(bare, Normalizer.Form.NFC)));
    }
  }

  private Node insert(String words) {
    boolean unspaced = !words.isEmpty() && Tokens.isUnspaced(words);
    Node node = root;
    for (int at = 0; at < words.length(); at++) {
      char letter = words.charAt(at);
      node.mayBreak |= unspaced || letter == ' ';
      if (letter != ' ') {
        node = node.next.computeIfAbsent(letter, unused -> new Node());
      }
    }
    return node;
  }
}
