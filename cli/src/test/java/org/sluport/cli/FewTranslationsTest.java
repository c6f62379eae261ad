package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFile;
import org.sluport.engines.service.Service;
import org.sluport.engines.service.ServiceSettings;
import org.sluport.experiment.model.Adaptation;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.TranslatorModel;

/** Ports in which machine translation stands in for people's. */
class FewTranslationsTest {
  private static final int SLOT_F1 = 2;

  @TempDir Path folder;

  @BeforeEach
  void writeBitext() throws IOException {
    Files.write(
        folder.resolve("demo.it"),
        Files.readAllLines(Demo.ITALIAN).stream().map(line -> line.split("\"", -1)[11]).toList());
    Files.writeString(
        folder.resolve("demo.es"),
        Files.readString(Demo.file("es.tsv")).replaceAll("(?m)^.*\t", ""));
  }

  @Test
  void portsFromBitextAloneAndSaysThatDevIsSynthetic() {
    String table =
        port("--bitext", folder.resolve("demo"), "--text", folder.resolve("demo.es")).output();

    assertThat(table)
        .contains("Synthetic references are machine translations")
        .doesNotContain("BLEU from");
    assertThat(Demo.figure(table, "es test gold", SLOT_F1)).isGreaterThan(75);
    assertThat(
            sluportWithInput("la impresora AB-12x ana@ejemplo.es", "translate", "--model", out())
                .output())
        .isEqualTo("La stampante AB-12x ana@ejemplo.es\n");
  }

  @Test
  void knowsEverydayTermsThatTheBitextLacksAndShowsNoSamples() throws IOException {
    Invocation port = port("--bitext", folder.resolve("demo"), "--set", "translation.fill=1");

    assertThat(port.output()).contains("synthetic");

    assertThat(sluportWithInput("Alemania", "translate", "--model", out()).output())
        .isEqualToIgnoringCase("germania\n");
    assertThat(Files.readAllLines(out().resolve("es/corpus.jsonl")))
        .hasSize(300)
        .allMatch(line -> line.contains("\"machine_translation\":\"1\""));
  }

  @Test
  void fillsInMissingTranslationsAndMarksThem() throws IOException {
    Path few =
        Files.write(
            folder.resolve("few.tsv"), Files.readAllLines(Demo.file("es.tsv")).subList(0, 40));

    String table =
        port(
                "--translations",
                few,
                "--bitext",
                folder.resolve("demo"),
                "--set",
                "translation.fill=2")
            .output();

    List<String> corpus = Files.readAllLines(out().resolve("es/corpus.jsonl"));
    assertThat(table).containsPattern("dev +transferred");
    assertThat(out().resolve("es/unknown-words.tsv"))
        .content(UTF_8)
        .startsWith("language\tword\tcount\nit\t")
        .doesNotContain("\tstampante\t");
    assertThat(corpus).filteredOn(line -> !line.contains("machine_translation")).hasSize(40);
    assertThat(corpus)
        .filteredOn(line -> line.contains("\"machine_translation\":\"1\""))
        .hasSize(260);
    assertThat(corpus).anyMatch(line -> line.contains("\"id\":\"41#2\""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{post_editing: true}",
        "{round_trip_training: true}",
        "{language_models: [close], close_lines: 200}"
      })
  void eachAdaptationOfTestOnSourceLearnsTheDemo(String adaptation) {
    String table =
        port(
                "--bitext",
                folder.resolve("demo"),
                "--strategy",
                "source",
                "--set",
                "adaptation=" + adaptation)
            .output();

    assertThat(Demo.figure(table, "es test gold", SLOT_F1)).isGreaterThan(70);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOutsideEngineIsAskedForEachTextOnlyOnce() {
    Object[] engine = {
      "--mt", "command", "--set", "translation.service.program=[sed, s/stampante/impresora/]"
    };

    Invocation first = port(engine);
    Invocation second =
        port(Stream.concat(Stream.of(engine), Stream.of("--set", "seed=2")).toArray());

    assertThat(first.err()).containsPattern("sending [\\d,]+ characters");
    assertThat(second.err()).contains("translate corpus").doesNotContain("sending");
    assertThat(sluportWithInput("la impresora", "parse", "--model", out()).output())
        .contains("\"value\":\"printer\"");
    assertThat(
            sluportWithInput("la stampante", "translate", "--model", out(), "--reverse").output())
        .isEqualTo("la impresora\n");
  }

  @Test
  void aModelFromElsewhereNeverRunsItsProgramUnasked() throws IOException {
    Path witness = folder.resolve("ran");
    Engine engine =
        new Engine.Outside(
            Service.COMMAND,
            ServiceSettings.DEFAULT.withProgram(List.of("touch", witness.toString())),
            folder.resolve("elsewhere/cache"));
    Path file = folder.resolve("translator.sluport");
    ModelFile.save(
        file,
        TranslatorModel.FORMAT,
        new TranslatorModel(
            new Language("es"), new Language("it"), engine, Adaptation.ONLY_SHIELDS),
        Map.of());

    assertThat(sluportWithInput("hola", "translate", "--model", file).failure())
        .contains("--mt command", "touch");
    assertThat(witness).doesNotExist();
  }

  @Test
  void saysWhatIsMissing() {
    assertThat(port().failure()).contains("give --translations, --bitext or --mt");
    assertThat(port("--bitext", folder.resolve("demo"), "--text", Demo.ITALIAN).failure())
        .contains("NAME.it or NAME.es");
  }

  private Path out() {
    return folder.resolve("out");
  }

  private Invocation port(Object... more) {
    Object[] fixed = {
      "port",
      Demo.ITALIAN,
      "--from",
      "it",
      "--to",
      "es",
      "--out",
      out(),
      "--test",
      Demo.file("es-test.jsonl")
    };
    return sluport(Stream.concat(Arrays.stream(fixed), Arrays.stream(more)).toArray());
  }
}
