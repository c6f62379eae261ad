package org.sluport.experiment.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepCache;
import org.sluport.experiment.step.StepListener;
import org.sluport.experiment.step.StepRunner;
import org.sluport.slu.Parse;

class CrossFittingTest {
  private static final List<Utterance> DEV =
      IntStream.range(0, 40)
          .mapToObj(
              id ->
                  new Utterance("" + id, "text " + id, null, List.of())
                      .withPartition(Partition.DEV))
          .toList();

  /** Answers with each text, and with whether that utterance has tuned it. */
  private record Confessing(DevPart tunedOn) implements Route {
    @Override
    public Map<View, Step<List<Parse>>> outputs(
        Stage stage, Step<JudgedSet> set, String splitName) {
      return Map.of(
          View.PARSES,
          Step.of("confess", splitName)
              .settings(tunedOn)
              .inputs(set)
              .inMemory(
                  in ->
                      in.get(set).references().stream()
                          .map(
                              each ->
                                  Parse.empty(
                                      each.text() + (tunedOn.includes(each) ? " seen" : "")))
                          .toList()));
    }

    @Override
    public Map<String, Step<?>> models(Stage stage) {
      return Map.of();
    }

    @Override
    public Optional<Step<List<Utterance>>> corpus() {
      return Optional.empty();
    }
  }

  @Test
  void parsesAllOfDevInOrderWithWeightsThatHaveNotSeenIt(@TempDir Path folder) {
    ExperimentSettings settings =
        ExperimentSettings.of(
            ConfigTree.EMPTY.with("source.language", "it").with("source.corpus", folder));
    SystemContext context =
        new SystemContext("es", new Language("es"), settings.shared(), settings, folder);
    Step<JudgedSet> dev = Step.of("dev", "dev").inMemory(in -> new JudgedSet(DEV, DEV));

    Step<List<Parse>> parses =
        new CrossFitting(context, each -> new Confessing(each.tunedOn()))
            .outputs(dev)
            .get(View.PARSES);

    assertThat(
            new StepRunner(new StepCache(folder), Notices.IGNORED, StepListener.NONE)
                .run(List.of(parses))
                .get(parses))
        .extracting(Parse::text)
        .isEqualTo(DEV.stream().map(Utterance::text).toList());
    assertThat(DEV.stream().filter(DevPart.FIRST_HALF::includes).count()).isBetween(10L, 30L);
  }
}
