package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the source corpus to a translator or a reviewer, and back into a port. */
class TranslatorsRoundTripTest {
  @TempDir private Path folder;

  private Invocation select(Path source, String sheet, int budget, Object... more) {
    Object[] fixed = {
      "select",
      source,
      "--from",
      "it",
      "--to",
      "es",
      "--budget",
      budget,
      "--out",
      folder.resolve(sheet)
    };
    return sluport(Stream.concat(Stream.of(fixed), Stream.of(more)).toArray());
  }

  private Path port(String name, Path translations, Object... more) {
    Path out = folder.resolve(name);
    sluport(
            Demo.port(
                Demo.ITALIAN,
                translations,
                out,
                Stream.concat(Stream.of("--strategy", "target"), Stream.of(more)).toArray()))
        .output();
    return out;
  }

  private static Map<String, String> spanish() throws IOException {
    return Files.readAllLines(Demo.file("es.tsv")).stream()
        .map(row -> row.split("\t", -1))
        .collect(Collectors.toMap(cells -> cells[0], cells -> cells[1]));
  }

  @Test
  void aSheetFilledInASpreadsheetOrATranslationToolGivesTheSamePort() throws IOException {
    Map<String, String> spanish = spanish();
    assertThat(select(Demo.ITALIAN, "es.tsv", 80).err()).contains("80 of ", " words to translate");
    select(Demo.ITALIAN, "es.xlf", 80).output();
    Path table = folder.resolve("es.tsv");
    Path xliff = folder.resolve("es.xlf");
    Files.writeString(
        table,
        Pattern.compile("(?m)^([^\t\n]+)(\t[^\t\n]+\t)\t")
            .matcher(Files.readString(table))
            .replaceAll(row -> "$1$2" + spanish.get(row.group(1)) + "\t")
            .replace("\n", "\r\n"));
    Files.writeString(
        xliff,
        Pattern.compile("(?s)resname=\"([^\"]+)\">.*?</source>")
            .matcher(Files.readString(xliff))
            .replaceAll(unit -> "$0<target>" + spanish.get(unit.group(1)) + "</target>"));

    assertThat(port("table", table).resolve("es/corpus.jsonl"))
        .hasSameBinaryContentAs(port("xliff", xliff).resolve("es/corpus.jsonl"))
        .content(UTF_8)
        .hasLineCount(80);
    assertThat(select(Demo.ITALIAN, "es.xlf", 5).failure())
        .contains("may hold a translator's work");
    select(Demo.ITALIAN, "more.csv", 1000, "--translations", xliff).output();
    assertThat(
            Files.readAllLines(folder.resolve("more.csv")).stream()
                .skip(1)
                .map(row -> row.split(",", -1)[0]))
        .isNotEmpty()
        .doesNotContainAnyElementsOf(
            Files.readAllLines(table).stream().map(row -> row.split("\t", -1)[0]).toList());
  }

  @Test
  void selectionCoversEachIntentBeforeItRepeatsOneAndKeepsFormulasText() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("it.tsv"),
            "id\ttext\tintent\n1\tapri la porta\topen\n2\tApri la porta\topen\n3\tapri la porta ora\topen\n4\t=somma due numeri\tadd\n5\t=somma due numeri\tadd\n");

    select(source, "es.csv", 2).output();

    assertThat(Files.readAllLines(folder.resolve("es.csv")))
        .containsExactlyInAnyOrder(
            "\uFEFFid,source,translation,intent",
            "1,apri la porta,,open",
            "4,'=somma due numeri,,add");
  }

  @Test
  void selectionPassesOverNoIntentForBeingShort() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("it.tsv"),
            """
            text\tintent
            apri la porta grande\topen
            apri la finestra grande\topen
            apri la porta e la finestra\topen
            sì\taffirm
            """);

    select(source, "es.csv", 2).output();

    assertThat(Files.readAllLines(folder.resolve("es.csv"))).hasSize(3).contains("4,sì,,affirm");
  }

  @Test
  void correctedRowsOverrideTheProjectionAndSurviveInTheNextList() throws IOException {
    Path out = port("out", Demo.file("es.tsv"));
    Path review = out.resolve("es/review.csv");
    List<String> rows = new ArrayList<>(Files.readAllLines(review));
    assertThat(rows.stream().skip(1).map(row -> Integer.parseInt(row.split(",", -1)[1])).toList())
        .isSorted();
    String row =
        rows.stream()
            .filter(each -> each.contains("[Hardware.type : impresora]"))
            .findFirst()
            .orElseThrow();
    rows.set(
        rows.indexOf(row),
        row.replace("[Hardware.type : impresora]", "[Hardware.type : cacharro láser]"));
    Files.write(review, rows);

    for (int run = 0; run < 2; run++) {
      Invocation port = sluport(Demo.port(out, "--strategy", "target", "--labels", review));

      assertThat(port.err()).contains("1 of 300 utterances are taken as labels");
      assertThat(Files.readAllLines(review))
          .hasSize(301)
          .last()
          .asString()
          .contains("cacharro láser", ",yes,");
      assertThat(
              sluportWithInput("la cacharro láser no funciona", "parse", "--model", out).output())
          .contains("\"start\":3,\"end\":17,\"value\":\"printer\"");
    }
  }

  @Test
  void labelsAreNeverTheTest() throws IOException {
    List<String> gold =
        Files.readAllLines(Demo.file("es-test.jsonl")).stream()
            .map(line -> line.replace("\"partition\": \"test\", ", ""))
            .toList();
    Path test = Files.write(folder.resolve("gold.jsonl"), gold);
    Path some = Files.write(folder.resolve("some.jsonl"), gold.subList(0, 20));
    Path out = folder.resolve("out");

    Invocation partly =
        sluport(Demo.port(out, "--strategy", "target", "--test", test, "--labels", some));
    Invocation wholly =
        sluport(Demo.port(out, "--strategy", "target", "--test", test, "--labels", test));

    assertThat(partly.output()).containsPattern("test +gold +\\w+ +40 ");
    assertThat(partly.err()).contains("left out of the test (20)");
    assertThat(wholly.failure()).contains("the model is trained on all of these");
  }

  @Test
  void labelsWithIdsOfTheirOwnAreAddedAndThoseOfTheTestPartLeftOut() throws IOException {
    Path labels =
        Files.writeString(
            folder.resolve("more.csv"),
            "annot_utt,intent,partition\nqué tal majos,greet,\nnos piramos,goodbye,test\nvale,agree,\n");
    Invocation port =
        sluport(Demo.port(folder.resolve("out"), "--strategy", "target", "--labels", labels));

    assertThat(folder.resolve("out/es/corpus.jsonl"))
        .content(UTF_8)
        .hasLineCount(302)
        .contains("qué tal majos")
        .doesNotContain("piramos");
    assertThat(port.err()).contains("test part, left out (1)", "check their spelling (1): agree");
  }
}
