package org.sluport.slu.projection;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.Features;

/**
 * One edge of a chunk, shifted by some tokens.
 *
 * @param outward away from the chunk, into it if negative, and 0 to stay
 */
record EdgeMove(TokenizedText tokens, Chunk chunk, boolean atStart, int outward) {
  private static final int FARTHEST = 4;

  /** Below 1, a habit is learnt for all concepts sooner than for one. */
  private static final double FOR_ONE_NAME = 0.7;

  /** Above 1, it is learnt early that most edges are right. */
  private static final double FOR_STAYING = 3;

  /** Those that leave a word in the chunk, and reach into none of the {@code others}. */
  static List<EdgeMove> all(
      TokenizedText tokens, Chunk chunk, boolean atStart, List<Chunk> others) {
    TokenRange range = chunk.range();
    int room = atStart ? range.from() : tokens.size() - range.to();
    for (Chunk other : others) {
      int gap = atStart ? range.from() - other.range().to() : other.range().from() - range.to();
      room = gap < 0 ? room : Math.min(room, gap);
    }
    return IntStream.rangeClosed(-Math.min(FARTHEST, range.length() - 1), Math.min(FARTHEST, room))
        .mapToObj(outward -> new EdgeMove(tokens, chunk, atStart, outward))
        .toList();
  }

  /** Of the chunk after the move. */
  TokenRange range() {
    TokenRange old = chunk.range();
    return atStart
        ? new TokenRange(old.from() - outward, old.to())
        : new TokenRange(old.from(), old.to() + outward);
  }

  int edge() {
    return edgeOf(range());
  }

  int edgeOf(TokenRange range) {
    return atStart ? range.from() : range.to();
  }

  static List<FeatureVector> features(List<EdgeMove> moves, WordUsage usage) {
    return moves.stream().map(move -> move.features(usage)).toList();
  }

  /** Stored models depend on them. */
  private FeatureVector features(WordUsage usage) {
    FeatureVector.Builder features = new FeatureVector.Builder();
    String inner = WordUsage.word(tokens, atStart ? edge() : edge() - 1);
    String outer = WordUsage.word(tokens, atStart ? edge() - 1 : edge());
    addWithName(features, sided("distance", outward), 1);
    addWithName(features, sided("inner", inner), 1);
    addWithName(features, sided("inner kind", usage.kindOf(inner)), 1);
    addWithName(features, sided("outer", outer), 1);
    if (outward == 0) {
      features.add(Features.of("stay"), FOR_STAYING);
    } else {
      addCrossing(features, usage);
    }
    addUsage(features, usage, List.of(inner), List.of(outer));
    return features.build();
  }

  /** The words that change sides. */
  private void addCrossing(FeatureVector.Builder features, WordUsage usage) {
    int old = edgeOf(chunk.range());
    List<String> words = tokens.forms(new TokenRange(Math.min(old, edge()), Math.max(old, edge())));
    int direction = Integer.signum(outward);
    addWithName(features, sided("crossing" + direction, String.join(" ", words)), 1);
    addWithName(
        features,
        sided(
            "crossing kinds" + direction,
            words.stream().map(usage::kindOf).collect(Collectors.joining("|"))),
        1);
    for (String word : words) {
      addWithName(features, feature("taken kind", usage.kindOf(word)), direction);
      features.add(
          feature(
              "taken outside",
              odds(
                  usage.count(WordUsage.Fact.OUTSIDE, "", List.of(word)),
                  usage.count(WordUsage.Fact.WORD, "", List.of(word)))),
          direction);
    }
  }

  /** How often the corpus has such an edge and such a value. */
  private void addUsage(
      FeatureVector.Builder features, WordUsage usage, List<String> inner, List<String> outer) {
    String name = chunk.name();
    int inners = usage.count(WordUsage.Fact.WORD, "", inner);
    int inside = usage.count(atStart ? WordUsage.Fact.FIRST : WordUsage.Fact.LAST, name, inner);
    int beside = usage.count(atStart ? WordUsage.Fact.BEFORE : WordUsage.Fact.AFTER, name, outer);
    features.add(sided("inner odds", odds(inside, inners)));
    features.add(sided("inner count", ""), Math.log1p(inside) / 2);
    features.add(sided("outer count", ""), Math.log1p(beside) / 2);
    List<String> value = tokens.forms(range());
    features.add(
        feature(
            "value odds",
            odds(
                usage.count(WordUsage.Fact.VALUE, name, value),
                usage.count(WordUsage.Fact.PHRASE, "", value))));
    if (edge() > 0 && edge() < tokens.size()) {
      int pairs =
          usage.count(
              WordUsage.Fact.PAIR, "", tokens.forms(new TokenRange(edge() - 1, edge() + 1)));
      int rarer = Math.min(inners, usage.count(WordUsage.Fact.WORD, "", outer));
      features.add(feature("cohesion", ""), Math.log((pairs + 0.1) / (rarer + 1)) / 2);
    }
  }

  private void addWithName(FeatureVector.Builder features, long feature, int value) {
    features
        .add(feature, value)
        .add(Features.join(feature, Features.of(chunk.name())), FOR_ONE_NAME * value);
  }

  private long sided(String template, Object value) {
    return Features.join(feature(template, value), atStart ? 0 : 1);
  }

  private static long feature(String template, Object value) {
    return Features.join(Features.of(template), Features.of(value.toString()));
  }

  /** Smoothed log-odds, rounded so that each step has a weight of its own. */
  private static long odds(int part, int whole) {
    return Math.round(Math.log((part + 0.5) / (Math.max(0, whole - part) + 0.5)));
  }
}
