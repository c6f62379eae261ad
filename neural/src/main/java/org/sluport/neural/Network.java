package org.sluport.neural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** A trained network. Thread-safe, with no lock. */
public final class Network {
  private static final int BATCH_SIZE = 256;

  private final Weights weights;
  private final WordClasses classes;

  Network(Weights weights, WordClasses classes) {
    this.weights = weights;
    this.classes = classes;
  }

  public static Network read(ModelInput in) {
    if (!NativeLibraries.canScore()) {
      throw new InputException(
          "this model has a recurrent network, whose native library does not load on this machine;"
              + " build sluport here, or train the model again here to get n-grams in its place");
    }
    return new Network(Weights.read(in), WordClasses.read(in));
  }

  public void write(ModelOutput out) {
    weights.write(out);
    classes.write(out);
  }

  /**
   * The natural logarithm of P(words, tags | context) for each sequence. It is fastest where those
   * that begin alike stand near each other.
   */
  public double[] logProbabilities(List<SymbolSequence> sequences) {
    double[] scores = new double[sequences.size()];
    IntStream.range(0, (scores.length + BATCH_SIZE - 1) / BATCH_SIZE)
        .parallel()
        .map(batch -> batch * BATCH_SIZE)
        .forEach(
            from -> {
              double[] batch =
                  score(sequences.subList(from, Math.min(from + BATCH_SIZE, scores.length)));
              System.arraycopy(batch, 0, scores, from, batch.length);
            });
    return scores;
  }

  /** A step that is taken from a state; equal branches have equal results. */
  private record Branch(int state, Step step) {}

  /** Walks the tree of prefixes level by level. */
  private double[] score(List<SymbolSequence> batch) {
    double[] scores = new double[batch.size()];
    int[] stateOf = new int[batch.size()];
    int[] branchOf = new int[batch.size()];
    Arrays.setAll(branchOf, sequence -> batch.get(sequence).context());
    LstmStates states = LstmStates.initial(weights.width());
    int[] active = IntStream.range(0, batch.size()).toArray();
    for (int position = 0; active.length > 0; position++) {
      Map<Integer, Integer> stateAfterBranch = new HashMap<>();
      int[] parents = new int[active.length];
      List<float[]> inputs = new ArrayList<>();
      Map<Branch, Integer> branches = new LinkedHashMap<>();
      for (int sequence : active) {
        Step step = Step.at(batch.get(sequence), position, weights);
        int state = stateAfterBranch.computeIfAbsent(branchOf[sequence], added -> inputs.size());
        if (state == inputs.size()) {
          parents[state] = stateOf[sequence];
          inputs.add(step.input(weights));
        }
        stateOf[sequence] = state;
        branchOf[sequence] =
            branches.computeIfAbsent(new Branch(state, step), added -> branches.size());
      }
      states =
          states.next(
              Arrays.copyOf(parents, inputs.size()), inputs.toArray(float[][]::new), weights);
      Predictions predictions = predict(branches.keySet(), states);
      for (int sequence : active) {
        scores[sequence] += predictions.logProbability(branchOf[sequence]);
      }
      int done = position;
      active =
          Arrays.stream(active).filter(sequence -> batch.get(sequence).length() > done).toArray();
    }
    return scores;
  }

  private Predictions predict(Set<Branch> branches, LstmStates states) {
    return new Predictions(
        weights,
        classes,
        branches.stream().map(Branch::step).toList(),
        branches.stream().map(branch -> states.output(branch.state())).toArray(float[][]::new));
  }
}
