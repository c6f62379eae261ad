package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.understanding.CalibrationEvaluation;
import org.sluport.metrics.understanding.CalibrationEvaluation.Bin;
import org.sluport.metrics.understanding.SlotCounts;
import org.sluport.metrics.understanding.UnderstandingEvaluation;
import org.sluport.slu.Parse;

/**
 * Where a system goes wrong.
 *
 * @param concepts by attribute
 * @param confusions commonest first
 * @param bins of its confidences, by what they are of
 * @param mistakes worst first
 */
public record Diagnosis(
    Map<String, SlotCounts> concepts,
    List<Confusion> confusions,
    Map<String, List<Bin>> bins,
    List<Mistake> mistakes) {
  static final Diagnosis NONE = new Diagnosis(Map.of(), List.of(), Map.of(), List.of());

  /** Of the {@code total} utterances with one intent, {@code count} were given another. */
  public record Confusion(String reference, String predicted, int count, int total) {}

  static Diagnosis of(
      Map<View, Evaluation> evaluations, Map<View, List<Parse>> outputs, Mistakes mistakes) {
    return new Diagnosis(
        evaluations.get(View.PARSES) instanceof UnderstandingEvaluation understanding
            ? understanding.concepts()
            : Map.of(),
        confusions(mistakes.set().references(), outputs.getOrDefault(View.PARSES, List.of())),
        evaluations.get(View.CALIBRATION) instanceof CalibrationEvaluation calibration
            ? calibration.bins()
            : Map.of(),
        mistakes.worst(outputs));
  }

  private static List<Confusion> confusions(List<Utterance> references, List<Parse> parses) {
    Map<String, Map<String, Integer>> counts = new TreeMap<>();
    for (int index = 0; index < parses.size(); index++) {
      String wanted = references.get(index).intent();
      if (wanted != null) {
        counts
            .computeIfAbsent(wanted, intent -> new TreeMap<>())
            .merge(
                Objects.requireNonNullElse(parses.get(index).intentName(), "(none)"),
                1,
                Integer::sum);
      }
    }
    List<Confusion> confusions = new ArrayList<>();
    counts.forEach(
        (wanted, given) -> {
          int total = given.values().stream().mapToInt(Integer::intValue).sum();
          given.remove(wanted);
          given.forEach(
              (other, count) -> confusions.add(new Confusion(wanted, other, count, total)));
        });
    confusions.sort(Comparator.comparingInt(Confusion::count).reversed());
    return confusions;
  }

  static Diagnosis read(ModelInput in) {
    return new Diagnosis(
        SystemFigures.readMap(
            in, () -> new SlotCounts(in.readLong(), in.readLong(), in.readLong())),
        in.readList(
            () -> new Confusion(in.readString(), in.readString(), in.readInt(), in.readInt())),
        SystemFigures.readMap(
            in, () -> in.readList(() -> new Bin(in.readLong(), in.readDouble(), in.readDouble()))),
        in.readList(() -> Mistake.read(in)));
  }

  void write(ModelOutput out) {
    out.writeStrings(concepts.keySet());
    for (SlotCounts counts : concepts.values()) {
      out.writeLong(counts.reference());
      out.writeLong(counts.predicted());
      out.writeLong(counts.correct());
    }
    out.writeList(
        confusions,
        confusion -> {
          out.writeString(confusion.reference());
          out.writeString(confusion.predicted());
          out.writeInt(confusion.count());
          out.writeInt(confusion.total());
        });
    out.writeStrings(bins.keySet());
    for (List<Bin> ofOneKind : bins.values()) {
      out.writeList(
          ofOneKind,
          bin -> {
            out.writeLong(bin.claims());
            out.writeDouble(bin.confidence());
            out.writeDouble(bin.accuracy());
          });
    }
    out.writeList(mistakes, mistake -> mistake.write(out));
  }
}
