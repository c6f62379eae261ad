package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RerankCommandTest {
  private static final String LISTS =
      """
      0 ||| la stampa ante no funzione ||| LM0= -30 Words= 5 TM= -1 -2 ||| -13
      0 ||| la stampante non funziona ||| LM0= -31 Words= 4 TM= -1 -2 ||| -14.5
      2 ||| zzz qqq ||| LM0= -50 Words= 2 TM= -4 -1 ||| -28
      """;

  @TempDir private Path folder;

  private Invocation rerank(String lists, Object... more) throws IOException {
    Object[] fixed = {
      "rerank",
      Files.writeString(folder.resolve("nbest"), lists),
      "--corpus",
      Demo.ITALIAN,
      "--language",
      "it",
      "--joint",
      "ngram"
    };
    return sluport(Stream.concat(Arrays.stream(fixed), Arrays.stream(more)).toArray());
  }

  @Test
  void givesAParseForEachListEvenIfEmptyOrUnknown() throws IOException {
    List<String> parses = rerank(LISTS, "--lm-weight", "LM0=0.5").output().lines().toList();

    assertThat(parses).hasSize(3);
    assertThat(parses.get(0)).contains("\"text\":\"la stampante non funziona\"", "Hardware.type");
    assertThat(parses.get(1)).contains("\"intent\":null");
    assertThat(parses.get(2)).contains("\"text\":\"zzz qqq\"", "\"name\":");
  }

  @Test
  void ranksByTheJointModelAloneWhereThereAreNoScores() throws IOException {
    Invocation run = rerank("0 ||| la stampa ante no funzione\r\n0 ||| la stampante non funziona");

    assertThat(run.output()).contains("la stampante non funziona");
    assertThat(run.err()).contains("ranks alone");
  }

  @Test
  void reportsFirstRerankedAndOracleErrorRates() throws IOException {
    Path gold =
        Files.writeString(
            folder.resolve("gold.jsonl"),
            "{\"text\":\"la impresora\",\"intent\":\"report_problem\",\"entities\":[{\"entity\":\"Hardware.type\",\"start\":3,\"end\":12}]}\n");

    String table =
        rerank(
                "0 ||| zzz qqq www xxx yyy\n0 ||| ho bisogno di aiuto con la stampante\n",
                "--gold",
                gold)
            .output();

    assertThat(table)
        .containsPattern("Re-ranked +0\\.0")
        .containsPattern("Oracle +0\\.0")
        .contains("1-best", "p = ");
    assertThat(rerank(LISTS, "--gold", gold).failure())
        .contains("has 1 utterances, but there are more lists");
  }

  @Test
  void namesTheLineOfBadInput() throws IOException {
    assertThat(rerank("").failure()).contains("is empty");
    assertThat(rerank("0 ||| a ||| lm= -inf ||| 1").failure())
        .contains("nbest:1", "not a finite number");
    assertThat(rerank("0 ||| a ||| lm= 1 ||| NaN").failure())
        .contains("nbest:1", "not a finite number");
    assertThat(rerank("1 ||| a\n0 ||| b").failure()).contains("nbest:2", "in order");
    assertThat(rerank("just words").failure()).contains("not an n-best line");
    assertThat(rerank(LISTS, "--lm-weight", "lm=1").failure()).contains("no feature named 'lm'");
  }

  @Test
  void aPortSaysWhatItChoseAndLendsItsModels() throws IOException {
    Path out = folder.resolve("out");
    String table = sluport(Demo.port(out, "--set", "rerank.method=thesis")).output();
    String lists =
        Invocation.sluportWithInput(
                "la impresora no funciona\n", "translate", "--model", out, "--nbest", 30)
            .output();

    assertThat(table)
        .contains("Re-ranking takes the CER of source", "* fused is the model of es: it ");
    assertThat(Files.readString(out.resolve("results.json")))
        .contains("\"oracle\"", "\"reranking\"", "\"bins\"", "\"reasons\"");
    assertThat(
            sluport("rerank", Files.writeString(folder.resolve("own"), lists), "--model", out)
                .output())
        .contains("stampante", "report_problem");
    assertThat(
            sluport("rerank", folder.resolve("own"), "--model", out.resolve("es/target")).failure())
        .contains("holds no joint model");
  }
}
