package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.model.FusedModel;
import org.sluport.experiment.model.SourceSideModel;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.rerank.fusion.FusionSettings;
import org.sluport.rerank.fusion.FusionWeights;
import org.sluport.rerank.fusion.StoryCounts;
import org.sluport.rerank.fusion.TargetSide;
import org.sluport.rerank.joint.JointModel;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.slu.Parse;
import org.sluport.slu.model.SluModel;

/** Takes both routes, and joins their models. */
final class FusedRoute implements Route {
  private final SystemContext context;
  private final TargetData data;
  private final FusionSettings settings;
  private final TestOnTargetRoute onTarget;
  private final TestOnSourceRoute onSource;

  FusedRoute(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    settings = context.system().fusion();
    onTarget = new TestOnTargetRoute(context, data);
    onSource = new TestOnSourceRoute(context, data);
  }

  @Override
  public Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName) {
    Map<View, Step<List<Parse>>> outputs =
        new EnumMap<>(onSource.translation().outputs(stage, set, splitName));
    Step<FusedModel> model = model(stage);
    Step<List<Parse>> parses =
        context
            .step("parse fused", "parse " + splitName + " by fusion")
            // After the translations, which an outside engine then has in its cache.
            .inputs(model, set, requireNonNull(outputs.get(View.TRANSLATION)))
            .cached(
                Stored.PARSES,
                in -> in.get(model).withNotices(in.notices()).parseAll(in.get(set).texts()));
    outputs.put(View.PARSES, parses);
    outputs.put(View.SOURCE, parses);
    return outputs;
  }

  @Override
  public Map<String, Step<?>> models(Stage stage) {
    Map<String, Step<?>> models = new HashMap<>(onSource.models(stage));
    models.put(ModelFolder.MODEL_FILE, model(stage));
    return models;
  }

  @Override
  public Optional<Step<List<Utterance>>> corpus() {
    return onTarget.corpus();
  }

  @Override
  public Map<String, Step<String>> reports() {
    return onSource.reports();
  }

  private Step<FusedModel> model(Stage stage) {
    Step<TargetSide> target = targetSide(stage);
    Step<SourceSideModel> source = onSource.model(stage);
    Step<FusionWeights> weights = weights();
    return context.assembled(
        stage,
        context.modelStep("fuse", "fuse").settings(settings).inputs(target, source, weights),
        FusedModel.FORMAT,
        in -> fuse(in.get(target), in.get(source), in.get(weights)));
  }

  private FusedModel fuse(TargetSide target, SourceSideModel source, FusionWeights weights) {
    return new FusedModel(target, source, settings.translations(), settings.risk(), weights);
  }

  private Step<TargetSide> targetSide(Stage stage) {
    Step<SluModel> model = onTarget.model(stage);
    Step<List<Utterance>> corpus = onTarget.trainingCorpus();
    Step<JointModel> joint =
        new RerankSteps(context, data).joint(context.language(), settings.joint(), stage, corpus);
    return context
        .step("count stories", stage.describe("count templates and values"))
        .settings(stage)
        .inputs(model, corpus, joint)
        .inMemory(
            in -> {
              List<Utterance> seen = in.get(corpus).stream().filter(stage::trainsOn).toList();
              return new TargetSide(
                  in.get(model),
                  in.get(joint),
                  StoryCounts.of(JointSentence.allOf(seen, context.language())));
            });
  }

  /** Machine translations would teach it to trust the target side, which has learnt their style. */
  private Step<FusionWeights> weights() {
    FusionWeights usual = FusionWeights.usual(data.hasTranslations());
    Step.Builder step =
        context
            .step("tune fusion", context.tunedOn().describe("tune fusion"))
            .settings(settings, data.hasTranslations());
    if (!settings.tune() || !data.hasTranslations()) {
      return step.minor().inMemory(in -> usual);
    }
    Step<TargetSide> target = targetSide(Stage.JUDGED);
    Step<SourceSideModel> source = onSource.model(Stage.JUDGED);
    Step<List<Utterance>> references = new References(context.shared(), data).utterances();
    return step.settings(context.tunedOn())
        .inputs(target, source, references)
        .cached(
            FusionWeights.FORMAT,
            in ->
                fuse(in.get(target), in.get(source).withNotices(in.notices()), usual)
                    .fusion()
                    .tune(
                        in.get(references).stream().filter(context.tunedOn()::includes).toList()));
  }
}
