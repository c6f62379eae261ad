package org.sluport.experiment.results;

import java.util.List;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.metrics.understanding.ReferenceKind;

/**
 * Every system's figures on one split of one language.
 *
 * @param systems in the order written; none if the split is empty
 */
public record Comparison(Judging judging, int utterances, List<SystemFigures> systems) {
  public static final ModelFormat<Comparison> FORMAT =
      new ModelFormat<>("comparison", 1, Comparison::write, Comparison::read);

  private static Comparison read(ModelInput in) {
    return new Comparison(
        new Judging(
            new Language(in.readString()),
            new Language(in.readString()),
            Partition.valueOf(in.readString()),
            ReferenceKind.valueOf(in.readString()),
            in.readLong()),
        in.readInt(),
        in.readList(() -> SystemFigures.read(in)));
  }

  private void write(ModelOutput out) {
    out.writeString(judging.language().tag());
    out.writeString(judging.source().tag());
    out.writeString(judging.split().name());
    out.writeString(judging.references().name());
    out.writeLong(judging.seed());
    out.writeInt(utterances);
    out.writeList(systems, figures -> figures.write(out));
  }
}
