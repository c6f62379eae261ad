package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotPortTest {
  private static final String NLU =
      """
      nlu:
      - intent: order
        examples: |
          - want [bread](food)
          - want [milk](food) now
          - bring [cheese](food)
      - intent: call
        examples: |
          - call [Rice](person)
          - call [Ann Milk](person) now
      - intent: call
        metadata: {language: es}
        examples: |
          - telefonea ya
      - lookup: food
        examples: |
          - rice
      - synonym: bread
        examples: |
          - loaf
      responses:
        utter_done:
        - text: bring {food} now
      """;

  private static final String DICTIONARY =
      "s/want/quiero/;s/bring/trae/;s/call/llama/;s/now/ahora/;s/bread/pan/;s/[Mm]ilk/leche/;"
          + "s/cheese/queso/;s/[Rr]ice/arroz/;s/loaf/hogaza/;s/food/comida/";

  @TempDir Path folder;

  @Test
  void aBotComesOutAsABotAndAModel() throws IOException {
    Path bot = Files.writeString(folder.resolve("nlu.yml"), NLU);
    Path out = folder.resolve("out");
    sluport(portByDictionary(bot, out).toArray()).output();
    assertThat(Files.readString(out.resolve("es/bot/nlu.yml")))
        .contains(
            "quiero [leche](food) ahora",
            "llama [Ann Milk](person) ahora",
            "trae [queso](food)",
            "- arroz",
            "- hogaza",
            "\"trae {food} ahora\"")
        .containsOnlyOnce("telefonea ya");
    assertThat(Files.readString(out.resolve("es/responses.csv")))
        .contains("utter_done,bring {food} now,trae {food} ahora");
    assertThat(Files.readString(out.resolve("es/corpus.jsonl"))).contains("telefonea ya");
    assertThat(Files.readString(out.resolve("es/review.csv"))).doesNotContain("telefonea ya");
    assertThat(
            Invocation.sluportWithInput("trae hogaza\n", "parse", "--model", out.resolve("es"))
                .output())
        .contains("\"value\":\"bread\"");
  }

  private static List<Object> portByDictionary(Path bot, Path out) {
    return List.of(
        "port",
        bot,
        "--from",
        "en",
        "--to",
        "es",
        "--out",
        out,
        "--strategy",
        "target",
        "--mt",
        "command",
        "--set",
        "translation.service.program=[sed, '" + DICTIONARY + "']");
  }

  @Test
  void aCorrectedReviewListAndLabelsOfAnyIdReachTheBot() throws IOException {
    Path bot = Files.writeString(folder.resolve("nlu.yml"), NLU);
    Path out = folder.resolve("out");
    List<Object> port = new ArrayList<>(portByDictionary(bot, out));
    sluport(port.toArray()).output();
    String review =
        Files.readString(out.resolve("es/review.csv"))
            .replace("trae [food : queso]", "trae algo")
            .replace("approved,fingerprint", "Approved,Fingerprint")
            .replace(',', ';')
            .replace("\n", "\r\n");
    port.addAll(List.of("--labels", Files.writeString(folder.resolve("review.csv"), review)));
    String responses =
        Files.readString(out.resolve("es/responses.csv"))
            .replace("trae {food} ahora", "ya llega {food}");
    port.addAll(List.of("--labels", Files.writeString(folder.resolve("responses.csv"), responses)));
    // Both files count from 1.
    for (String text : List.of("marca", "contacta")) {
      port.addAll(
          List.of(
              "--labels",
              Files.writeString(
                  folder.resolve(text + ".csv"), "text,intent\n" + text + ",call\n")));
    }
    sluport(port.toArray()).output();
    assertThat(Files.readAllLines(out.resolve("es/review.csv")))
        .anyMatch(row -> row.contains("Ann Milk") && !row.contains(",yes,"));
    assertThat(Files.readString(out.resolve("es/bot/nlu.yml")))
        .contains("- trae algo", "ya llega {food}", "- marca", "- contacta")
        .containsOnlyOnce("telefonea ya");
  }

  @Test
  void responsesAreRefusedAsLabelsOfACorpus() throws IOException {
    Path sheet =
        Files.writeString(
            folder.resolve("responses.csv"), "kind,place,source,translation\nresponse,a,hi,hola\n");
    assertThat(
            sluport(
                    "port",
                    Demo.ITALIAN,
                    "--from",
                    "it",
                    "--to",
                    "es",
                    "--strategy",
                    "target",
                    "--translations",
                    Demo.ITALIAN.resolveSibling("es.tsv"),
                    "--labels",
                    sheet,
                    "--out",
                    folder.resolve("out"))
                .failure())
        .contains("the source is no bot");
  }

  @Test
  void anyCorpusBecomesRasaAndIsReadBack() throws IOException {
    Path yaml = folder.resolve("nlu.yml");
    Path back = folder.resolve("back.jsonl");
    sluport("convert", Demo.ITALIAN, yaml).output();
    sluport("convert", yaml, back).output();
    assertThat(Files.readAllLines(back)).hasSameSizeAs(Files.readAllLines(Demo.ITALIAN));
    assertThat(
            sluport("convert", Demo.ITALIAN, folder.resolve("x.json"), "--format", "alexa")
                .failure())
        .contains("only a bot of that platform");
  }
}
