package org.sluport.crowd.quality;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Percentages. */
public record Figures(double precision, double recall, double f1) {
  /** Of those that are defined. */
  static Optional<Figures> mean(List<Credit> credits) {
    List<Figures> all = credits.stream().flatMap(credit -> credit.figures().stream()).toList();
    Function<ToDoubleFunction<Figures>, Double> mean =
        figure -> all.stream().mapToDouble(figure).sum() / all.size();
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Figures(
                mean.apply(Figures::precision),
                mean.apply(Figures::recall),
                mean.apply(Figures::f1)));
  }
}
