package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.slu.MachineRank;
import org.sluport.slu.projection.Projector;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.WordAligner;

/**
 * Machine translations of labelled utterances, with their alignments.
 *
 * @param pairs the train part first; an utterance's translations come together, best first
 * @param aligner trained on that train part
 */
record MachineTranslations(
    List<TranslatedUtterance> pairs, List<SoftAlignment> alignments, WordAligner aligner) {
  static final ModelFormat<MachineTranslations> FORMAT =
      new ModelFormat<>(
          "machine translations", 1, MachineTranslations::write, MachineTranslations::read);

  /** {@code others} are further pairs for the aligner to learn from. */
  static MachineTranslations of(
      List<Utterance> originals,
      Function<List<Utterance>, List<Segment>> segmenter,
      Translator translator,
      int count,
      List<SentencePair> others,
      AlignerTrainer trainer) {
    List<Utterance> ordered =
        originals.stream().sorted(Comparator.comparing(Utterance::partition)).toList();
    List<Segment> segments = segmenter.apply(ordered);
    List<List<Hypothesis>> lists = translator.translateAll(segments, count);
    List<TranslatedUtterance> pairs = new ArrayList<>();
    List<Links> links = new ArrayList<>();
    for (int index = 0; index < ordered.size(); index++) {
      for (Hypothesis hypothesis : lists.get(index)) {
        TranslatedUtterance pair =
            new TranslatedUtterance(
                ordered.get(index), segments.get(index).source(), hypothesis.target());
        if (pair.sentencePair().isAlignable()) {
          pairs.add(pair);
          links.add(hypothesis.links());
        }
      }
    }
    int trainSize =
        (int) pairs.stream().filter(pair -> Stage.JUDGED.trainsOn(pair.original())).count();
    Alignments learnt =
        Alignments.learn(TranslatedUtterance.sentencePairs(pairs), trainSize, others, trainer);
    return new MachineTranslations(pairs, withEngineLinks(learnt.pairs(), links), learnt.aligner());
  }

  static List<SoftAlignment> withEngineLinks(List<SoftAlignment> alignments, List<Links> links) {
    return IntStream.range(0, alignments.size())
        .mapToObj(at -> alignments.get(at).withEngineLinks(links.get(at)))
        .toList();
  }

  /** Only the best translation of each utterance. */
  MachineTranslations best() {
    List<String> ids = pairs.stream().map(pair -> pair.original().id()).toList();
    List<Integer> places =
        IntStream.range(0, ids.size())
            .filter(at -> at == 0 || !ids.get(at).equals(ids.get(at - 1)))
            .boxed()
            .toList();
    return new MachineTranslations(
        places.stream().map(pairs::get).toList(),
        places.stream().map(alignments::get).toList(),
        aligner);
  }

  /** The pairs, with each one's rank in its original. */
  List<TranslatedUtterance> ranked() {
    Map<String, Integer> ranks = new HashMap<>();
    List<TranslatedUtterance> ranked = new ArrayList<>();
    for (TranslatedUtterance pair : pairs) {
      int rank = ranks.merge(pair.original().id(), 1, Integer::sum);
      ranked.add(
          new TranslatedUtterance(
              MachineRank.asRanked(pair.original(), rank), pair.source(), pair.target()));
    }
    return ranked;
  }

  /** The translations, with labels projected by the alignment alone. */
  List<Utterance> projected(WordEdges edges) {
    return Projector.byAlignment(edges).project(pairs, alignments, Notices.IGNORED);
  }

  private static MachineTranslations read(ModelInput in) {
    return new MachineTranslations(
        in.readList(
            () ->
                new TranslatedUtterance(
                    Stored.readUtterance(in), Stored.readTokens(in), Stored.readTokens(in))),
        in.readList(() -> SoftAlignment.read(in)),
        WordAligner.read(in));
  }

  private void write(ModelOutput out) {
    out.writeList(
        pairs,
        pair -> {
          Stored.write(pair.original(), out);
          Stored.write(pair.source(), out);
          Stored.write(pair.target(), out);
        });
    out.writeList(alignments, alignment -> alignment.write(out));
    aligner.write(out);
  }
}
