package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.slu.MachineRank;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SoftAlignment;

/**
 * Random machine translations, for models to learn from. The best few translations differ in a word
 * or two, while people choose among many more of the words that the tables know.
 */
record Samples(List<TranslatedUtterance> pairs, List<SoftAlignment> alignments) {
  static final Samples NONE = new Samples(List.of(), List.of());

  /** Above 1, unlikely words are drawn more often than the model would have it. */
  private static final double TEMPERATURE = 1.4;

  /** {@code count} further translations of each utterance that {@code machine} has translated. */
  static Samples draw(
      MachineTranslations machine,
      Function<List<Utterance>, List<Segment>> segmenter,
      TranslatorModel translator,
      int count,
      long seed) {
    List<TranslatedUtterance> best = machine.best().pairs();
    List<Segment> segments =
        segmenter.apply(best.stream().map(TranslatedUtterance::original).toList());
    List<TranslatedUtterance> pairs = new ArrayList<>();
    List<Links> links = new ArrayList<>();
    for (int draw = 0; draw < count; draw++) {
      List<List<Hypothesis>> drawn =
          translator.sampler(seed + draw, TEMPERATURE).translateAll(segments, 1);
      for (int at = 0; at < best.size(); at++) {
        Hypothesis hypothesis = drawn.get(at).get(0);
        pairs.add(
            new TranslatedUtterance(
                MachineRank.asSample(best.get(at).original(), draw),
                best.get(at).source(),
                hypothesis.target()));
        links.add(hypothesis.links());
      }
    }
    List<SoftAlignment> aligned = machine.aligner().align(TranslatedUtterance.sentencePairs(pairs));
    return new Samples(pairs, MachineTranslations.withEngineLinks(aligned, links));
  }
}
