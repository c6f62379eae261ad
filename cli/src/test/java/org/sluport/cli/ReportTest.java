package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

class ReportTest {
  private static final String MARKUP =
      "<img src=x onerror=alert(1)></svg><script>alert(2)</script>";

  @TempDir private Path folder;

  private static String report(Path out) throws IOException {
    return Files.readString(out.resolve("report.html"));
  }

  @Test
  void showsMarkupAsTextAndFitsAPhone() throws IOException {
    String odd =
        "{\"id\":\"odd\",\"partition\":\"test\",\"text\":\"la impresora "
            + MARKUP
            + " "
            + "w".repeat(120)
            + "\",\"intent\":\"=<b>odd</b>\",\"entities\":[{\"entity\":\"=<i>x</i>\",\"start\":0,\"end\":2}]}\n";
    Path test =
        Files.writeString(
            folder.resolve("test.jsonl"), Files.readString(Demo.file("es-test.jsonl")) + odd);
    Path out = folder.resolve("out");
    String table =
        sluport(Demo.port(out, "--test", test, "--set", "rerank.joint.kind=ngram")).output();

    assertThat(Files.readString(out.resolve("tables/es-concepts.csv")))
        .contains("\n'=<i>x</i>,1,1,0,");
    assertThat(Files.readString(out.resolve("tables/es-intents.csv"))).contains("\n'=<b>odd</b>,");
    assertThat(out.resolve("tables/results.tex")).isNotEmptyFile();
    try (Browser browser = Browser.open()) {
      browser
          .driver()
          .executeCdpCommand(
              "Emulation.setDeviceMetricsOverride",
              Map.of("width", 390, "height", 844, "deviceScaleFactor", 1, "mobile", false));
      browser.driver().get(out.resolve("report.html").toUri().toString());
      browser
          .driver()
          .executeScript("document.querySelectorAll('details').forEach(d => d.open = true)");

      assertThat(browser.findAll("h2"))
          .extracting(WebElement::getText)
          .containsExactly(
              "Verdict",
              "Systems",
              "Re-ranking",
              "Confidence",
              "Concepts",
              "Intents",
              "Worst examples",
              "Unknown words",
              "Step times",
              "Provenance");
      assertThat(browser.find("#verdict").getText()).contains("61 test utterances", "rough guide");
      assertThat(table).contains(browser.find("#verdict p.plain").getText());
      assertThat(browser.find("#worst-examples").getText()).contains(MARKUP, "=<b>odd</b>");
      assertThat(browser.findAll("script, img, i, link, [src]")).isEmpty();
      assertThat(browser.findAll(".reliability circle")).isNotEmpty();
      assertThat(browser.findAll(".alignment line")).isNotEmpty();
      assertThat(
              browser
                  .driver()
                  .executeScript(
                      "const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
          .isEqualTo(0L);
    }
  }

  @Test
  void saysWhenNothingWasJudged() throws IOException {
    Path corpus =
        Files.writeString(
            folder.resolve("bot.tsv"), "text\tintent\nhello there\tgreet\nbye now\tleave\n");
    Path out = folder.resolve("out");
    sluport("train", corpus, "--language", "en", "--out", out, "--set", "dev_share=0").output();

    assertThat(report(out))
        .contains("en has no figures", "Provenance")
        .doesNotContain("<h2>Systems", "NaN");
  }

  @Test
  void aModelOfOneLanguageShowsNoTranslation() throws IOException {
    sluport("train", Demo.ITALIAN, "--language", "it", "--out", folder).output();

    assertThat(report(folder))
        .contains("<h1>Italian</h1>", "Exact match")
        .doesNotContain("BLEU", "Word alignment", "Unknown words");
  }

  @Test
  void aTranslatorShowsItsWorstTranslations() throws IOException {
    StringBuilder pairs = new StringBuilder();
    Map<String, String> spanish = new HashMap<>();
    Files.readAllLines(Demo.file("es.tsv"))
        .forEach(row -> spanish.put(row.split("\t", 2)[0], row.split("\t", 2)[1]));
    Pattern fields = Pattern.compile("\"id\": ?\"(.*?)\".*?\"text\": ?\"(.*?)\"");
    fields
        .matcher(Files.readString(Demo.ITALIAN))
        .results()
        .forEach(line -> pairs.append(line.group(2) + "\t" + spanish.get(line.group(1)) + "\n"));
    Path bitext = Files.writeString(folder.resolve("pairs.tsv"), pairs);
    Path out = folder.resolve("out");
    sluport("train-smt", bitext, "--from", "it", "--to", "es", "--out", out).output();

    assertThat(report(out))
        .contains("Italian ↔ Spanish", "BLEU to it", "The lowest chrF", "Word alignment")
        .doesNotContain("Exact match", "<h2>Concepts");
  }
}
