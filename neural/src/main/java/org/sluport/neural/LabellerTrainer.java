package org.sluport.neural;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Trains recurrent labellers, where {@link NativeLibraries#canTrain} holds. One seed gives one
 * result.
 *
 * @param width the number of LSTM cells, and the length of an embedding
 * @param epochs passes over the sequences; a small set gets more
 */
public record LabellerTrainer(int width, int epochs, double dropout, long seed) {
  private static final int BATCH_SIZE = 48;
  private static final int FEWEST_UPDATES = 60;

  /** Training reads no further into a sequence, which bounds the memory of a batch. */
  private static final int MOST_POSITIONS = 128;

  /** Trains on sequences that are not empty, and whose labels are below {@code labelCount}. */
  public RecurrentLabeller train(List<List<LabelledStep>> sequences, int labelCount) {
    if (!NativeLibraries.canTrain()) {
      throw new IllegalStateException("DL4J's native library did not load");
    }
    SplittableRandom random = new SplittableRandom(seed);
    long[] known = repeatedSymbols(sequences);
    Weights weights = Weights.forLabelling(known.length, labelCount, width, random);
    RecurrentLabeller labeller = new RecurrentLabeller(known, weights);
    Adam adam = new Adam(weights);
    int batches = (sequences.size() + BATCH_SIZE - 1) / BATCH_SIZE;
    int passes = Math.max(epochs, FEWEST_UPDATES / Math.max(1, batches));
    int update = 0;
    try (Dl4jLstm lstm = new Dl4jLstm(weights)) {
      Learner learner = new Learner(labeller, weights, lstm, adam);
      for (int pass = 0; pass < passes; pass++) {
        Random shuffling = new Random(random.nextLong());
        for (List<List<LabelledStep>> batch :
            Batches.ofLikeLength(sequences, List::size, BATCH_SIZE, shuffling)) {
          learner.addGradients(batch, dropout, random);
          adam.step(NetworkTrainer.rate(++update / ((double) passes * batches)));
        }
      }
    }
    return labeller;
  }

  /** Those seen once are left out, so that the network learns to do without unknown ones. */
  private static long[] repeatedSymbols(List<List<LabelledStep>> sequences) {
    long[] all =
        sequences.stream()
            .flatMap(List::stream)
            .flatMapToLong(step -> Arrays.stream(step.symbols()))
            .sorted()
            .toArray();
    return IntStream.range(1, all.length)
        .filter(at -> all[at] == all[at - 1] && (at == 1 || all[at] != all[at - 2]))
        .mapToLong(at -> all[at])
        .toArray();
  }

  private record Learner(RecurrentLabeller labeller, Weights weights, Dl4jLstm lstm, Adam adam) {
    void addGradients(List<List<LabelledStep>> batch, double dropout, SplittableRandom random) {
      int size = batch.size();
      int padded = size * Math.min(MOST_POSITIONS, batch.get(size - 1).size());
      int[] rows =
          IntStream.range(0, padded)
              .filter(row -> row / size < batch.get(row % size).size())
              .toArray();
      List<LabelledStep> steps =
          Arrays.stream(rows).mapToObj(row -> batch.get(row % size).get(row / size)).toList();
      List<int[]> embeddings =
          steps.stream().map(step -> labeller.embeddings(step.symbols())).toList();
      Dropout before = new Dropout(rows, padded, weights.width(), dropout, random);
      Dropout after = new Dropout(rows, padded, weights.width(), dropout, random);
      float[][] inputs = embeddings.stream().map(labeller::input).toArray(float[][]::new);
      float[][] gradients =
          before.gather(
              lstm.learn(
                  before.spread(inputs),
                  size,
                  outputs -> after.spread(backward(steps, after.gather(outputs))),
                  adam));
      for (int step = 0; step < gradients.length; step++) {
        for (int embedding : embeddings.get(step)) {
          Vectors.add(gradients[step], adam.gradient(Part.WORD_INPUT, embedding));
        }
      }
    }

    /** Adds the output layer's gradients, and returns those of the LSTM's outputs. */
    private float[][] backward(List<LabelledStep> steps, float[][] outputs) {
      int width = weights.width();
      float[][] gradients = new float[outputs.length][width];
      for (int step = 0; step < outputs.length; step++) {
        float[] slopes = labeller.logits(outputs[step]);
        Vectors.softmaxLoss(slopes, 0, slopes.length, steps.get(step).label());
        for (int label = 0; label < slopes.length; label++) {
          float[] sum = adam.gradient(Part.TAG_OUTPUT, label);
          Vectors.add(slopes[label], outputs[step], sum, width);
          sum[width] += slopes[label];
          Vectors.add(slopes[label], weights.of(Part.TAG_OUTPUT)[label], gradients[step], width);
        }
      }
      return gradients;
    }
  }
}
