package org.sluport.rerank.joint;

import java.util.List;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.Network;
import org.sluport.neural.SymbolSequence;

/** The recurrent network as a scorer. */
record NetworkScorer(Network network) implements SequenceScorer {
  @Override
  public JointSettings.Kind kind() {
    return JointSettings.Kind.RNN;
  }

  @Override
  public double[] logProbabilities(List<SymbolSequence> sequences) {
    return network.logProbabilities(sequences);
  }

  @Override
  public void write(ModelOutput out) {
    network.write(out);
  }
}
