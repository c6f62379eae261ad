package org.sluport.translate.decode;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sluport.translate.Scores;
import org.sluport.translate.phrase.Orientation;
import org.sluport.translate.phrase.PhraseTable;

/** The names, places and default weights of a decoder's features. */
final class FeatureLayout {
  static final int WORDS = 0;
  static final int DISTORTION = 1;
  static final int COPIED = 2;
  static final int GUESSED = 3;
  static final int GUESS_DOUBT = 4;
  static final int REORDERING = 5;

  /** Language models give base-10 logarithms; features are natural ones. */
  static final double LN_10 = 2.302585092994046;

  private static final int LANGUAGE_MODELS = REORDERING + Orientation.SCORES;
  private static final Map<String, Double> TABLE_WEIGHTS =
      Map.of("backward", 0.2, "lexical_backward", 0.2, "forward", 0.2, "lexical_forward", 0.2);

  private final List<String> names = new ArrayList<>();
  private final List<Double> defaults = new ArrayList<>();
  private final IntArrayList tableStarts = new IntArrayList();
  private final IntArrayList probabilities = new IntArrayList();

  FeatureLayout(ModelParts parts) {
    add("words", 1);
    add("distortion", -0.3);
    add("copied", -3);
    add("guessed", 0);
    add("guess_doubt", -3);
    for (String neighbour : List.of("previous", "next")) {
      for (Orientation orientation : Orientation.values()) {
        add(neighbour + "." + orientation.name().toLowerCase(Locale.ROOT), 0.3);
      }
    }
    for (NamedLanguageModel model : parts.languageModels()) {
      long alike =
          parts.languageModels().stream().filter(other -> other.view() == model.view()).count();
      probabilities.add(names.size());
      add(model.name(), (model.view() == View.WORDS ? 0.5 : 0.1) / alike);
      add(model.name() + ".unknown", 0);
    }
    for (NamedTable table : parts.tables()) {
      tableStarts.add(names.size());
      add(table.name() + ".count", 0.2);
      for (String score : table.table().scoreNames()) {
        if (PhraseTable.USUAL_SCORES.contains(score)) {
          probabilities.add(names.size());
        }
        add(table.name() + "." + score, TABLE_WEIGHTS.getOrDefault(score, 0.0));
      }
    }
  }

  /** The place of a language model's log probability, which its count of unknown words follows. */
  static int languageModel(int index) {
    return LANGUAGE_MODELS + 2 * index;
  }

  /** The place of a table's count of phrases, which its scores follow. */
  int table(int index) {
    return tableStarts.getInt(index);
  }

  List<String> names() {
    return List.copyOf(names);
  }

  double[] weights(Scores given) {
    double[] weights = new double[names.size()];
    Arrays.setAll(
        weights,
        index ->
            given.names().contains(names.get(index))
                ? given.value(names.get(index))
                : defaults.get(index));
    if (!Arrays.stream(weights).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("weights must be finite numbers: " + given);
    }
    return weights;
  }

  /** What a score gains if all its log probabilities gain 1: the scale that tuning has left. */
  double probabilityWeight(double[] weights) {
    return probabilities.intStream().mapToDouble(feature -> Math.abs(weights[feature])).sum();
  }

  private void add(String name, double weight) {
    names.add(name);
    defaults.add(weight);
  }
}
