package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.WordAligner;
import org.sluport.translate.phrase.AlignedPair;

/**
 * An aligner, and what it makes of a language's parallel text.
 *
 * @param pairs one for each translated utterance
 * @param bitext one for each pair of the general bitext, which is large and only trains tables
 */
record Alignments(WordAligner aligner, List<SoftAlignment> pairs, List<Links> bitext) {
  static final ModelFormat<Alignments> FORMAT =
      new ModelFormat<>("alignments", 1, Alignments::write, Alignments::read);

  /** Learns from the first {@code trainSize} pairs and the bitext, and aligns the others as new. */
  static Alignments learn(
      List<SentencePair> pairs, int trainSize, List<SentencePair> bitext, AlignerTrainer trainer) {
    List<SentencePair> learnt = new ArrayList<>(pairs.subList(0, trainSize));
    learnt.addAll(bitext);
    AlignerTrainer.Result trained = trainer.train(learnt, Notices.IGNORED);
    List<SoftAlignment> own = new ArrayList<>(trained.alignments().subList(0, trainSize));
    own.addAll(trained.model().align(pairs.subList(trainSize, pairs.size())));
    return new Alignments(
        trained.model(),
        own,
        trained.alignments().subList(trainSize, learnt.size()).parallelStream()
            .map(AlignedPair::linksOf)
            .toList());
  }

  private static Alignments read(ModelInput in) {
    return new Alignments(
        WordAligner.read(in),
        in.readList(() -> SoftAlignment.read(in)),
        in.readList(() -> Links.read(in)));
  }

  private void write(ModelOutput out) {
    aligner.write(out);
    out.writeList(pairs, alignment -> alignment.write(out));
    out.writeList(bitext, links -> links.write(out));
  }
}
