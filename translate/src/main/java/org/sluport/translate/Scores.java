package org.sluport.translate;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** Named numbers, such as a hypothesis's features or their weights. Immutable. */
public final class Scores {
  public static final Scores NONE = new Scores(List.of(), new double[0]);

  private final List<String> names;
  private final double[] values;

  public Scores(List<String> names, double[] values) {
    if (names.size() != values.length) {
      throw new IllegalArgumentException(values.length + " values for the names " + names);
    }
    this.names = List.copyOf(names);
    this.values = values.clone();
  }

  /** In the map's order. */
  public static Scores of(Map<String, Double> values) {
    return new Scores(
        List.copyOf(values.keySet()),
        values.values().stream().mapToDouble(value -> value).toArray());
  }

  public static Scores read(ModelInput in) {
    List<String> names = in.readStrings();
    double[] values = new double[names.size()];
    Arrays.setAll(values, index -> in.readDouble());
    return new Scores(names, values);
  }

  public void write(ModelOutput out) {
    out.writeStrings(names);
    Arrays.stream(values).forEach(out::writeDouble);
  }

  public List<String> names() {
    return names;
  }

  public double value(int index) {
    return values[index];
  }

  /** The value with that name, or 0 if there is none. */
  public double value(String name) {
    int index = names.indexOf(name);
    return index < 0 ? 0 : values[index];
  }

  public Scores times(double factor) {
    return new Scores(names, Arrays.stream(values).map(value -> value * factor).toArray());
  }

  /** The sum of {@code features} times these weights, matched by name. */
  public double dot(Scores features) {
    boolean sameOrder = names.equals(features.names);
    double sum = 0;
    for (int index = 0; index < values.length; index++) {
      sum +=
          values[index] * (sameOrder ? features.values[index] : features.value(names.get(index)));
    }
    return sum;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scores that
        && names.equals(that.names)
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return 31 * names.hashCode() + Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return IntStream.range(0, values.length)
        .mapToObj(index -> names.get(index) + "=" + values[index])
        .collect(Collectors.joining(" "));
  }
}
