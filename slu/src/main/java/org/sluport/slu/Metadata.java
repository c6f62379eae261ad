package org.sluport.slu;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sluport.corpora.Utterance;

/** What a port notes on the utterances that it makes. */
public final class Metadata {
  private Metadata() {}

  public static Utterance with(Utterance utterance, String field, String value) {
    Map<String, String> metadata = new LinkedHashMap<>(utterance.metadata());
    metadata.put(field, value);
    return new Utterance(
        utterance.id(),
        utterance.text(),
        utterance.intent(),
        utterance.concepts(),
        utterance.partition(),
        metadata);
  }
}
