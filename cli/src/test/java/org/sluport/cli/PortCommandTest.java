package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortCommandTest {
  private static final int SLOT_F1 = 2;

  @TempDir Path folder;

  @Test
  void portsTheDemoAndParsesWithValuesAndCodePointOffsets() {
    Path out = folder.resolve("out");

    String table = sluport(Demo.port(out, "--test", Demo.file("es-test.jsonl"))).output();
    List<String> parses =
        sluportWithInput("🎵 la impresora no funciona\n\nhola", "parse", "--model", out)
            .output()
            .lines()
            .toList();

    assertThat(Demo.figure(table, "es dev transferred fused* 50", SLOT_F1)).isGreaterThan(80);
    assertThat(Demo.figure(table, "es test gold fused* 60", SLOT_F1)).isGreaterThan(80);
    assertThat(out.resolve("es/corpus.jsonl")).content(UTF_8).hasLineCount(300);
    assertThat(out.resolve("results.json"))
        .content(UTF_8)
        .contains("\"references\" : \"transferred\"");
    // The source's "computer" states no value, yet is one.
    assertThat(sluportWithInput("el ordenador no funciona", "parse", "--model", out).output())
        .contains("\"value\":\"computer\"");
    assertThat(parses).hasSize(3);
    assertThat(parses.get(0))
        .contains("\"name\":\"report_problem\"")
        .contains("\"entity\":\"Hardware.type\",\"start\":5,\"end\":14,\"value\":\"printer\"");
    assertThat(parses.get(1)).isEqualTo("{\"text\":\"\",\"intent\":null,\"entities\":[]}");
    assertThat(parses.get(2)).contains("greet");
  }

  @Test
  void predictsTheSameOnOneThreadOrTwoAndWithOrWithoutATestSet() throws IOException {
    sluport(Demo.port(folder.resolve("one"), "--threads", 1)).output();
    sluport(Demo.port(folder.resolve("two"), "--threads", 2, "--test", Demo.file("es-test.jsonl")))
        .output();
    sluport(Demo.port(folder.resolve("other"), "--set", "seed=2")).output();

    assertThat(Demo.parses(folder.resolve("one")))
        .isEqualTo(Demo.parses(folder.resolve("two")))
        .isNotEqualTo(Demo.parses(folder.resolve("other")));
  }

  @Test
  void itsExperimentFileRunsAgainFromTheCacheAndRedoesOnlyWhatChanged() {
    Path out = folder.resolve("out");
    Invocation first = sluport(Demo.port(out));

    Invocation again = sluport("run", out.resolve("experiment.yaml"), "--out", out);
    Invocation changed = sluport(Demo.port(out, "--set", "model.features=thesis"));

    assertThat(again.output()).isEqualTo(first.output());
    assertThat(again.err())
        .contains("es: train es model: reused")
        .doesNotContainPattern("\\d s\\n");
    assertThat(changed.err())
        .contains("es: project: reused")
        .doesNotContain("es: train es model: reused");
  }

  @Test
  void devTranslationsNeverTrainTheModelThatDevJudges() throws IOException {
    List<String> devIds =
        Files.readAllLines(Demo.ITALIAN).stream()
            .filter(line -> line.contains("\"dev\""))
            .map(line -> line.split("\"", -1)[3])
            .toList();
    Path altered = folder.resolve("altered.tsv");
    Files.write(
        altered,
        Files.readAllLines(Demo.file("es.tsv")).stream()
            .map(row -> devIds.contains(row.split("\t", -1)[0]) ? row + " la impresora" : row)
            .toList());
    Object[] untuned = {
      "--set",
      "translation.tune=none",
      "--set",
      "fusion.tune=false",
      "--set",
      "rerank.method=thesis"
    };
    Object[] noRefit =
        Stream.concat(Stream.of(untuned), Stream.of("--set", "refit=false")).toArray();

    String refitted = sluport(Demo.port(folder.resolve("refitted"), untuned)).output();
    String plain = sluport(Demo.port(folder.resolve("plain"), noRefit)).output();
    sluport(Demo.port(Demo.ITALIAN, altered, folder.resolve("altered"), noRefit)).output();

    assertThat(refitted).isEqualTo(plain);
    assertThat(Demo.parses(folder.resolve("plain")))
        .isEqualTo(Demo.parses(folder.resolve("altered")))
        .isNotEqualTo(Demo.parses(folder.resolve("refitted")));
  }

  @Test
  void portsATinyBotWithOneIntentAndNoConceptsAndSaysHowLittleItRestsOn() throws IOException {
    List<Integer> ids = IntStream.rangeClosed(1, 30).boxed().toList();
    Path bot =
        Files.write(
            folder.resolve("bot.tsv"),
            Stream.concat(
                    Stream.of("id\ttext\tintent"),
                    ids.stream().map(id -> id + "\tciao " + id + "\thello"))
                .toList());
    Path translations =
        Files.write(
            folder.resolve("es.tsv"),
            ids.stream()
                .map(id -> id + "\t" + (id == 7 ? "hola ".repeat(40) : "hola " + id))
                .toList());

    Invocation port = sluport(Demo.port(bot, translations, folder.resolve("out"), new Object[0]));

    assertThat(port.output())
        .containsPattern("fused\\* +3 +100.0 +100.0 ")
        .contains("only a rough guide");
    assertThat(port.err()).contains("lopsided", "(1): 7");
  }

  @Test
  void keepsAnotherLanguageAndAnEditedResult() throws IOException {
    Path out = folder.resolve("out");
    sluport(Demo.port(out)).output();
    Files.writeString(out.resolve("es/corpus.jsonl"), "my corrections");

    sluport(
            "port",
            Demo.ITALIAN,
            "--from",
            "it",
            "--to",
            "tr",
            "--translations",
            Demo.file("tr.tsv"),
            "--out",
            out)
        .output();
    assertThat(out.resolve("es/model.sluport")).exists();
    sluport(Demo.port(out)).output();

    try (Stream<Path> files = Files.list(out.resolve("es"))) {
      assertThat(files.filter(file -> file.toString().contains("edited-")).toList())
          .singleElement()
          .satisfies(file -> assertThat(file).hasContent("my corrections"));
    }
  }

  @Test
  void namesTheSettingForOneFilesEncoding() throws IOException {
    Charset windows = Charset.forName("windows-1252");
    Path translations =
        Files.writeString(folder.resolve("es.tsv"), Files.readString(Demo.file("es.tsv")), windows);
    Object[] remedy = {"--set", "targets.es.encoding=windows-1252"};

    assertThat(
            sluport(Demo.port(Demo.ITALIAN, translations, folder.resolve("a"), new Object[0]))
                .failure())
        .contains("es.tsv:2:", "--set targets.es.encoding=");
    assertThat(sluport(Demo.port(Demo.ITALIAN, translations, folder.resolve("a"), remedy)).output())
        .isEqualTo(sluport(Demo.port(folder.resolve("b"))).output());
  }

  @Test
  void neverWritesIntoAForeignFolder() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

    assertThat(sluport(Demo.port(folder)).failure()).contains("sluport did not write");
    assertThat(folder.toFile().listFiles()).containsExactly(notes.toFile());
  }

  @Test
  void aKilledRunLeavesEarlierResultsWholeAndResumes() throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    sluport(Demo.port(out)).output();
    String earlier = Demo.parses(out) + Files.readString(out.resolve("results.json"));
    // So many epochs that the kill lands while the model is in training.
    Process slow =
        Invocation.start(
            Demo.port(out, "--set", "seed=2", "--set", "model.concepts.sgd.epochs=1000"));

    try (BufferedReader messages = slow.errorReader(UTF_8)) {
      assertThat(messages.lines().anyMatch(line -> line.contains("es: project:"))).isTrue();
      slow.destroyForcibly().waitFor();
    }

    assertThat(Demo.parses(out) + Files.readString(out.resolve("results.json"))).isEqualTo(earlier);
    Invocation resumed = sluport(Demo.port(out, "--set", "seed=2"));
    assertThat(resumed.err()).contains("es: align: reused", "es: project: reused");
    assertThat(resumed.output())
        .isEqualTo(sluport(Demo.port(folder.resolve("fresh"), "--set", "seed=2")).output());
  }
}
