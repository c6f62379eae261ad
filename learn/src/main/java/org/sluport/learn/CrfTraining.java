package org.sluport.learn;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** The weights of one CRF while it is being trained. */
final class CrfTraining {
  /**
   * A feature seen this often is hidden half the time, and rarer ones more, so that the model
   * learns to do without them as it must on new text.
   */
  private static final float RARE_COUNT = 2;

  private record Example(TokenRows tokens, Scope scope, Chunking right) {}

  private final Descent descent;
  private final ChunkTypes types;
  private final FeatureIndex index = new FeatureIndex();
  private final List<Example> examples;

  /** For each row, the probability that a step sees its feature. */
  private final float[] visibility;

  private final Descent.Table weights;
  private final Descent.Table transitions;
  private final SparseGradient gradient;

  CrfTraining(List<TaggedSequence> sequences, Descent descent) {
    this.descent = descent;
    types = ChunkTypes.of(sequences);
    IdentityHashMap<FeatureSequence, TokenRows> shared = new IdentityHashMap<>();
    examples = sequences.stream().map(sequence -> numbered(sequence, shared)).toList();
    visibility = visibility(examples, index.rowCount(), descent.keptShare());
    weights = descent.table(index.rowCount(), ChunkPart.COUNT * types.count());
    transitions = descent.table(types.count(), types.count());
    gradient = new SparseGradient(ChunkPart.COUNT * types.count());
  }

  Tagger run() {
    descent.run(examples.size(), number -> step(examples.get(number)));
    return new Tagger(
        types,
        new Weights(index, weights.weights()).compact(),
        transitions.weights().select(IntStream.range(0, types.count()).toArray()));
  }

  private Example numbered(
      TaggedSequence sequence, IdentityHashMap<FeatureSequence, TokenRows> shared) {
    FeatureSequence features = sequence.features();
    Scope scope = types.scope(features.scope());
    return new Example(
        shared.computeIfAbsent(features, first -> first.rows(index::add)),
        scope,
        new Chunking(sequence.chunks(), features.length(), name -> scope.state(types.type(name))));
  }

  private static float[] visibility(List<Example> examples, int rows, float keptShare) {
    int[] counts = new int[rows];
    for (Example example : examples) {
      for (int row : example.tokens().rows) {
        counts[row]++;
      }
    }
    float[] visibility = new float[rows];
    for (int row = 0; row < rows; row++) {
      visibility[row] = keptShare * counts[row] / (counts[row] + RARE_COUNT);
    }
    return visibility;
  }

  private void step(Example example) {
    Scope scope = example.scope();
    if (scope.states() == 1) {
      return;
    }
    TokenRows tokens = visible(example.tokens());
    float value = 1 / descent.keptShare();
    ChunkScores scores = scope.score(tokens, value, weights.weights(), transitions.weights());
    example.right().addMargin(scores);
    ChunkScores loss = example.right().lossGradient(scores);
    for (int token = 0; token < tokens.length(); token++) {
      gradient.clear();
      addDescent(ChunkPart.INSIDE, loss.inside, token, scope);
      addDescent(ChunkPart.FIRST, loss.first, token, scope);
      addDescent(ChunkPart.LAST, loss.last, token, scope);
      if (gradient.size() > 0) {
        moveRows(tokens, token, value);
      }
    }
    moveTransitions(loss, scope);
  }

  private TokenRows visible(TokenRows all) {
    int[] rows = new int[all.rows.length];
    int[] starts = new int[all.starts.length];
    int size = 0;
    for (int token = 0; token < all.length(); token++) {
      for (int at = all.starts[token]; at < all.starts[token + 1]; at++) {
        rows[size] = all.rows[at];
        size += descent.draw(visibility[all.rows[at]]);
      }
      starts[token + 1] = size;
    }
    return new TokenRows(rows, starts);
  }

  private void addDescent(ChunkPart part, double[] loss, int token, Scope scope) {
    double shared = 0;
    for (int state = 1; state < scope.states(); state++) {
      double slope = loss[token * scope.states() + state];
      gradient.add(part.column(scope.type(state)), -slope);
      shared += slope;
    }
    gradient.add(part.column(Scope.SHARED), -shared);
  }

  private void moveRows(TokenRows tokens, int token, float value) {
    for (int at = tokens.starts[token]; at < tokens.starts[token + 1]; at++) {
      weights.move(tokens.rows[at], value, gradient);
    }
  }

  private void moveTransitions(ChunkScores loss, Scope scope) {
    for (int from = 0; from < scope.states(); from++) {
      gradient.clear();
      for (int to = 0; to < scope.states(); to++) {
        gradient.add(scope.type(to), -loss.transition[from * scope.states() + to]);
      }
      transitions.move(scope.type(from), 1, gradient);
    }
  }
}
