package org.sluport.discourse.parser;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;

/** The connectives that training saw: each unbroken part, and the ways in which parts combine. */
final class Lexicon {
  private final LongSet parts;

  /** Each connective with a gap, up to its second part, up to its third, and so on. */
  private final LongSet combinations;

  private final int longest;

  private Lexicon(LongSet parts, LongSet combinations, int longest) {
    this.parts = parts;
    this.combinations = combinations;
    this.longest = longest;
  }

  static Lexicon learn(List<Text> texts) {
    LongSet parts = new LongLinkedOpenHashSet();
    LongSet combinations = new LongLinkedOpenHashSet();
    int longest = 0;
    for (Text text : texts) {
      for (Relation relation : text.explicit()) {
        for (TokenRange part : relation.connective().ranges()) {
          parts.add(text.word.across(WordSet.of(part)));
          longest = Math.max(longest, part.length());
          if (part.from() > relation.connective().first()) {
            combinations.add(
                text.word.across(relation.connective().filter(word -> word < part.to())));
          }
        }
      }
    }
    return new Lexicon(parts, combinations, longest);
  }

  static Lexicon read(ModelInput in) {
    return new Lexicon(
        new LongLinkedOpenHashSet(in.readLongs()),
        new LongLinkedOpenHashSet(in.readLongs()),
        in.readInt());
  }

  void write(ModelOutput out) {
    out.writeLongs(parts.toLongArray());
    out.writeLongs(combinations.toLongArray());
    out.writeInt(longest);
  }

  /** Every stretch of the sentence that is spelt as a part, overlapping ones too. */
  List<TokenRange> matches(Text text, TokenRange sentence) {
    List<TokenRange> matches = new ArrayList<>();
    for (int from = sentence.from(); from < sentence.to(); from++) {
      long spelling = 0;
      for (int to = from + 1; to <= Math.min(sentence.to(), from + longest); to++) {
        spelling = Features.join(spelling, text.word.at(to - 1));
        if (parts.contains(spelling)) {
          matches.add(new TokenRange(from, to));
        }
      }
    }
    return matches;
  }

  boolean combines(Text text, WordSet words) {
    return combinations.contains(text.word.across(words));
  }
}
