package org.sluport.rerank.fusion;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sluport.corpora.token.Chunk;
import org.sluport.learn.Features;

/**
 * Ways to generate an utterance from its meaning, symbol by symbol. They err differently from the
 * taggers, which only discriminate. Stored models depend on their symbols and contexts.
 */
enum Story {
  /** The stems outside concepts, with a name in each concept's place. */
  TEMPLATE(1e-4) {
    @Override
    void tell(List<String> words, Reading reading, Listener listener) {
      long intent = intentOf(reading);
      long previous = EDGE;
      long earlier = EDGE;
      for (long symbol : template(words, reading)) {
        listener.hear(
            symbol,
            ANY,
            intent,
            Features.join(ANY, previous),
            Features.join(intent, previous),
            Features.join(intent, previous, earlier));
        earlier = previous;
        previous = symbol;
      }
    }
  },

  /** The stems of each concept, given its name. */
  VALUES(1e-4) {
    @Override
    void tell(List<String> words, Reading reading, Listener listener) {
      for (Chunk chunk : reading.chunks()) {
        long name = Features.of(chunk.name());
        long previous = EDGE;
        long earlier = EDGE;
        for (int token = chunk.range().from(); token <= chunk.range().to(); token++) {
          long symbol = token < chunk.range().to() ? stem(words.get(token)) : EDGE;
          listener.hear(
              symbol,
              ANY,
              name,
              Features.join(name, previous),
              Features.join(name, previous, earlier));
          earlier = previous;
          previous = symbol;
        }
      }
    }
  },

  /** The letters of each word, given its concept's name or, outside concepts, the intent. */
  SPELLING(1e-2) {
    @Override
    void tell(List<String> words, Reading reading, Listener listener) {
      long[] roles = new long[words.size()];
      Arrays.fill(roles, intentOf(reading));
      for (Chunk chunk : reading.chunks()) {
        Arrays.fill(roles, chunk.range().from(), chunk.range().to(), Features.of(chunk.name()));
      }
      for (int token = 0; token < roles.length; token++) {
        String word = words.get(token);
        long letters = 0;
        for (int at = 0; at <= Math.min(word.length(), LONGEST_SPELLING); at++) {
          char letter = at < word.length() ? word.charAt(at) : ' ';
          long lastTwo = letters & TWO_LETTERS;
          listener.hear(
              letter,
              ANY,
              Features.join(ANY, lastTwo),
              Features.join(roles[token], lastTwo),
              Features.join(roles[token], letters, ANY));
          letters = (letters << Character.SIZE) | letter;
        }
      }
    }
  },

  /** The names of the concepts, in alphabetical order, given the intent. */
  CONCEPT_SET(1e-2) {
    @Override
    void tell(List<String> words, Reading reading, Listener listener) {
      long intent = intentOf(reading);
      long sofar = EDGE;
      for (String name : Stream.concat(reading.nameSet().stream(), Stream.of(" ")).toList()) {
        long symbol = Features.of(name);
        listener.hear(symbol, ANY, intent, Features.join(intent, sofar));
        sofar = Features.join(sofar, symbol);
      }
    }
  };

  private static final long ANY = Features.of("any context");
  private static final long EDGE = Features.of(" ");
  private static final long INTENT = Features.of("intent");
  private static final long CONCEPT = Features.of("concept");
  private static final long TWO_LETTERS = 0xFFFF_FFFFL;
  private static final int STEM = 4;
  private static final int LONGEST_SPELLING = 20;

  /** Takes a symbol, and its contexts from the most general on. */
  @FunctionalInterface
  interface Listener {
    void hear(long symbol, long... contexts);
  }

  /** The probability of a symbol that was never seen. */
  final double unseen;

  Story(double unseen) {
    this.unseen = unseen;
  }

  abstract void tell(List<String> words, Reading reading, Listener listener);

  private static long[] template(List<String> words, Reading reading) {
    LongStream.Builder symbols = LongStream.builder();
    int token = 0;
    for (Chunk chunk : reading.chunks()) {
      words.subList(token, chunk.range().from()).forEach(word -> symbols.add(stem(word)));
      symbols.add(Features.join(CONCEPT, Features.of(chunk.name())));
      token = chunk.range().to();
    }
    words.subList(token, words.size()).forEach(word -> symbols.add(stem(word)));
    return symbols.add(EDGE).build().toArray();
  }

  private static long intentOf(Reading reading) {
    return Features.join(INTENT, Features.of(Objects.requireNonNullElse(reading.intent(), "")));
  }

  private static long stem(String word) {
    return Features.of(word, 0, Math.min(STEM, word.length()));
  }
}
