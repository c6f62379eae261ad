package org.sluport.neural;

import java.util.Arrays;
import java.util.List;

/** The three softmaxes for a batch of steps: their probabilities and, on demand, gradients. */
final class Predictions {
  private final Weights weights;
  private final WordClasses classes;
  private final List<Step> steps;
  private final int width;
  private final double[] logProbabilities;
  private final float[][] wordQueries;
  private final float[][] wordErrors;
  private final Layer tagLayer;
  private final Layer classLayer;

  /** {@code outputs} holds the LSTM's output at each step. */
  Predictions(Weights weights, WordClasses classes, List<Step> steps, float[][] outputs) {
    this.weights = weights;
    this.classes = classes;
    this.steps = steps;
    width = weights.width();
    float[][] tagQueries = new float[steps.size()][];
    wordQueries = new float[steps.size()][];
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      tagQueries[index] = outputs[index].clone();
      Vectors.add(weights.of(Part.CONTEXT_SHIFT)[step.context()], tagQueries[index]);
      wordQueries[index] = tagQueries[index].clone();
      if (hasWord(step)) {
        Vectors.add(weights.of(Part.TAG_SHIFT)[step.tag()], wordQueries[index]);
      }
    }
    tagLayer = new Layer(Part.TAG_OUTPUT, tagQueries);
    classLayer = new Layer(Part.CLASS_OUTPUT, wordQueries);
    wordErrors = new float[steps.size()][];
    logProbabilities = new double[steps.size()];
    Arrays.setAll(logProbabilities, this::predict);
  }

  double logProbability(int step) {
    return logProbabilities[step];
  }

  /** Adds the gradients of the loss to {@code adam}, and returns those of the LSTM's outputs. */
  float[][] backward(Adam adam) {
    float[] fromTags = tagLayer.backward(adam);
    float[] fromClasses = classLayer.backward(adam);
    float[][] gradients = new float[steps.size()][];
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      float[] gradient = Vectors.row(fromClasses, index, width);
      if (hasWord(step)) {
        int wordClass = classes.classOf(step.word());
        for (int rank = 0; rank < classes.size(wordClass); rank++) {
          int word = classes.member(wordClass, rank);
          float error = wordErrors[index][rank];
          float[] wordGradient = adam.gradient(Part.WORD_OUTPUT, word);
          Vectors.add(error, weights.of(Part.WORD_OUTPUT)[word], gradient, width);
          Vectors.add(error, wordQueries[index], wordGradient, width);
          wordGradient[width] += error;
        }
        Vectors.add(gradient, adam.gradient(Part.TAG_SHIFT, step.tag()));
      }
      Vectors.add(Vectors.row(fromTags, index, width), gradient);
      Vectors.add(gradient, adam.gradient(Part.CONTEXT_SHIFT, step.context()));
      gradients[index] = gradient;
    }
    return gradients;
  }

  private boolean hasWord(Step step) {
    return step.tag() != weights.boundaryTag();
  }

  private double predict(int index) {
    Step step = steps.get(index);
    double ofTag = tagLayer.predict(index, step.tag());
    if (!hasWord(step)) {
      classLayer.skip(index);
      return ofTag;
    }
    int wordClass = classes.classOf(step.word());
    float[][] wordWeights = weights.of(Part.WORD_OUTPUT);
    float[] logits = new float[classes.size(wordClass)];
    for (int rank = 0; rank < logits.length; rank++) {
      float[] row = wordWeights[classes.member(wordClass, rank)];
      logits[rank] = Vectors.dot(wordQueries[index], row) + row[width];
    }
    wordErrors[index] = logits;
    return ofTag
        + classLayer.predict(index, wordClass)
        + Vectors.softmaxLoss(logits, 0, logits.length, classes.rankOf(step.word()));
  }

  /** A softmax whose outputs are the same at every step. */
  private final class Layer {
    private final Part part;
    private final int size;
    private final float[] queries;

    /** Step by output: the logits, and once a step is predicted, their gradients. */
    private final float[] values;

    Layer(Part part, float[][] queries) {
      this.part = part;
      this.queries = Vectors.joined(queries);
      float[] biases = weights.of(part)[1];
      size = biases.length;
      values = Vectors.repeated(biases, queries.length);
      Matrices.timesTransposed(this.queries, weights.of(part)[0], values, width);
    }

    double predict(int step, int target) {
      return Vectors.softmaxLoss(values, step * size, size, target);
    }

    void skip(int step) {
      Arrays.fill(values, step * size, (step + 1) * size, 0);
    }

    float[] backward(Adam adam) {
      Matrices.transposedTimes(values, queries, adam.gradient(part, 0), steps.size());
      for (int step = 0; step < steps.size(); step++) {
        Vectors.add(Vectors.row(values, step, size), adam.gradient(part, 1));
      }
      float[] gradients = new float[queries.length];
      Matrices.times(values, weights.of(part)[0], gradients, size);
      return gradients;
    }
  }
}
