package org.sluport.rerank.joint;

import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** Says how likely words and their concepts are, given the intent. Thread-safe. */
public interface JointModel {
  /**
   * The natural logarithm of P(words, concepts | intent) for each sentence. It is finite whatever
   * is unknown, and does not depend on the other sentences. Equal sentences are scored once.
   */
  double[] logProbabilities(List<JointSentence> sentences);

  void write(ModelOutput out);

  static JointModel read(ModelInput in) {
    return NumberedModel.read(in);
  }
}
