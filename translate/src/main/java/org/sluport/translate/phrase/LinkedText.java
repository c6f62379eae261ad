package org.sluport.translate.phrase;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.Vocabulary;

/**
 * One side of an aligned corpus as a single run of numbered words. A boundary stands before and
 * after each sentence, and is linked to its counterpart on the other side.
 */
final class LinkedText {
  static final int BOUNDARY = Vocabulary.UNKNOWN;

  final Vocabulary vocabulary;
  final int[] words;

  /** For each position, the positions on the other side that it is linked to, ascending. */
  final IntRows links;

  private LinkedText(Vocabulary vocabulary, int[] words, IntRows links) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.links = links;
  }

  boolean isLinked(int position) {
    return links.length(position) > 0;
  }

  boolean isLinked(int position, int other) {
    for (int link = 0; link < links.length(position); link++) {
      if (links.get(position, link) == other) {
        return true;
      }
    }
    return false;
  }

  int firstLink(int position) {
    return links.get(position, 0);
  }

  int lastLink(int position) {
    return links.get(position, links.length(position) - 1);
  }

  /** Takes the sentences of one side in order. */
  static final class Builder {
    private final Vocabulary vocabulary = new Vocabulary();
    private final IntArrayList words = new IntArrayList();
    private final IntRows links = new IntRows();
    private int otherBoundary;

    Builder() {
      addBoundary();
    }

    /** The sentence's own positions come first in {@code sentenceLinks}. */
    void add(TokenizedText sentence, Links sentenceLinks, int otherLength) {
      int link = 0;
      for (int position = 0; position < sentence.size(); position++) {
        words.add(vocabulary.add(sentence.tokens().get(position).form()));
        while (link < sentenceLinks.size() && sentenceLinks.source(link) == position) {
          links.add(otherBoundary + 1 + sentenceLinks.target(link++));
        }
        links.endRow();
      }
      otherBoundary += otherLength + 1;
      addBoundary();
    }

    /** The position at which the next sentence starts. */
    int size() {
      return words.size();
    }

    LinkedText build() {
      words.trim();
      return new LinkedText(vocabulary, words.elements(), links.trimmed());
    }

    private void addBoundary() {
      words.add(BOUNDARY);
      links.add(otherBoundary);
      links.endRow();
    }
  }
}
