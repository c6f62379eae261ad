package org.sluport.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;

/** The chunks of a sequence, as states of its scope. */
final class Chunking {
  /** In training, the right state of each token must lead the others by this much. */
  private static final double MARGIN = 1;

  private final int[] states;

  /** Whether each token starts a chunk or is outside; true also after the last. */
  private final boolean[] starts;

  Chunking(List<Chunk> chunks, int length, ToIntFunction<String> stateOfName) {
    states = new int[length];
    starts = new boolean[length + 1];
    Arrays.fill(starts, true);
    for (Chunk chunk : chunks) {
      TokenRange range = chunk.range();
      Arrays.fill(states, range.from(), range.to(), stateOfName.applyAsInt(chunk.name()));
      Arrays.fill(starts, range.from() + 1, range.to(), false);
    }
  }

  /** Favours each wrong state, so that training goes on until the right one wins clearly. */
  void addMargin(ChunkScores scores) {
    for (int token = 0; token < states.length; token++) {
      int row = token * scores.states;
      if (states[token] != Scope.OUTSIDE) {
        scores.inside[row + states[token]] -= MARGIN;
        continue;
      }
      for (int state = 1; state < scores.states; state++) {
        scores.inside[row + state] += MARGIN;
      }
    }
  }

  double score(ChunkScores scores) {
    double sum = 0;
    int before = Scope.OUTSIDE;
    for (int token = 0; token < states.length; before = states[token++]) {
      if (starts[token]) {
        sum += scores.transition[before * scores.states + states[token]];
      }
      if (states[token] != Scope.OUTSIDE) {
        int cell = token * scores.states + states[token];
        sum += scores.inside[cell];
        sum += starts[token] ? scores.first[cell] : 0;
        sum += starts[token + 1] ? scores.last[cell] : 0;
      }
    }
    return sum + scores.transition[before * scores.states + Scope.OUTSIDE];
  }

  /** The slope of this chunking's negative log-probability along each score. */
  ChunkScores lossGradient(ChunkScores scores) {
    ChunkScores gradient = new ForwardBackward(scores).expectations();
    int before = Scope.OUTSIDE;
    for (int token = 0; token < states.length; before = states[token++]) {
      if (starts[token]) {
        gradient.transition[before * scores.states + states[token]]--;
      }
      if (states[token] != Scope.OUTSIDE) {
        int cell = token * scores.states + states[token];
        gradient.inside[cell]--;
        gradient.first[cell] -= starts[token] ? 1 : 0;
        gradient.last[cell] -= starts[token + 1] ? 1 : 0;
      }
    }
    gradient.transition[before * scores.states + Scope.OUTSIDE]--;
    return gradient;
  }
}
