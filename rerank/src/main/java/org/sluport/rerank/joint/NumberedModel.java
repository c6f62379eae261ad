package org.sluport.rerank.joint;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.Network;
import org.sluport.neural.SymbolSequence;

/** What both kinds of model share: numbering, duplicates and the cost of unknown words. */
record NumberedModel(Symbols symbols, SequenceScorer scorer) implements JointModel {
  static NumberedModel read(ModelInput in) {
    Symbols symbols = Symbols.read(in);
    return new NumberedModel(
        symbols,
        switch (JointSettings.Kind.valueOf(in.readString())) {
          case RNN -> new NetworkScorer(Network.read(in));
          case NGRAM -> PairNgrams.read(in, symbols);
        });
  }

  @Override
  public void write(ModelOutput out) {
    symbols.write(out);
    out.writeString(scorer.kind().name());
    scorer.write(out);
  }

  @Override
  public double[] logProbabilities(List<JointSentence> sentences) {
    Map<JointSentence, Integer> distinct = new LinkedHashMap<>();
    int[] places =
        sentences.stream()
            .mapToInt(sentence -> distinct.computeIfAbsent(sentence, added -> distinct.size()))
            .toArray();
    List<SymbolSequence> sequences = symbols.number(distinct.keySet());
    double[] scores = scorer.logProbabilities(sequences);
    Arrays.setAll(scores, index -> scores[index] + Symbols.logSpelling(sequences.get(index)));
    return Arrays.stream(places).mapToDouble(place -> scores[place]).toArray();
  }
}
