package org.sluport.slu.projection;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntMaps;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.Features;
import org.sluport.slu.model.Example;

/**
 * How a labelled corpus uses its words in and around concepts. It lets a habit that people showed
 * on one word carry over to the words that are used like it. Immutable.
 */
final class WordUsage {
  /** Mostly articles and prepositions, which may stand in any concept. */
  private static final int COMMON_WORDS = 30;

  private static final int LEAST_COUNT = 3;
  private static final double LEAST_SHARE = 0.15;
  private static final int LONGEST_VALUE = 8;

  /** What is counted. Stored models depend on the names. */
  enum Fact {
    WORD,
    OUTSIDE,
    PAIR,
    FIRST,
    LAST,
    BEFORE,
    AFTER,
    VALUE,
    PHRASE;
    private final long feature = Features.of(name());
  }

  private final Long2IntMap counts;
  private final Long2IntMap leftOut;
  private final Map<String, String> kinds;

  private WordUsage(Long2IntMap counts, Long2IntMap leftOut, Map<String, String> kinds) {
    this.counts = counts;
    this.leftOut = leftOut;
    this.kinds = kinds;
  }

  static WordUsage of(List<Example> examples) {
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
    examples.forEach(example -> countWords(example, counts));
    // A phrase that never is a value would only take room.
    examples.stream()
        .flatMap(
            example ->
                example.chunks().stream()
                    .map(chunk -> key(Fact.PHRASE, "", example.tokens().forms(chunk.range()))))
        .forEach(key -> counts.put((long) key, 0));
    examples.forEach(
        example ->
            phrases(example).filter(counts::containsKey).forEach(key -> counts.addTo(key, 1)));
    return new WordUsage(counts, Long2IntMaps.EMPTY_MAP, kinds(examples));
  }

  static WordUsage read(ModelInput in) {
    return new WordUsage(
        new Long2IntOpenHashMap(in.readLongs(), in.readInts()),
        Long2IntMaps.EMPTY_MAP,
        in.readStringMap());
  }

  void write(ModelOutput out) {
    long[] keys = counts.keySet().longStream().sorted().toArray();
    out.writeLongs(keys);
    out.writeInts(LongStream.of(keys).mapToInt(counts::get).toArray());
    out.writeStringMap(kinds);
  }

  /** Without one of its examples, which would otherwise vouch for its own edges. */
  WordUsage without(Example example) {
    Long2IntOpenHashMap own = new Long2IntOpenHashMap();
    countWords(example, own);
    phrases(example).forEach(key -> own.addTo(key, 1));
    return new WordUsage(counts, own, kinds);
  }

  /** {@code name} is the concept's, or empty for a fact of the words alone. */
  int count(Fact fact, String name, List<String> words) {
    long key = key(fact, name, words);
    return Math.max(0, counts.get(key) - leftOut.get(key));
  }

  /** The concept that the word tends to stand in, or else how common it is. */
  String kindOf(String word) {
    return word.isEmpty() ? "" : kinds.getOrDefault(word, " rare");
  }

  /** Empty beyond either end. */
  static String word(TokenizedText tokens, int token) {
    return token < 0 || token >= tokens.size() ? "" : tokens.tokens().get(token).form();
  }

  private static void countWords(Example example, Long2IntOpenHashMap counts) {
    TokenizedText tokens = example.tokens();
    for (int token = 0; token < tokens.size(); token++) {
      String word = word(tokens, token);
      counts.addTo(key(Fact.WORD, "", List.of(word)), 1);
      counts.addTo(key(Fact.OUTSIDE, "", List.of(word)), 1);
      counts.addTo(key(Fact.PAIR, "", List.of(word(tokens, token - 1), word)), 1);
    }
    for (Chunk chunk : example.chunks()) {
      TokenRange range = chunk.range();
      List<String> words = tokens.forms(range);
      words.forEach(word -> counts.addTo(key(Fact.OUTSIDE, "", List.of(word)), -1));
      counts.addTo(key(Fact.VALUE, chunk.name(), words), 1);
      Map.of(
              Fact.BEFORE,
              range.from() - 1,
              Fact.FIRST,
              range.from(),
              Fact.LAST,
              range.to() - 1,
              Fact.AFTER,
              range.to())
          .forEach(
              (fact, token) ->
                  counts.addTo(key(fact, chunk.name(), List.of(word(tokens, token))), 1));
    }
  }

  private static LongStream phrases(Example example) {
    List<String> words = example.tokens().forms();
    return IntStream.range(0, words.size())
        .boxed()
        .flatMapToLong(
            from ->
                IntStream.rangeClosed(from + 1, Math.min(words.size(), from + LONGEST_VALUE))
                    .mapToLong(to -> key(Fact.PHRASE, "", words.subList(from, to))));
  }

  private static Map<String, String> kinds(List<Example> examples) {
    Map<String, Integer> counts = new TreeMap<>();
    Map<String, Map<String, Integer>> names = new HashMap<>();
    for (Example example : examples) {
      example.tokens().forms().forEach(word -> counts.merge(word, 1, Integer::sum));
      for (Chunk chunk : example.chunks()) {
        example
            .tokens()
            .forms(chunk.range())
            .forEach(
                word ->
                    names
                        .computeIfAbsent(word, first -> new TreeMap<>())
                        .merge(chunk.name(), 1, Integer::sum));
      }
    }
    Map<String, String> kinds = new TreeMap<>();
    counts.forEach(
        (word, count) -> {
          if (count >= LEAST_COUNT) {
            kinds.put(
                word,
                names.getOrDefault(word, Map.of()).entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .filter(most -> most.getValue() >= LEAST_SHARE * count)
                    .map(Map.Entry::getKey)
                    .orElse(" outside"));
          }
        });
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(COMMON_WORDS)
        .forEach(common -> kinds.put(common.getKey(), " common"));
    return kinds;
  }

  private static long key(Fact fact, String name, List<String> words) {
    long key = Features.join(fact.feature, Features.of(name));
    for (String word : words) {
      key = Features.join(key, Features.of(word));
    }
    return key;
  }
}
