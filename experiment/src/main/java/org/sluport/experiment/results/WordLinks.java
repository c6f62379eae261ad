package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.WordAligner;

/** Which words of a source-language text go with which of its translation. */
public record WordLinks(List<String> source, List<String> target, List<Link> links) {
  static final WordLinks NONE = new WordLinks(List.of(), List.of(), List.of());

  /** Weaker links would only clutter a drawing. */
  private static final double WEAKEST = 0.2;

  /** Two words by their positions, and a strength from 0 to 1. */
  public record Link(int source, int target, double strength) {}

  static WordLinks of(SentencePair pair, WordAligner aligner) {
    SoftAlignment alignment = aligner.align(List.of(pair)).get(0);
    List<Link> links = new ArrayList<>();
    for (int source = 0; source < alignment.sourceLength(); source++) {
      for (int target = 0; target < alignment.targetLength(); target++) {
        if (alignment.link(source, target) >= WEAKEST) {
          links.add(new Link(source, target, alignment.link(source, target)));
        }
      }
    }
    return links.isEmpty() ? NONE : new WordLinks(pair.source(), pair.target(), links);
  }

  static WordLinks read(ModelInput in) {
    return new WordLinks(
        in.readStrings(),
        in.readStrings(),
        in.readList(() -> new Link(in.readInt(), in.readInt(), in.readDouble())));
  }

  void write(ModelOutput out) {
    out.writeStrings(source);
    out.writeStrings(target);
    out.writeList(
        links,
        link -> {
          out.writeInt(link.source());
          out.writeInt(link.target());
          out.writeDouble(link.strength());
        });
  }
}
