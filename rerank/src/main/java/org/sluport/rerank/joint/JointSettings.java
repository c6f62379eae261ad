package org.sluport.rerank.joint;

/**
 * Which joint model is trained; all but {@code kind} concern the network.
 *
 * @param hiddenSize the number of LSTM cells
 * @param epochs the most passes over the sentences; a small set gets more
 * @param dropout the share of the LSTM's inputs and outputs that each step ignores
 */
public record JointSettings(Kind kind, int hiddenSize, int epochs, double dropout) {
  public static final JointSettings DEFAULT = new JointSettings(Kind.RNN, 96, 7, 0.15);

  /** A recurrent network, or Kneser-Ney n-grams. */
  public enum Kind {
    RNN,
    NGRAM
  }

  public JointSettings {
    if (hiddenSize < 1 || hiddenSize > 512) {
      throw new IllegalArgumentException("hidden_size must be from 1 to 512, not " + hiddenSize);
    }
    if (epochs < 1 || epochs > 1000) {
      throw new IllegalArgumentException("epochs must be from 1 to 1000, not " + epochs);
    }
    if (!(dropout >= 0 && dropout <= 0.9)) {
      throw new IllegalArgumentException("dropout must be from 0 to 0.9, not " + dropout);
    }
  }

  public JointSettings withKind(Kind newKind) {
    return new JointSettings(newKind, hiddenSize, epochs, dropout);
  }
}
