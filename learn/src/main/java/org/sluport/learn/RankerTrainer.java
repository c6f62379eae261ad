package org.sluport.learn;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Trains a ranker by stochastic gradient descent on the softmax-margin loss. */
public final class RankerTrainer {
  public static final SgdSettings DEFAULT_SETTINGS = new SgdSettings(8, 0.06, 0.2);

  /** In training, the right candidate must lead the others by this much. */
  private static final float MARGIN = 1;

  private final SgdSettings settings;
  private final long seed;

  public RankerTrainer(SgdSettings settings, long seed) {
    this.settings = settings;
    this.seed = seed;
  }

  public Ranker train(List<Choice> examples) {
    return new Training(examples, new Descent(settings, seed)).run();
  }

  private static final class Training {
    private static final int[] ONLY_COLUMN = {0};

    private final List<Choice> examples;
    private final Descent descent;
    private final FeatureIndex index = new FeatureIndex();

    /** By example, candidate and feature. */
    private final int[][][] rows;

    private final Descent.Table table;
    private final SparseGradient gradient = new SparseGradient(1);

    /** By row: the last step that met it, and in that step its factor and its slope. */
    private final int[] lastSteps;

    private final float[] factors;
    private final float[] slopes;
    private final IntArrayList met = new IntArrayList();
    private int step;

    Training(List<Choice> examples, Descent descent) {
      this.examples = examples;
      this.descent = descent;
      rows =
          examples.stream()
              .map(choice -> choice.candidates().stream().map(index::addAll).toArray(int[][]::new))
              .toArray(int[][][]::new);
      table = descent.table(index.rowCount(), 1);
      lastSteps = new int[index.rowCount()];
      factors = new float[index.rowCount()];
      slopes = new float[index.rowCount()];
    }

    Ranker run() {
      descent.run(examples.size(), this::step);
      return new Ranker(new Weights(index, table.weights()).compact());
    }

    private void step(int number) {
      Choice choice = examples.get(number);
      step++;
      met.clear();
      float[] scores = new float[rows[number].length];
      for (int candidate = 0; candidate < scores.length; candidate++) {
        scores[candidate] = score(choice.candidates().get(candidate), rows[number][candidate]);
      }
      scores[choice.right()] -= MARGIN;
      double[] pulls = SoftmaxTrainer.slopes(scores, choice.right());
      for (int candidate = 0; candidate < scores.length; candidate++) {
        FeatureVector features = choice.candidates().get(candidate);
        int[] own = rows[number][candidate];
        for (int at = 0; at < own.length; at++) {
          slopes[own[at]] += (float) pulls[candidate] * features.value(at);
        }
      }
      for (int at = 0; at < met.size(); at++) {
        int row = met.getInt(at);
        gradient.clear();
        gradient.add(0, slopes[row]);
        table.move(row, factors[row], gradient);
      }
    }

    /** Dropout hides a feature from all candidates at once, as only their differences count. */
    private float score(FeatureVector features, int[] own) {
      float share = descent.keptShare();
      float[] sum = new float[1];
      for (int at = 0; at < own.length; at++) {
        int row = own[at];
        if (lastSteps[row] != step) {
          lastSteps[row] = step;
          factors[row] = descent.draw(share) / share;
          slopes[row] = 0;
          met.add(row);
        }
        table.weights().addTo(sum, row, factors[row] * features.value(at), ONLY_COLUMN);
      }
      return sum[0];
    }
  }
}
