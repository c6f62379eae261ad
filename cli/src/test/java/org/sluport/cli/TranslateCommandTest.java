package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TranslateCommandTest {
  private static final int SLOT_F1 = 2;

  private Path shared;
  private String table;

  @TempDir Path folder;

  @BeforeAll
  void port(@TempDir Path out) {
    shared = out;
    table =
        sluport(Demo.port(shared, "--strategy", "source", "--test", Demo.file("es-test.jsonl")))
            .output();
  }

  @Test
  void testOnSourceFindsConceptsOnTheUsersWords() {
    assertThat(Demo.figure(table, "es test gold", SLOT_F1)).isGreaterThan(75);
    assertThat(table).contains("BLEU to it", "BLEU from it");
    assertThat(sluportWithInput("La IMPRESORA no funciona", "parse", "--model", shared).output())
        .contains(
            "\"start\":3,\"end\":12,\"value\":\"printer\"",
            "\"source_value\":\"printer\"",
            "stampante");
  }

  @Test
  void translatesBothWaysAndKeepsEachLineInItsPlace() {
    String input =
        "la impresora\n\n((( Zxq|Kw ||| &amp; <unk> </s>\n" + "la impresora ".repeat(500);

    List<String> lines =
        sluportWithInput(input, "translate", "--model", shared).output().lines().toList();

    assertThat(lines).hasSize(4);
    assertThat(lines.subList(0, 2)).containsExactly("La stampante", "");
    assertThat(lines.get(2).replace(" ", "")).contains("Zxq", "Kw", "|||", "amp", "unk");
    assertThat(lines.get(3).split("stampante", -1)).hasSize(501);
    assertThat(
            sluportWithInput("la stampante", "translate", "--model", shared, "--reverse").output())
        .isEqualTo("La impresora\n");
  }

  @Test
  void numbersLongListsAcrossBatches() {
    String lists =
        sluportWithInput(
                "la\n".repeat(3), "translate", "--model", shared, "--nbest", 5000, "--threads", 1)
            .output();

    assertThat(lists.lines().map(line -> line.charAt(0)).distinct()).containsExactly('0', '1', '2');
  }

  @Test
  void listsDistinctTranslationsWithTheirScores() {
    List<String[]> rows =
        sluportWithInput(
                "\nla impresora no funciona |||", "translate", "--model", shared, "--nbest", 5)
            .output()
            .lines()
            .map(line -> line.split(" \\|\\|\\| ", -1))
            .toList();

    assertThat(rows)
        .allMatch(row -> row.length == 5)
        .extracting(row -> row[0])
        .containsExactly("0", "1", "1", "1", "1", "1");
    assertThat(rows).extracting(row -> row[1]).doesNotHaveDuplicates();
    assertThat(rows.subList(1, 6)).extracting(row -> -Double.parseDouble(row[3])).isSorted();
    assertThat(rows.get(1)[2]).contains("lm= -");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{strategy: source, translation: {tune: cer}}",
        "{strategy: source, translation: {engine: joshua}}",
        "{projection: {method: indirect}}",
        "{projection: {method: direct}}",
        "{projection: {method: tagged}, translation: {phrases: concepts}}"
      })
  void everyKindOfSystemLearnsTheDemo(String system) {
    String figures =
        sluport(
                Demo.port(
                    folder,
                    "--strategy",
                    "target",
                    "--set",
                    "systems.it=" + system,
                    "--set",
                    "columns=[source.cer_sorted]"))
            .output();

    assertThat(Demo.figure(figures, "es dev", 0)).isLessThan(40);
  }

  @Test
  void exportsTablesThatItReadsBack() {
    Path moses = folder.resolve("moses");
    sluport("export", "--model", shared, "--out", moses).output();

    Invocation translation =
        sluportWithInput(
            "la impresora",
            "translate",
            "--phrase-table",
            moses.resolve("phrase-table.gz"),
            "--reordering-table",
            moses.resolve("reordering-table.gz"),
            "--lm",
            moses.resolve("lm.arpa.gz"),
            "--from",
            "es",
            "--to",
            "it",
            "--weight",
            "lm=0.6");

    assertThat(translation.output()).isEqualToIgnoringCase("la stampante\n");
    assertThat(sluport("export", "--model", shared, "--out", moses).failure())
        .contains("holds files");
  }

  @Test
  void portsWithAJoshuaPack() {
    Path pack = folder.resolve("pack");
    sluport("export", "--model", shared, "--format", "joshua", "--out", pack).output();
    Path out = folder.resolve("out");

    sluport(
            Demo.port(
                out,
                "--strategy",
                "source",
                "--set",
                "translation={engine: joshua, pack: '" + pack + "'}"))
        .output();

    assertThat(sluportWithInput("la impresora", "translate", "--model", out).output())
        .isEqualToIgnoringCase("la stampante\n");
    assertThat(sluport("export", "--model", out, "--out", folder.resolve("x")).failure())
        .contains("nothing to export");
  }

  @Test
  void trainsFromBitextAlone() throws IOException {
    Files.write(
        folder.resolve("demo.it"),
        Files.readAllLines(Demo.ITALIAN).stream().map(line -> line.split("\"", -1)[11]).toList());
    Files.writeString(
        folder.resolve("demo.es"),
        Files.readString(Demo.file("es.tsv")).replaceAll("(?m)^.*\t", ""));
    Path out = folder.resolve("out");

    String figures =
        sluport("train-smt", folder.resolve("demo"), "--from", "it", "--to", "es", "--out", out)
            .output();

    assertThat(Demo.figure(figures, "es dev gold default 30", 1)).isGreaterThan(15);
    assertThat(sluportWithInput("la stampante", "translate", "--model", out).output())
        .isEqualTo("La impresora\n");
    // What is published is the system that was tuned, with no model of dev beside it.
    assertThat(sluportWithInput("la stampante", "translate", "--model", out, "--nbest", 2).output())
        .contains(" lm= ")
        .doesNotContain("general_lm");
    assertThat(sluport("parse", "--model", out).failure()).contains("holds no model");
  }
}
