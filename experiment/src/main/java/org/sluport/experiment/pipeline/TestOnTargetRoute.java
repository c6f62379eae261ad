package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.ModelFolder;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.projection.Transfer;

/** Ports the corpus, and trains on it. */
final class TestOnTargetRoute implements Route {
  private final SystemContext context;
  private final TargetData data;
  private final CorpusTranslation machine;
  private final Step<List<Utterance>> ported;

  TestOnTargetRoute(SystemContext context, TargetData data) {
    this.context = context;
    this.data = data;
    machine = new CorpusTranslation(context, data);
    ported = new PortedCorpus(context, data).step();
  }

  @Override
  public Map<View, Step<List<Parse>>> outputs(Stage stage, Step<JudgedSet> set, String splitName) {
    Step<List<Parse>> parses = Parsing.parse(context, model(stage), set, splitName);
    Map<View, Step<List<Parse>>> outputs = new EnumMap<>(View.class);
    outputs.put(View.PARSES, parses);
    outputs.put(View.SOURCE, parses);
    outputs.put(View.TRANSFER, transferred(set, splitName));
    if (context.system().projection().method() == Transfer.TAGGED) {
      outputs.put(View.REVERSE, transferred(set, splitName));
    }
    return outputs;
  }

  @Override
  public Map<String, Step<?>> models(Stage stage) {
    Map<String, Step<?>> models = new HashMap<>(Map.of(ModelFolder.MODEL_FILE, model(stage)));
    if (machine.fill() > 0) {
      models.putAll(
          new TranslationRoute(context, new TranslatorSteps(context, data), Direction.INTO_SOURCE)
              .models(stage));
    }
    return models;
  }

  @Override
  public Optional<Step<List<Utterance>>> corpus() {
    return Optional.of(ported);
  }

  @Override
  public Map<String, Step<String>> reports() {
    return Map.of(ReviewList.FILE, new ReviewList(context, data).step(ported));
  }

  /** What its models learn from. */
  Step<List<Utterance>> trainingCorpus() {
    return new TargetLabels(context, data)
        .weighted(
            new PortedCorpus(context, data).withSamples(), machine.fill() + machine.sampleCount());
  }

  Step<SluModel> model(Stage stage) {
    return Parsing.train(context, context.language(), stage, trainingCorpus(), data.originals());
  }

  /** The set's originals as they were ported; none unless all were. */
  private Step<List<Parse>> transferred(Step<JudgedSet> set, String splitName) {
    return context
        .step("select ported", "select ported " + splitName)
        .minor()
        .inputs(ported, set)
        .inMemory(
            in -> {
              Map<String, Utterance> byId = Utterance.byId(in.get(ported));
              List<String> ids = in.get(set).originals().stream().map(Utterance::id).toList();
              return byId.keySet().containsAll(ids)
                  ? ids.stream().map(id -> Parse.of(requireNonNull(byId.get(id)))).toList()
                  : List.of();
            });
  }
}
