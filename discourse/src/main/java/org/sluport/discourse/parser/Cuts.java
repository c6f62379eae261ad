package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.Features;
import org.sluport.learn.Lattice;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;

/**
 * For each gap between the words of a text, how likely it is that an argument starts or ends there.
 */
final class Cuts {
  private static final double LEAST_PROBABILITY = 0.03;

  /** The most that one sentence offers, as candidates grow with their square. */
  private static final int MOST = 12;

  private static final int MOST_IN_FRAGMENTS = 20;

  /** By the word after the gap. */
  private final float[] probabilities;

  private final boolean fragments;

  /** Averages, in each sentence, the taggers that are given for its index. */
  Cuts(Text text, boolean fragments, IntFunction<List<Tagger>> taggersOfSentence) {
    this.fragments = fragments;
    probabilities = new float[text.size() + 1];
    for (int index = 0; index < text.sentenceCount(); index++) {
      TokenRange sentence = text.sentence(index);
      FeatureSequence sequence = sequence(text, sentence);
      List<Tagger> taggers = taggersOfSentence.apply(index);
      for (Tagger tagger : taggers) {
        Lattice lattice = tagger.lattice(sequence);
        for (int word = 0; word < sentence.length(); word++) {
          probabilities[sentence.from() + word] +=
              (float) (lattice.probability(word, Marking.NAME) / taggers.size());
        }
      }
    }
  }

  /** 0 or 1. Hashed, since odd and even sentences may differ, as questions and answers do. */
  static int half(Text text, int sentence) {
    return (int) (Features.join(Features.of(text.document.id()), sentence) & 1);
  }

  /** Learns from the edges of all arguments in one half of the sentences. */
  static Tagger train(List<Text> texts, boolean fragments, int half, Learners learners) {
    List<TaggedSequence> examples = new ArrayList<>();
    for (Text text : texts) {
      BitSet edges = edges(text);
      for (int index = 0; index < text.sentenceCount(); index++) {
        TokenRange sentence = text.sentence(index);
        List<Chunk> chunks =
            edges.get(sentence.from(), sentence.to()).stream()
                .filter(word -> fragments || word > 0)
                .mapToObj(word -> new Chunk(Marking.NAME, new TokenRange(word, word + 1)))
                .toList();
        // Elsewhere a clause's edge is unmarked only because no relation needed it.
        if (half(text, index) == half && (fragments || !chunks.isEmpty())) {
          examples.add(new TaggedSequence(sequence(text, sentence), chunks));
        }
      }
    }
    return learners.tagger(examples);
  }

  /** Whether sentences are only pieces of speech, whose ends are gaps like any other. */
  boolean fragments() {
    return fragments;
  }

  /** The probability in a few steps. */
  int strength(int gap) {
    double probability = probabilities[gap];
    return probability < LEAST_PROBABILITY ? 0 : 1 + (int) (6 * Math.sqrt(probability));
  }

  /**
   * The ends of {@code range}, the likeliest gaps in it, and those at the edges of {@code taken}.
   */
  int[] within(TokenRange range, WordSet taken) {
    IntStream likely =
        IntStream.range(range.from() + 1, range.to())
            .filter(gap -> probabilities[gap] >= LEAST_PROBABILITY)
            .boxed()
            .sorted(Comparator.comparingDouble(gap -> -probabilities[gap]))
            .limit(fragments ? MOST_IN_FRAGMENTS : MOST)
            .mapToInt(Integer::intValue);
    IntStream fixed =
        Stream.concat(Stream.of(range), taken.filter(range::contains).ranges().stream())
            .flatMapToInt(part -> IntStream.of(part.from(), part.to()));
    return IntStream.concat(likely, fixed).sorted().distinct().toArray();
  }

  private static BitSet edges(Text text) {
    BitSet edges = new BitSet();
    for (Relation relation : text.document.relations()) {
      for (WordSet argument : List.of(relation.arg1(), relation.arg2())) {
        for (TokenRange range : argument.ranges()) {
          // The gap after a connective matters only to its own relation, which always has it.
          if (!relation.connective().contains(range.from() - 1)) {
            edges.set(range.from());
          }
          edges.set(range.to());
        }
      }
    }
    return edges;
  }

  private static FeatureSequence sequence(Text text, TokenRange sentence) {
    return Evidence.sequence(
        sentence, (evidence, word) -> WordEvidence.addGap(evidence, text, word));
  }
}
