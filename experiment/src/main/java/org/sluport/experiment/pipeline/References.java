package org.sluport.experiment.pipeline;

import java.util.List;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.projection.Projector;
import org.sluport.translate.align.WordAligner;

/**
 * The steps that label a target language's dev and test from the source, to judge systems by.
 *
 * @param shared has the experiment's top-level settings
 */
record References(SystemContext shared, TargetData data) {
  /**
   * The translations, or else machine translations, with labels projected by the alignment alone. A
   * tagger's say would make them lean toward the systems that they judge.
   */
  Step<List<Utterance>> utterances() {
    return new TargetLabels(shared, data).withTheirEdges(projected());
  }

  /** Where people's labels differ from those that the alignment alone places. */
  Step<EdgeHabits> habits() {
    return new TargetLabels(shared, data).habits(projected());
  }

  /** The aligner that has placed them, so none is trained for the report alone. */
  Step<WordAligner> aligner() {
    return data.hasDevPairs()
        ? shared.select("aligner", data.alignments(shared), Alignments::aligner)
        : shared.select(
            "machine translations' aligner",
            new CorpusTranslation(shared, data).ofAll(),
            MachineTranslations::aligner);
  }

  private Step<List<Utterance>> projected() {
    Step<TranslatedCorpus> corpus = data.corpus();
    Step.Builder step =
        Step.of("transfer references", shared.language() + ": transfer references").inputs(corpus);
    if (data.hasDevPairs()) {
      Step<Alignments> alignments = data.alignments(shared);
      return step.inputs(alignments)
          .cached(
              Stored.UTTERANCES,
              in ->
                  Projector.byAlignment(in.get(corpus).edges())
                      .project(
                          in.get(corpus).pairs(), in.get(alignments).pairs(), Notices.IGNORED));
    }
    Step<MachineTranslations> machine = new CorpusTranslation(shared, data).ofAll();
    return step.inputs(machine)
        .cached(Stored.UTTERANCES, in -> in.get(machine).best().projected(in.get(corpus).edges()));
  }
}
