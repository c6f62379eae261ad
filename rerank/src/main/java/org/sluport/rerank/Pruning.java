package org.sluport.rerank;

import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.slu.Parse;
import org.sluport.translate.Hypothesis;

/** How much of an n-best list is worth parsing; see {@link RerankSettings}. */
public record Pruning(int translations, double margin, double sure) {
  /** Parses that many translations, whatever their scores. */
  public static Pruning keeping(int translations) {
    return new Pruning(translations, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  static Pruning read(ModelInput in) {
    return new Pruning(in.readInt(), in.readDouble(), in.readDouble());
  }

  void write(ModelOutput out) {
    out.writeInt(translations);
    out.writeDouble(margin);
    out.writeDouble(sure);
  }

  boolean isSure(Parse parse) {
    return Math.exp(parse.logProbability()) >= sure;
  }

  /** The first {@code least} of a list that is best first, and those close to its best. */
  List<Hypothesis> keep(List<Hypothesis> hypotheses, int least) {
    double lowest = hypotheses.get(0).score() - margin;
    return IntStream.range(0, hypotheses.size())
        .filter(
            rank -> rank < least || (rank < translations && hypotheses.get(rank).score() >= lowest))
        .mapToObj(hypotheses::get)
        .toList();
  }
}
