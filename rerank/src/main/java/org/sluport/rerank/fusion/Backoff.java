package org.sluport.rerank.fusion;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.learn.Features;

/** Counts of symbols in contexts, which give probabilities by Witten-Bell interpolation. */
final class Backoff {
  private static final long TOTAL = Features.of("total");
  private static final long KINDS = Features.of("kinds");

  /** Sparse contexts lean on more general ones this many times more than Witten and Bell's do. */
  private static final double CAUTION = 3;

  /** By a context's hash joined with that of a symbol, of its total or of its kinds of symbol. */
  private final Long2IntOpenHashMap counts;

  Backoff() {
    this(new Long2IntOpenHashMap());
  }

  private Backoff(Long2IntOpenHashMap counts) {
    this.counts = counts;
  }

  static Backoff read(ModelInput in) {
    return new Backoff(new Long2IntOpenHashMap(in.readLongs(), in.readInts()));
  }

  void write(ModelOutput out) {
    long[] keys = counts.keySet().toLongArray();
    Arrays.sort(keys);
    out.writeLongs(keys);
    out.writeInts(Arrays.stream(keys).mapToInt(counts::get).toArray());
  }

  void add(long symbol, long[] contexts) {
    for (long context : contexts) {
      counts.addTo(Features.join(context, TOTAL), 1);
      if (counts.addTo(Features.join(context, symbol), 1) == 0) {
        counts.addTo(Features.join(context, KINDS), 1);
      }
    }
  }

  /** {@code contexts} go from the most general on; {@code unseen} is the probability below all. */
  double probability(long symbol, long[] contexts, double unseen) {
    double probability = unseen;
    for (long context : contexts) {
      int total = counts.get(Features.join(context, TOTAL));
      if (total > 0) {
        double doubt = CAUTION * counts.get(Features.join(context, KINDS));
        probability =
            (counts.get(Features.join(context, symbol)) + doubt * probability) / (total + doubt);
      }
    }
    return probability;
  }
}
