package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.model.SourceSideModel;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.rerank.Outcome;
import org.sluport.rerank.RerankSettings;
import org.sluport.rerank.Reranker;
import org.sluport.rerank.joint.JointModel;
import org.sluport.slu.Parse;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.source.BackProjection;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.slu.source.TestOnSource;
import org.sluport.translate.Scores;
import org.sluport.translate.align.WordAligner;

/** Trains a translator and a source-language model, and joins them. */
final class TestOnSourceRoute implements Route {
  private final SystemContext context;
  private final TargetData data;
  private final TranslatorSteps translators;
  private final TranslationRoute translation;

  TestOnSourceRoute(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    translators = new TranslatorSteps(context, data);
    translation = new TranslationRoute(context, translators, Direction.INTO_SOURCE);
  }

  private Step<SluModel> sourceModel(Stage stage) {
    Step<List<Utterance>> corpus =
        context.system().adaptation().roundTripTraining()
            ? new RoundTrips(context, data).enlargedCorpus()
            : data.originals();
    return Parsing.train(context, context.source(), stage, corpus, data.originals());
  }

  @Override
  public Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName) {
    Map<View, Step<List<Parse>>> outputs =
        new EnumMap<>(translation.outputs(stage, set, splitName));
    Step<SourceSideModel> model = model(stage);
    List<View> views =
        reranks()
            ? List.of(View.PARSES, View.SOURCE, View.FIRST, View.ORACLE)
            : List.of(View.PARSES, View.SOURCE);
    Step<List<Parse>> all =
        context
            .step("parse on source", "parse " + splitName + " on source")
            // After the translations, which an outside engine then has in its cache.
            .inputs(model, set, requireNonNull(outputs.get(View.TRANSLATION)))
            .cached(
                Stored.PARSES,
                in -> parse(in.get(model).withNotices(in.notices()), in.get(set), views));
    for (View view : views) {
      outputs.put(
          view,
          context
              .step("select view", "select parses")
              .minor()
              .settings(view)
              .inputs(all)
              .inMemory(
                  in ->
                      IntStream.iterate(
                              views.indexOf(view),
                              at -> at < in.get(all).size(),
                              at -> at + views.size())
                          .mapToObj(in.get(all)::get)
                          .toList()));
    }
    return outputs;
  }

  /** For each utterance in turn, its parse in each view. */
  private static List<Parse> parse(SourceSideModel model, JudgedSet set, List<View> views) {
    Reranker reranker = model.reranker();
    TestOnSource understander = model.understander();
    return understander
        .mapAll(
            set.texts(),
            reranker == null ? 1 : reranker.translations(),
            (index, said, translations) -> {
              Outcome outcome =
                  reranker == null
                      ? Outcome.of(ParsedTranslation.of(translations.get(0), model.sourceModel()))
                      : Outcome.of(translations, reranker, set.references().get(index));
              return views.stream()
                  .map(
                      view ->
                          switch (view) {
                            case SOURCE -> outcome.chosen().parse();
                            case FIRST -> understander.carry(outcome.first(), said);
                            case ORACLE -> understander.carry(outcome.oracle(), said);
                            default -> understander.carry(outcome.chosen(), said);
                          })
                  .toList();
            },
            parse -> Collections.nCopies(views.size(), parse))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private boolean reranks() {
    return context.system().chosenRerank().method() != RerankSettings.Method.NONE;
  }

  TranslationRoute translation() {
    return translation;
  }

  @Override
  public Map<String, Step<?>> models(Stage stage) {
    Map<String, Step<?>> models = new HashMap<>(translation.models(stage));
    models.put(ModelFolder.MODEL_FILE, model(stage));
    return models;
  }

  @Override
  public Map<String, Step<String>> reports() {
    Map<String, Step<String>> reports =
        new HashMap<>(
            Map.of(ReviewList.FILE, new ReviewList(context, data).step(corpus().orElseThrow())));
    if (translators.isTrainedHere(Direction.INTO_SOURCE)) {
      reports.put(UnknownWordReport.FILE, new UnknownWordReport(context, data, translators).step());
    }
    return reports;
  }

  /** No model learns from it, but it is what the user has asked to be ported. */
  @Override
  public Optional<Step<List<Utterance>>> corpus() {
    return Optional.of(new PortedCorpus(context, data).step());
  }

  Step<SourceSideModel> model(Stage stage) {
    Step<TranslatorModel> translator = translators.translator(Direction.INTO_SOURCE, stage);
    Step<SluModel> sourceModel = sourceModel(stage);
    Step<WordAligner> aligner = aligner();
    Step<EdgeHabits> habits = new References(context.shared(), data).habits();
    Step.Builder step =
        context
            .modelStep("join test-on-source", stage.describe("join translator and model"))
            .inputs(translator, sourceModel, aligner, habits, data.corpus());
    Step<Reranker> reranker = reranks() ? reranker(sourceModel, stage) : null;
    return context.assembled(
        stage,
        reranker == null ? step : step.inputs(reranker),
        SourceSideModel.FORMAT,
        in ->
            new SourceSideModel(
                in.get(translator),
                new BackProjection(in.get(aligner), in.get(data.corpus()).edges(), in.get(habits)),
                in.get(sourceModel),
                reranker == null ? null : in.get(reranker)));
  }

  private Step<Reranker> reranker(Step<SluModel> sourceModel, Stage stage) {
    RerankSettings settings = context.system().chosenRerank();
    RerankSteps steps = new RerankSteps(context, data);
    Function<Stage, Step<JointModel>> jointOf =
        each -> steps.joint(context.source(), settings.joint(), each, data.originals());
    Step<JointModel> joint = jointOf.apply(stage);
    Step<Scores> weights =
        steps.weights(
            translators.translator(Direction.INTO_SOURCE, Stage.JUDGED),
            sourceModel(Stage.JUDGED),
            jointOf.apply(Stage.JUDGED));
    return context
        .step("make re-ranker", "make re-ranker")
        .minor()
        .settings(settings)
        .inputs(sourceModel, joint, weights)
        .inMemory(
            in ->
                new Reranker(
                    in.get(sourceModel), in.get(joint), settings.pruning(), in.get(weights)));
  }

  private Step<WordAligner> aligner() {
    CorpusTranslation machine = new CorpusTranslation(context, data);
    return translators.isTrainedHere(Direction.INTO_SOURCE) || machine.fill() == 0
        ? context.select("aligner", data.alignments(context), Alignments::aligner)
        : context.select(
            "machine translations' aligner",
            machine.ofUntranslated(),
            MachineTranslations::aligner);
  }
}
