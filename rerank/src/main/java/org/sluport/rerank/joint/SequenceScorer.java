package org.sluport.rerank.joint;

import java.util.List;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.SymbolSequence;

/** A distribution over numbered sentences. */
interface SequenceScorer {
  JointSettings.Kind kind();

  double[] logProbabilities(List<SymbolSequence> sequences);

  void write(ModelOutput out);
}
