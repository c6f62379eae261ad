package org.sluport.experiment.pipeline;

import java.util.List;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.step.Step;
import org.sluport.rerank.LanguageModelWeights;
import org.sluport.rerank.RerankSettings;
import org.sluport.rerank.RerankWeights;
import org.sluport.rerank.Reranker;
import org.sluport.rerank.joint.JointModel;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.rerank.joint.JointSettings;
import org.sluport.rerank.joint.JointTrainer;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;

/** The steps that train joint language models, and that tune a re-ranker. */
record RerankSteps(SystemContext context, TargetData data) {
  private static final ModelFormat<JointModel> JOINT_FORMAT =
      new ModelFormat<>("joint model", 1, JointModel::write, JointModel::read);

  /** Enough lists to tell a decoder's weights from its scores. */
  private static final int LISTS_FOR_WEIGHTS = 100;

  /** Learns from the part of {@code corpus} that the stage may see. */
  Step<JointModel> joint(
      Language language, JointSettings settings, Stage wanted, Step<List<Utterance>> corpus) {
    // Dev would add little to a network, and training a second one would double its cost.
    Stage stage = settings.kind() == JointSettings.Kind.RNN ? Stage.JUDGED : wanted;
    return Step.of(
            "train joint model",
            context.name() + ": " + stage.describe("train " + language + " joint model"))
        .settings(language, settings, stage, context.seed(), language.equals(context.source()))
        .inputs(corpus)
        .cached(
            JOINT_FORMAT,
            in -> {
              // Dev's translations are what is judged, so only its originals may stop a network.
              List<Utterance> dev =
                  language.equals(context.source())
                      ? Splits.part(in.get(corpus), Partition.DEV)
                      : List.of();
              return new JointTrainer(settings, context.seed())
                  .train(
                      JointSentence.allOf(
                          in.get(corpus).stream().filter(stage::trainsOn).toList(), language),
                      JointSentence.allOf(dev, language),
                      in.notices());
            });
  }

  /** {@code translator} and the models are those without dev. */
  Step<Scores> weights(
      Step<TranslatorModel> translator, Step<SluModel> model, Step<JointModel> joint) {
    RerankSettings settings = context.system().chosenRerank();
    Step.Builder step =
        context
            .step("tune re-ranker", context.tunedOn().describe("tune re-ranker"))
            .settings(settings);
    if (settings.method() == RerankSettings.Method.THESIS) {
      Step<List<Utterance>> texts = new References(context.shared(), data).utterances();
      return step.minor()
          .inputs(translator, texts)
          .cached(
              Stored.SCORES,
              in -> {
                List<String> some =
                    in.get(texts).stream()
                        .filter(Stage.JUDGED::trainsOn)
                        .limit(LISTS_FOR_WEIGHTS)
                        .map(Utterance::text)
                        .toList();
                boolean hasScores = context.system().translation().engine().service().isEmpty();
                return RerankWeights.substituting(
                    hasScores
                        ? LanguageModelWeights.recover(
                            in.get(translator).translateTexts(some, LISTS_FOR_WEIGHTS))
                        : Scores.NONE);
              });
    }
    if (!data.hasDevPairs()) {
      return step.minor().inMemory(in -> RerankWeights.usual());
    }
    return step.settings(context.tunedOn())
        .inputs(translator, model, joint, data.corpus())
        .cached(
            Stored.SCORES,
            in -> {
              List<TranslatedUtterance> dev = in.get(data.corpus()).dev(context.tunedOn());
              Reranker start =
                  new Reranker(
                      in.get(model), in.get(joint), settings.pruning(), RerankWeights.usual());
              List<List<Reranker.Entry>> lists =
                  in
                      .get(translator)
                      .withNotices(in.notices())
                      .translateAll(
                          dev.stream().map(pair -> Segment.of(pair.target())).toList(),
                          start.translations())
                      .parallelStream()
                      .map(start::entries)
                      .toList();
              return RerankWeights.fit(
                  lists, dev.stream().map(TranslatedUtterance::original).toList(), start.weights());
            });
  }
}
