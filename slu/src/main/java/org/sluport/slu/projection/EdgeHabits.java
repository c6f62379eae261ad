package org.sluport.slu.projection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Ranker;
import org.sluport.slu.model.Example;

/**
 * Where the target language's speakers start and end a concept, against where projection does. A
 * ranker says which nearby place each edge goes to. Immutable and thread-safe.
 */
public final class EdgeHabits {
  /** Moves nothing. */
  public static final EdgeHabits NONE = new EdgeHabits(null);

  /** {@code caution} multiplies the odds that an edge stays. */
  private record Learnt(WordUsage usage, Ranker ranker, double caution) {
    Utterance correct(Example example) {
      Utterance utterance = example.utterance();
      Learnt unbiased =
          utterance.partition() == Partition.TRAIN
              ? new Learnt(usage.without(example), ranker, caution)
              : this;
      return utterance.withConcepts(unbiased.moved(example.tokens(), utterance.concepts()));
    }

    List<Concept> moved(TokenizedText tokens, List<Concept> concepts) {
      List<Concept> moved = new ArrayList<>(concepts);
      for (int index = 0; index < moved.size(); index++) {
        Concept concept = moved.get(index);
        List<Chunk> others = moved.stream().flatMap(each -> chunk(tokens, each).stream()).toList();
        Chunk chunk = chunk(tokens, concept).orElse(null);
        // One that is nested in another, or around it, could come to cross it.
        if (chunk != null
            && others.stream().filter(other -> other.range().overlaps(chunk.range())).count()
                == 1) {
          int from = likeliest(EdgeMove.all(tokens, chunk, true, others)).edge();
          int to = likeliest(EdgeMove.all(tokens, chunk, false, others)).edge();
          if (from < to && !chunk.range().equals(new TokenRange(from, to))) {
            moved.set(index, concept.withSpan(tokens.span(new TokenRange(from, to))));
          }
        }
      }
      return moved;
    }

    private EdgeMove likeliest(List<EdgeMove> moves) {
      double[] probabilities = ranker.probabilities(EdgeMove.features(moves, usage));
      return moves.get(
          IntStream.range(0, moves.size())
              .boxed()
              .max(
                  Comparator.comparingDouble(
                      at -> probabilities[at] * (moves.get(at).outward() == 0 ? caution : 1)))
              .orElseThrow());
    }
  }

  private final @Nullable Learnt learnt;

  private EdgeHabits(@Nullable Learnt learnt) {
    this.learnt = learnt;
  }

  static EdgeHabits of(WordUsage usage, Ranker ranker, double caution) {
    return new EdgeHabits(new Learnt(usage, ranker, caution));
  }

  public static EdgeHabits read(ModelInput in) {
    return in.readBoolean() ? of(WordUsage.read(in), Ranker.read(in), in.readDouble()) : NONE;
  }

  public void write(ModelOutput out) {
    out.writeBoolean(learnt != null);
    if (learnt != null) {
      learnt.usage().write(out);
      learnt.ranker().write(out);
      out.writeDouble(learnt.caution());
    }
  }

  /** The corpus that it has learnt from, with edges moved. What people have labelled stays. */
  public List<Utterance> correct(List<Utterance> corpus, Tokenizer tokenizer) {
    return learnt == null
        ? corpus
        : corpus.parallelStream()
            .map(
                each ->
                    Corrections.isGiven(each) || each.concepts().isEmpty()
                        ? each
                        : learnt.correct(Example.of(each, tokenizer.tokenize(each.text()))))
            .toList();
  }

  /** Concepts that were projected onto a new text, in the same order, with their edges moved. */
  public List<Concept> correct(TokenizedText tokens, List<Concept> concepts) {
    return learnt == null ? concepts : learnt.moved(tokens, concepts);
  }

  private static Optional<Chunk> chunk(TokenizedText tokens, Concept concept) {
    return tokens.range(concept.span()).map(range -> Example.chunk(concept, range));
  }
}
