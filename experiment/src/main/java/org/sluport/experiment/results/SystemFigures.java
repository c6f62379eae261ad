package org.sluport.experiment.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/**
 * How one system did on one set of utterances. The maps go by the {@link View#figureNames names} of
 * figures, and lack those that are undefined.
 *
 * @param againstBaseline its figures against those of the first system
 * @param againstFirst its figures against those of its engine's first translations, if it re-ranks
 * @param json every figure, as an object of {@code results.json}
 */
public record SystemFigures(
    String system,
    Map<String, Estimate> scores,
    Map<String, Contrast> againstBaseline,
    Map<String, Contrast> againstFirst,
    Diagnosis diagnosis,
    String json) {
  static SystemFigures read(ModelInput in) {
    Supplier<Contrast> contrast = () -> new Contrast(in.readDouble(), in.readDouble());
    return new SystemFigures(
        in.readString(),
        readMap(in, () -> new Estimate(in.readDouble(), in.readDouble(), in.readDouble())),
        readMap(in, contrast),
        readMap(in, contrast),
        Diagnosis.read(in),
        in.readString());
  }

  static <T> Map<String, T> readMap(ModelInput in, Supplier<T> reader) {
    Map<String, T> map = new LinkedHashMap<>();
    in.readStrings().forEach(name -> map.put(name, reader.get()));
    return map;
  }

  void write(ModelOutput out) {
    out.writeString(system);
    out.writeStrings(scores.keySet());
    for (Estimate estimate : scores.values()) {
      out.writeDouble(estimate.value());
      out.writeDouble(estimate.low());
      out.writeDouble(estimate.high());
    }
    for (Map<String, Contrast> contrasts : List.of(againstBaseline, againstFirst)) {
      out.writeStrings(contrasts.keySet());
      for (Contrast contrast : contrasts.values()) {
        out.writeDouble(contrast.difference());
        out.writeDouble(contrast.p());
      }
    }
    diagnosis.write(out);
    out.writeString(json);
  }

  public OptionalDouble value(String figure) {
    Estimate estimate = scores.get(figure);
    return estimate == null ? OptionalDouble.empty() : OptionalDouble.of(estimate.value());
  }
}
