package org.sluport.neural;

import java.util.Arrays;
import java.util.List;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/**
 * Labels each position of a sequence. An LSTM reads the sum of the embeddings of the position's
 * symbols, and leaves out those that it does not know. Thread-safe, with no lock.
 */
public final class RecurrentLabeller {
  /** In ascending order; a symbol's index is that of its embedding. */
  private final long[] known;

  private final Weights weights;

  RecurrentLabeller(long[] known, Weights weights) {
    this.known = known;
    this.weights = weights;
  }

  public static RecurrentLabeller read(ModelInput in) {
    if (!NativeLibraries.canScore()) {
      throw new InputException(
          "this model has a recurrent network, whose native library does not load on this machine;"
              + " build sluport here");
    }
    return new RecurrentLabeller(in.readLongs(), Weights.read(in));
  }

  public void write(ModelOutput out) {
    out.writeLongs(known);
    weights.write(out);
  }

  /** The likeliest label at each position, given the symbols of each. */
  public int[] label(List<long[]> sequence) {
    int[] labels = new int[sequence.size()];
    LstmStates states = LstmStates.initial(weights.width());
    for (int position = 0; position < labels.length; position++) {
      float[][] input = {input(embeddings(sequence.get(position)))};
      states = states.next(new int[1], input, weights);
      float[] logits = logits(states.output(0));
      for (int label = 1; label < logits.length; label++) {
        labels[position] = logits[label] > logits[labels[position]] ? label : labels[position];
      }
    }
    return labels;
  }

  int[] embeddings(long[] symbols) {
    return Arrays.stream(symbols)
        .mapToInt(symbol -> Arrays.binarySearch(known, symbol))
        .filter(index -> index >= 0)
        .toArray();
  }

  float[] input(int[] embeddings) {
    float[] sum = new float[weights.width()];
    for (int embedding : embeddings) {
      Vectors.add(weights.of(Part.WORD_INPUT)[embedding], sum);
    }
    return sum;
  }

  float[] logits(float[] output) {
    float[][] layer = weights.of(Part.TAG_OUTPUT);
    float[] logits = new float[layer.length];
    for (int label = 0; label < logits.length; label++) {
      logits[label] = Vectors.dot(output, layer[label]) + layer[label][output.length];
    }
    return logits;
  }
}
