package org.sluport.discourse.parser;

import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.WordSet;

/** Turns a document's words into a tagger's chunks within a range, and back. */
final class Marking {
  static final String NAME = "span";

  private Marking() {}

  static List<Chunk> chunks(WordSet words, TokenRange within) {
    return words.filter(within::contains).ranges().stream()
        .map(range -> chunk(range, within))
        .toList();
  }

  static Chunk chunk(TokenRange range, TokenRange within) {
    return new Chunk(
        NAME, new TokenRange(range.from() - within.from(), range.to() - within.from()));
  }

  static List<TokenRange> ranges(List<Chunk> chunks, TokenRange within) {
    return chunks.stream()
        .map(
            chunk ->
                new TokenRange(
                    within.from() + chunk.range().from(), within.from() + chunk.range().to()))
        .toList();
  }

  static WordSet words(List<TokenRange> ranges) {
    return WordSet.of(
        ranges.stream().flatMapToInt(range -> IntStream.range(range.from(), range.to())));
  }
}
