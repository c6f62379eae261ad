package org.sluport.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonGenerator;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.InputException;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.config.PlainJson;
import org.yaml.snakeyaml.Yaml;

class ExperimentSchemaTest {
  private static final String SOURCE = "source: {language: it, corpus: it.jsonl}\n";

  private final Schema schema;

  ExperimentSchemaTest() throws IOException {
    StringWriter json = new StringWriter();
    ExperimentSchema.write(json);
    schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(json.toString(), InputFormat.JSON);
  }

  @Test
  void takesTheShippedConfigsAndTheirSettingsInFull() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../configs"))) {
      List<Path> configs = files.filter(file -> file.toString().endsWith(".yaml")).toList();
      assertThat(configs).isNotEmpty();
      for (Path config : configs) {
        WrittenSettings written = WrittenSettings.read(config, UTF_8, List.of());
        Record settings =
            DiscourseExperiment.fits(written)
                ? new DiscourseExperiment(written).settings()
                : new Experiment(written).settings();
        String full = ConfigTree.of(settings).toYaml(Path.of("."));
        assertThat(schema.validate(withoutAliases(config), InputFormat.JSON))
            .as("%s", config)
            .isEmpty();
        assertThat(schema.validate(full, InputFormat.YAML)).as(full).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SOURCE,
        SOURCE + "seed: '7'\ndev_share: .2\nrefit: 'Off'\nstrategy: TARGET",
        SOURCE + "strategy:\nmodel:\ntext:\nsystems: {a: , b: {model: {features: thesis}}}",
        SOURCE + "targets: {es: {bitext: one}, tr: {bitext: [one, 2]}}"
      })
  void takesWhatTheProgramTakes(String yaml, @TempDir Path folder) throws IOException {
    assertThat(read(yaml, folder).settings().source().language().tag()).isEqualTo("it");
    assertThat(schema.validate(yaml, InputFormat.YAML)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seed: 1",
        "source: {corpus: it.jsonl}",
        SOURCE + "sed: 1",
        SOURCE + "seed: 1.5",
        SOURCE + "seed:",
        SOURCE + "refit: maybe",
        SOURCE + "strategy: targets",
        SOURCE + "model: thesis",
        SOURCE + "targets: {es: {translations: [a, b]}}",
        SOURCE + "systems: {a: {seed: 2}}",
        SOURCE + "systems: {a: {model: {intents: {sgd: {rate: fast}}}}}"
      })
  void refusesWhatTheProgramRefuses(String yaml, @TempDir Path folder) {
    assertThatThrownBy(() -> read(yaml, folder)).isInstanceOf(InputException.class);
    assertThat(schema.validate(yaml, InputFormat.YAML)).isNotEmpty();
  }

  @Test
  void checksTheKeysOfADiscourseExperiment() {
    assertThat(schema.validate("discourse: {corpus: gum, parser: {recipe: dcu}}", InputFormat.YAML))
        .isEmpty();
    assertThat(
            schema.validate(
                "discourse: {corpus: gum, systems: {a: {parser: {recipe: x}}}}", InputFormat.YAML))
        .isNotEmpty();
  }

  /** The validator's own YAML reader takes an alias for text. */
  private static String withoutAliases(Path config) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = PlainJson.generator(text)) {
      PlainJson.write(new Yaml().load(Files.readString(config)), json);
    }
    return text.toString();
  }

  private static Experiment read(String yaml, Path folder) throws IOException {
    return Experiment.read(Files.writeString(folder.resolve("a.yaml"), yaml), UTF_8, List.of());
  }
}
