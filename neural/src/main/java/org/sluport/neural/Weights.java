package org.sluport.neural;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** All that a network learns. */
final class Weights {
  static final int GATES = 4;

  private static final double EMBEDDING_RANGE = 0.1;

  private final List<float[][]> parts;

  private Weights(List<float[][]> parts) {
    this.parts = parts;
  }

  static Weights initial(SymbolCounts counts, int classes, int width, SplittableRandom random) {
    double range = 1 / Math.sqrt(width);
    List<float[][]> parts = new ArrayList<>();
    for (Part part : Part.values()) {
      parts.add(
          switch (part) {
            case WORD_INPUT -> uniform(counts.words() + 1, width, EMBEDDING_RANGE, random);
            case TAG_INPUT -> uniform(counts.tags() + 1, width, EMBEDDING_RANGE, random);
            case CONTEXT_INPUT -> uniform(counts.contexts(), width, EMBEDDING_RANGE, random);
            case LSTM -> lstm(width, range, random);
            case CONTEXT_SHIFT -> new float[counts.contexts()][width];
            case TAG_OUTPUT -> layer(counts.tags() + 1, width, range, random);
            case TAG_SHIFT -> uniform(counts.tags(), width, EMBEDDING_RANGE, random);
            case CLASS_OUTPUT -> layer(classes, width, range, random);
            case WORD_OUTPUT -> new float[counts.words()][width + 1];
          });
    }
    return new Weights(parts);
  }

  /** Embeddings, the LSTM, and per label its weights and then its bias. Other parts are empty. */
  static Weights forLabelling(int symbols, int labels, int width, SplittableRandom random) {
    double range = 1 / Math.sqrt(width);
    List<float[][]> parts = new ArrayList<>();
    for (Part part : Part.values()) {
      parts.add(
          switch (part) {
            case WORD_INPUT -> uniform(symbols, width, EMBEDDING_RANGE, random);
            case LSTM -> lstm(width, range, random);
            case TAG_OUTPUT -> uniform(labels, width + 1, range, random);
            default -> new float[0][];
          });
    }
    return new Weights(parts);
  }

  static Weights read(ModelInput in) {
    return new Weights(in.readList(() -> in.readList(in::readFloats).toArray(float[][]::new)));
  }

  void write(ModelOutput out) {
    out.writeList(parts, part -> out.writeList(Arrays.asList(part), out::writeFloats));
  }

  Weights copy() {
    return new Weights(
        parts.stream()
            .map(part -> Stream.of(part).map(float[]::clone).toArray(float[][]::new))
            .toList());
  }

  @SuppressWarnings("EnumOrdinal") // The order of the parts is the stored layout.
  float[][] of(Part part) {
    return parts.get(part.ordinal());
  }

  int width() {
    return of(Part.LSTM)[2].length / GATES;
  }

  /** The tag that is predicted after the last word, and read before the first. */
  int boundaryTag() {
    return of(Part.TAG_INPUT).length - 1;
  }

  /** The word that is read before the first. */
  int boundaryWord() {
    return of(Part.WORD_INPUT).length - 1;
  }

  private static float[][] lstm(int width, double range, SplittableRandom random) {
    float[][] matrices = uniform(2, GATES * width * width, range, random);
    return new float[][] {matrices[0], matrices[1], new float[GATES * width]};
  }

  private static float[][] layer(int outputs, int width, double range, SplittableRandom random) {
    return new float[][] {uniform(1, outputs * width, range, random)[0], new float[outputs]};
  }

  private static float[][] uniform(int rows, int width, double range, SplittableRandom random) {
    float[][] values = new float[rows][width];
    for (float[] row : values) {
      for (int index = 0; index < width; index++) {
        row[index] = (float) random.nextDouble(-range, range);
      }
    }
    return values;
  }
}
