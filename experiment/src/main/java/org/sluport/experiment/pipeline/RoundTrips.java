package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.smt.SmtModel;
import org.sluport.translate.smt.SmtSettings;
import org.sluport.translate.smt.SmtTrainer;

/** The steps that learn from the corpus as it comes back from the target language. */
record RoundTrips(SystemContext context, TargetData data) {

  /** The source corpus, and the round trips of its train part with projected labels. */
  Step<List<Utterance>> enlargedCorpus() {
    Step<MachineTranslations> trips = trips();
    return context
        .step("add round trips", "project onto round trips")
        .inputs(trips, data.corpus())
        .cached(
            Stored.UTTERANCES,
            in -> {
              List<Utterance> returned = in.get(trips).projected(in.get(data.corpus()).edges());
              return Stream.concat(in.get(data.corpus()).originals().stream(), returned.stream())
                  .toList();
            });
  }

  /** {@code translator}, followed by a system that turns round trips into their originals. */
  Step<TranslatorModel> postEdited(Step<TranslatorModel> translator) {
    Step<MachineTranslations> trips = trips();
    SmtSettings smt = context.system().translation().smt();
    Step<SmtModel> editor =
        context
            .step("train post-editor", "train post-editor")
            .settings(smt)
            .inputs(trips)
            .inMemory(
                in ->
                    new SmtTrainer(smt, context.seed())
                        .train(
                            Direction.INTO_SOURCE.aligned(
                                in.get(trips).pairs(), in.get(trips).alignments()),
                            context.source()));
    return context
        .modelStep("add post-editor", "add post-editor")
        .minor()
        .inputs(translator, editor)
        .cached(TranslatorModel.FORMAT, in -> in.get(translator).withPostEditor(in.get(editor)));
  }

  /** Each train utterance, with the back-translation of its machine translation. */
  private Step<MachineTranslations> trips() {
    Step<MachineTranslations> outward = new CorpusTranslation(context, data).ofAll();
    Step<TranslatorModel> back =
        new TranslatorSteps(context.withTuningOn(DevPart.ALL), data)
            .unedited(Direction.INTO_SOURCE, Stage.JUDGED);
    return context
        .step("translate back", "translate corpus back")
        .inputs(outward, back)
        .cached(
            MachineTranslations.FORMAT,
            in -> {
              List<TranslatedUtterance> away =
                  in.get(outward).best().pairs().stream()
                      .filter(pair -> Stage.JUDGED.trainsOn(pair.original()))
                      .toList();
              List<List<Hypothesis>> returned =
                  in.get(back)
                      .withNotices(in.notices())
                      .translateAll(
                          away.stream().map(pair -> Segment.of(pair.target())).toList(), 1);
              List<TranslatedUtterance> pairs =
                  IntStream.range(0, away.size())
                      .mapToObj(
                          at ->
                              new TranslatedUtterance(
                                  away.get(at).original(),
                                  away.get(at).source(),
                                  returned.get(at).get(0).target()))
                      .toList();
              AlignerTrainer.Result aligned =
                  new AlignerTrainer(context.system().alignment(), context.seed())
                      .train(TranslatedUtterance.sentencePairs(pairs), Notices.IGNORED);
              return new MachineTranslations(pairs, aligned.alignments(), aligned.model());
            });
  }
}
