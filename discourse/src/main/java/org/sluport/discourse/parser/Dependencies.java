package org.sluport.discourse.parser;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sluport.discourse.Document;
import org.sluport.discourse.Word;
import org.sluport.learn.Features;

/** A document's dependency trees, or a forest of single words where they are not used. */
final class Dependencies {
  /** Bounds each climb, so that heads which form a circle do no harm. */
  private static final int DEEPEST = 40;

  private static final int LONGEST_PATH = 3;

  final Column relation;

  /** The relation of the largest subtree that starts at a word, and of that which ends there. */
  final Column opening;

  final Column closing;

  /** Which kinds of dependent a word has. */
  final Column frame;

  private final int[] heads;
  private final int[] depths;
  private final int[] firsts;
  private final int[] lasts;
  private final List<IntArrayList> dependents = new ArrayList<>();

  Dependencies(Document document, boolean used, BitSet punctuation) {
    List<Word> words = document.words();
    int size = words.size();
    heads = words.stream().mapToInt(word -> used ? word.head() : Word.NO_HEAD).toArray();
    relation = Column.of(size, word -> used ? Text.hash(words.get(word).dependency()) : 0);
    depths = new int[size];
    firsts = IntStream.range(0, size).toArray();
    lasts = firsts.clone();
    words.forEach(word -> dependents.add(new IntArrayList()));
    for (int word = 0; word < size; word++) {
      for (int above = heads[word]; above >= 0 && depths[word] < DEEPEST; above = heads[above]) {
        depths[word]++;
        if (!punctuation.get(word)) {
          firsts[above] = Math.min(firsts[above], word);
          lasts[above] = Math.max(lasts[above], word);
        }
      }
      if (heads[word] >= 0 && !punctuation.get(word)) {
        dependents.get(heads[word]).add(word);
      }
    }
    opening = Column.of(size, word -> relation.at(highest(word, above -> firsts[above] == word)));
    closing = Column.of(size, word -> relation.at(highest(word, above -> lasts[above] == word)));
    frame =
        Column.of(
            size, word -> dependents(word).intStream().mapToLong(relation::at).distinct().sum());
  }

  int head(int word) {
    return word >= 0 && word < heads.length ? heads[word] : Word.NO_HEAD;
  }

  int depth(int word) {
    return depths[word];
  }

  /** The first word of the subtree of {@code word}, punctuation aside. */
  int first(int word) {
    return word < 0 ? word : firsts[word];
  }

  /** Punctuation aside. */
  IntList dependents(int word) {
    return word < 0 ? IntList.of() : dependents.get(word);
  }

  /** Climbs from {@code word} for as long as the heads are {@code accepted}. */
  int highest(int word, IntPredicate accepted) {
    int top = word;
    for (int step = 0; step < DEEPEST && head(top) >= 0 && accepted.test(heads[top]); step++) {
      top = heads[top];
    }
    return top;
  }

  /** The word nearest to the root. */
  int top(IntStream words) {
    return words
        .reduce((best, word) -> depths[word] < depths[best] ? word : best)
        .orElse(Word.NO_HEAD);
  }

  /** The relations on the way from one word to another; long ways are told apart only by shape. */
  long path(int from, int to) {
    if (from < 0 || to < 0) {
      return 0;
    }
    long up = 1;
    long down = 2;
    int ups = 0;
    int downs = 0;
    int left = from;
    int right = to;
    while (left != right) {
      if (left < 0 || right < 0 || ups + downs > DEEPEST) {
        return 1;
      }
      if (depths[left] >= depths[right]) {
        up = Features.join(up, relation.at(left));
        left = heads[left];
        ups++;
      } else {
        down = Features.join(down, relation.at(right));
        right = heads[right];
        downs++;
      }
    }
    return ups + downs > LONGEST_PATH
        ? Features.join(Math.min(ups, 2), Math.min(downs, 2))
        : Features.join(up, down);
  }

  /** An IOB-chain whose constituents are the subtrees that hold {@code word}. */
  long chain(int word) {
    long chain = 0;
    int above = word;
    for (int step = 0; step < DEEPEST && above >= 0; step++, above = heads[above]) {
      chain = Features.join(chain, relation.at(above), Evidence.flag(firsts[above] == word));
    }
    return chain;
  }
}
