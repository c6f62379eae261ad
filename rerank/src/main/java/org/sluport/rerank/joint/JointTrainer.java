package org.sluport.rerank.joint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.sluport.corpora.Notices;
import org.sluport.neural.NativeLibraries;
import org.sluport.neural.Network;
import org.sluport.neural.NetworkTrainer;

/** Trains joint models. One seed gives one result. */
public final class JointTrainer {
  private static final int SENTENCES_PER_HELD_OUT = 20;
  private static final int MOST_HELD_OUT = 500;

  private final JointSettings settings;
  private final long seed;

  public JointTrainer(JointSettings settings, long seed) {
    this.settings = settings;
    this.seed = seed;
  }

  /** The network stops early by {@code dev} or, if that is empty, by sentences it holds out. */
  public JointModel train(List<JointSentence> training, List<JointSentence> dev, Notices notices) {
    if (settings.kind() == JointSettings.Kind.RNN) {
      if (NativeLibraries.canTrain()) {
        return dev.isEmpty() ? networkHoldingOut(training) : network(training, dev);
      }
      notices.add(
          "DL4J's native library does not load on this machine; the joint model uses n-grams in place of the recurrent network");
    }
    Symbols symbols = Symbols.of(training);
    return new NumberedModel(symbols, PairNgrams.train(symbols.number(training), symbols));
  }

  private JointModel networkHoldingOut(List<JointSentence> sentences) {
    List<JointSentence> shuffled = new ArrayList<>(sentences);
    Collections.shuffle(shuffled, new Random(seed));
    int heldOut = Math.min(MOST_HELD_OUT, shuffled.size() / SENTENCES_PER_HELD_OUT);
    return network(shuffled.subList(heldOut, shuffled.size()), shuffled.subList(0, heldOut));
  }

  private JointModel network(List<JointSentence> training, List<JointSentence> dev) {
    Symbols symbols = Symbols.of(training);
    Network network =
        new NetworkTrainer(settings.hiddenSize(), settings.epochs(), settings.dropout(), seed)
            .train(
                symbols.number(training),
                symbols.number(dev),
                symbols.counts(),
                symbols.unknownClasses());
    return new NumberedModel(symbols, new NetworkScorer(network));
  }
}
