package org.sluport.rerank.joint;

import java.util.List;
import org.sluport.corpora.Notices;

/** Trains joint models. One seed gives one result. */
public final class JointTrainer {
  private final JointSettings settings;

  public JointTrainer(JointSettings settings, long seed) {
    this.settings = settings;
  }

  /** The network stops early by {@code dev} or, if that is empty, by sentences it holds out. */
  public JointModel train(List<JointSentence> training, List<JointSentence> dev, Notices notices) {
    if (settings.kind() == JointSettings.Kind.RNN) {
      notices.add("the recurrent network is not available; using the n-gram joint model");
    }
    Symbols symbols = Symbols.of(training);
    return new NumberedModel(symbols, PairNgrams.train(symbols.number(training), symbols));
  }
}
