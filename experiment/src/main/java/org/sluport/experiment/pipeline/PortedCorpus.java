package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.step.Step;
import org.sluport.slu.MachineRank;
import org.sluport.slu.projection.ProjectionSettings;
import org.sluport.slu.projection.Projector;
import org.sluport.slu.projection.Transfer;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.SoftAlignment;

/** The step that gives a system its labelled utterances in the target language. */
record PortedCorpus(SystemContext context, TargetData data) {

  private record Aligned(TranslatedUtterance pair, SoftAlignment alignment) {}

  /** The projected utterances, with people's labels in their place or beside them. */
  Step<List<Utterance>> step() {
    return context.select(
        "all but samples",
        withSamples(),
        all -> all.stream().filter(each -> !MachineRank.isSample(each)).toList());
  }

  /** The same with any {@link Samples}, which are too poor to show to anyone. */
  Step<List<Utterance>> withSamples() {
    return new TargetLabels(context, data).appliedTo(projected());
  }

  /** Labels in train, dev and test; whatever places them has learnt from train alone. */
  private Step<List<Utterance>> projected() {
    ProjectionSettings projection = context.system().projection();
    boolean tagged = projection.method() == Transfer.TAGGED;
    Step<TranslatedCorpus> corpus = data.corpus();
    Step.Builder step =
        context
            .step("project", "project")
            .settings(projection, context.system().alignment())
            .inputs(corpus);
    Step<Alignments> human = tagged || !data.hasTranslations() ? null : data.alignments(context);
    CorpusTranslation translation = new CorpusTranslation(context, data);
    Step<MachineTranslations> machine =
        tagged ? translation.ofAll() : translation.fill() > 0 ? translation.ofUntranslated() : null;
    Step<Samples> samples = translation.samples();
    step.inputs(Stream.of(human, machine, samples).filter(Objects::nonNull).toList());
    return step.cached(
        Stored.UTTERANCES,
        in -> {
          List<Aligned> all = new ArrayList<>();
          if (human != null) {
            addAll(in.get(corpus).pairs(), in.get(human).pairs(), all);
          }
          if (machine != null) {
            addAll(in.get(machine).ranked(), in.get(machine).alignments(), all);
          }
          all.sort(Comparator.comparing(aligned -> aligned.pair().original().partition()));
          return project(
              all, in.get(samples), in.get(corpus).edges(), in.notices().about(context.name()));
        });
  }

  private static void addAll(
      List<TranslatedUtterance> pairs, List<SoftAlignment> alignments, List<Aligned> all) {
    for (int index = 0; index < pairs.size(); index++) {
      all.add(new Aligned(pairs.get(index), alignments.get(index)));
    }
  }

  private List<Utterance> project(
      List<Aligned> all, Samples samples, WordEdges edges, Notices notices) {
    ProjectionSettings projection = context.system().projection();
    List<TranslatedUtterance> pairs = all.stream().map(Aligned::pair).toList();
    int trainSize =
        (int) pairs.stream().filter(pair -> Stage.JUDGED.trainsOn(pair.original())).count();
    List<SoftAlignment> alignments =
        projection.method() == Transfer.DIRECT
            ? Alignments.learn(
                    pairs.stream().map(TranslatedUtterance::conceptPair).toList(),
                    trainSize,
                    List.of(),
                    new AlignerTrainer(context.system().alignment(), context.seed()))
                .pairs()
            : all.stream().map(Aligned::alignment).toList();
    Projector projector =
        Projector.learn(
            pairs.subList(0, trainSize),
            alignments.subList(0, trainSize),
            projection,
            edges,
            context.seed());
    return Stream.concat(
            projector.projectWithTrust(pairs, alignments, notices).stream(),
            projector.project(samples.pairs(), samples.alignments(), Notices.IGNORED).stream())
        .toList();
  }
}
