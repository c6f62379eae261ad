package org.sluport.experiment.results;

import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/**
 * An utterance that a system got wrong.
 *
 * @param links between it and its original, or else its translation; none if it has neither
 */
public record Mistake(String id, List<Reading> readings, WordLinks links) {
  static Mistake read(ModelInput in) {
    return new Mistake(in.readString(), in.readList(() -> Reading.read(in)), WordLinks.read(in));
  }

  void write(ModelOutput out) {
    out.writeString(id);
    out.writeList(readings, reading -> reading.write(out));
    links.write(out);
  }
}
