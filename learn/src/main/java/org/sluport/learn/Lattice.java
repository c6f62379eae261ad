package org.sluport.learn;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;

/** Every way to chunk one sequence, with its probability. For use by one thread. */
public final class Lattice {
  private final ChunkTypes types;
  private final Scope scope;
  private final ChunkScores scores;
  private @Nullable ForwardBackward sums;

  Lattice(ChunkTypes types, Scope scope, ChunkScores scores) {
    this.types = types;
    this.scope = scope;
    this.scores = scores;
  }

  /** The chunks of the likeliest chunking, in order. */
  public List<Chunk> best() {
    return chunks(new BestPaths(scores).best());
  }

  /** The {@code count} likeliest chunkings, or all if there are fewer; at least one. */
  public List<Tagging> best(int count) {
    double logPartition = sums().logPartition();
    List<Tagging> taggings = new ArrayList<>();
    for (BestPaths.Path path : new BestPaths(scores).best(count)) {
      taggings.add(new Tagging(chunks(path), Math.min(0, path.score - logPartition)));
    }
    return taggings;
  }

  /** Of exactly these chunks; negative infinity if the sequence cannot have one of their names. */
  public double logProbability(List<Chunk> chunks) {
    if (chunks.stream().anyMatch(chunk -> state(chunk.name()) < 0)) {
      return Double.NEGATIVE_INFINITY;
    }
    return Math.min(
        0, new Chunking(chunks, scores.length, this::state).score(scores) - sums().logPartition());
  }

  /** The marginal probability of a chunk with exactly this name and range. */
  public double probability(Chunk chunk) {
    int state = state(chunk.name());
    return state < 0 ? 0 : Math.min(1, sums().probability(chunk.range(), state));
  }

  /** The marginal probability that the token lies in a chunk with that name. */
  public double probability(int token, String name) {
    int state = state(name);
    return state < 0 ? 0 : Math.min(1, sums().probability(token, state));
  }

  private int state(String name) {
    return scope.state(types.type(name));
  }

  private ForwardBackward sums() {
    if (sums == null) {
      sums = new ForwardBackward(scores);
    }
    return sums;
  }

  private List<Chunk> chunks(BestPaths.Path path) {
    List<Chunk> chunks = new ArrayList<>();
    for (int from = 0, to = 1; from < path.moves.length; from = to++) {
      while (to < path.moves.length && path.moves[to] == BestPaths.CONTINUE) {
        to++;
      }
      if (path.moves[from] != Scope.OUTSIDE) {
        chunks.add(new Chunk(types.name(scope.type(path.moves[from])), new TokenRange(from, to)));
      }
    }
    return chunks;
  }
}
