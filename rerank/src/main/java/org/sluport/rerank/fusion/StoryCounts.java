package org.sluport.rerank.fusion;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.rerank.joint.JointSentence;

/** The counts of every {@link Story} in a labelled corpus. Immutable and thread-safe. */
public final class StoryCounts {
  private final Map<Story, Backoff> counts = new EnumMap<>(Story.class);

  private StoryCounts(Function<Story, Backoff> countsOf) {
    for (Story story : Story.values()) {
      counts.put(story, countsOf.apply(story));
    }
  }

  public static StoryCounts of(List<JointSentence> corpus) {
    return new StoryCounts(
        story -> {
          Backoff backoff = new Backoff();
          for (JointSentence sentence : corpus) {
            story.tell(
                sentence.words(), new Reading(sentence.intent(), sentence.chunks()), backoff::add);
          }
          return backoff;
        });
  }

  public static StoryCounts read(ModelInput in) {
    return new StoryCounts(story -> Backoff.read(in));
  }

  public void write(ModelOutput out) {
    counts.values().forEach(backoff -> backoff.write(out));
  }

  double logProbability(Story story, List<String> words, Reading reading) {
    Backoff backoff = requireNonNull(counts.get(story));
    double[] sum = {0};
    story.tell(
        words,
        reading,
        (symbol, contexts) ->
            sum[0] += Math.log(backoff.probability(symbol, contexts, story.unseen)));
    return sum[0];
  }
}
