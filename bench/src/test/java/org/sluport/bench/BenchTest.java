package org.sluport.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BenchTest {
  @TempDir Path data;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void scoresOurAlignerAndNamesThePeersThatItSkipped() throws IOException {
    write("bitext/en-it/names.en", "Anna, Roma\nMarco\n");
    write("bitext/en-it/names.it", "Anna, Roma\nMarco\n");
    // One of the three gold links is wrong, so two are found: 1 - 2 * 2 / (2 + 3).
    write("alignment/en-it.test.tsv", "Marco Roma\tMarco Roma\t0-0 0-1 1-1\n");

    assertThat(bench("align", "--data", data.toString())).as(err.toString()).isZero();

    assertThat(out.toString())
        .contains("3 pairs")
        .containsPattern("align +sluport .* 20\\.00 +1\\.00")
        .contains("Skipped, not on PATH: eflomal-align, fast_align");
  }

  @Test
  void scoresOurTaggerOnTheTestPart() throws IOException {
    String row =
        "{\"id\": \"%d\", \"partition\": \"%s\", \"intent\": \"go\", \"utt\": \"vai a roma\", \"annot_utt\": \"vai a [%s : roma]\"}%n";
    write(
        "massive/it-IT.jsonl",
        String.format(
            Locale.ROOT, row.repeat(3), 1, "train", "city", 2, "test", "city", 3, "test", "team"));

    assertThat(bench("tag", "--data", data.toString(), "--copies", "2"))
        .as(err.toString())
        .isZero();

    assertThat(out.toString())
        .containsPattern("tag +sluport .* 50\\.00 +1\\.00")
        .contains("Skipped, not on PATH: crfsuite");
  }

  @Test
  void loadsOurServerAndCountsTheRequestsThatItRefuses() throws IOException {
    String row = "{\"partition\": \"%s\", \"intent\": \"go\", \"text\": \"%s\"}%n";
    write(
        "massive/es-ES.jsonl",
        String.format(
            Locale.ROOT,
            row.repeat(3),
            "train",
            "ve a roma",
            "test",
            "adiós",
            "test",
            "a".repeat(5001)));

    assertThat(
            bench(
                "serve",
                "--data",
                data.toString(),
                "--requests",
                "100",
                "--warm-up",
                "10",
                "--connections",
                "2"))
        .as(err.toString())
        .isZero();
    assertThat(out.toString()).contains("Requests/s", "serve: 100 requests, 50 errors; p50");
  }

  @Test
  void scoresOurLanguageModelOnHeldOutLines() throws IOException {
    write("text/it/short.it", "vai a roma\n".repeat(100));
    write("bitext/en-it/short.it", "vai <s>\n\nvai a casa\nvai a letto\n");

    assertThat(bench("lm", "--data", data.toString(), "--words", "300"))
        .as(err.toString())
        .isZero();

    assertThat(out.toString())
        .contains("300 words")
        .containsPattern("estimate +sluport .* 1\\.0[1-9] +1\\.00")
        .contains("Skipped, not on PATH: lmplz");
  }

  @Test
  void countsThePhrasePairsOfOurTable() throws IOException {
    // 10 pairs of one word each.
    String words = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n";
    write("bitext/es-it/names.es", words);
    write("bitext/es-it/names.it", words);

    assertThat(bench("phrases", "--data", data.toString())).as(err.toString()).isZero();

    assertThat(out.toString())
        .containsPattern("phrases +sluport .* 0\\.01 +1\\.00")
        .contains("Skipped, not on PATH: extract-lex, extract, score");
  }

  @Test
  void decodesWithOurDecoderAndWithJoshua() throws IOException {
    String row =
        "{\"id\": \"%1$s\", \"partition\": \"%1$s\", \"intent\": \"go\", \"utt\": \"%2$s\", \"annot_utt\": \"%2$s\"}%n";
    for (String partition : List.of("train", "dev", "test")) {
      append("massive/es-ES.jsonl", String.format(Locale.ROOT, row, partition, "ve a roma pronto"));
      append(
          "massive/it-IT.jsonl", String.format(Locale.ROOT, row, partition, "vai a roma presto"));
    }

    assertThat(bench("decode", "--data", data.toString())).as(err.toString()).isZero();

    assertThat(out.toString())
        .containsPattern("decode +sluport .* 100\\.00")
        .containsPattern("decode +Joshua.* 100\\.00")
        .contains("20 utterances", "Skipped, not on PATH: moses2, CreateProbingPT");
  }

  @Test
  void trainsOnSyntheticDataOfEachSize() {
    assertThat(bench("scale", "--data", data.toString(), "--pairs", "50,100", "--intents", "2"))
        .as(err.toString())
        .isZero();

    assertThat(out.toString())
        .containsPattern("train-smt +100 pairs")
        .containsPattern("port +2 intents, 1 concept types");
  }

  @Test
  void triesEveryBenchmarkWhenNoneIsNamedAndSaysWhatDataIsMissing() {
    assertThat(bench("--data", data.toString())).isOne();
    assertThat(err.toString()).contains("bench align: ", "en-it: is missing");
  }

  @Test
  void givesRatiosToTheFirstRowOfTheSameWork() {
    Comparison comparison = new Comparison("Title", "F1");
    comparison.add("train", "sluport", new Timing(2, 4, 99.6), 70);
    comparison.add("tag", "sluport", new Timing(1, Double.NaN, Double.NaN), 70);
    comparison.add("train", "peer", new Timing(5, 6, 30.2), 60);
    assertThat(comparison.render().replaceAll(" +", " "))
        .contains("tag sluport 1.00 - - 70.00 1.00 -", "train peer 5.00 6.00 30 60.00 2.50 1.50");
  }

  @Test
  void findsOnlyExecutablePeers() throws IOException {
    write("bin/notes", "");
    assertThat(write("bin/peer", "").toFile().setExecutable(true)).isTrue();
    Peers peers = Peers.onPath(data.resolve("bin").toString());
    assertThat(peers.find("peer")).contains(data.resolve("bin/peer"));
    assertThat(peers.find("notes")).isEmpty();
  }

  private int bench(String... arguments) {
    CommandLine command = Bench.commandLine(new Peers(List.of()));
    return command.setOut(new PrintWriter(out)).setErr(new PrintWriter(err)).execute(arguments);
  }

  private void append(String name, String text) throws IOException {
    Path file = data.resolve(name);
    write(name, (Files.exists(file) ? Files.readString(file) : "") + text);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(data.resolve(name).getParent());
    return Files.writeString(data.resolve(name), text);
  }
}
