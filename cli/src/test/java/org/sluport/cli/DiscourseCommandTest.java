package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DiscourseCommandTest {
  private static final List<String> CLAUSES =
      List.of(
          "the printer stopped",
          "we called <b>Ann</b>",
          "the cable was loose",
          "nobody came",
          "the screen went dark",
          "she restarted it",
          "the disk was full");

  private Path folder;
  private Path corpus;
  private Path model;
  private String table;

  @BeforeAll
  void train(@TempDir Path shared) throws IOException {
    folder = shared;
    corpus = folder.resolve("corpus");
    Files.createDirectories(corpus.resolve("raw"));
    Files.createDirectories(corpus.resolve("gold"));
    for (int number = 0; number < 8; number++) {
      writeDocument(number);
    }
    Files.writeString(corpus.resolve("splits.md"), "## test\n* d6\n* d7\n");
    model = folder.resolve("model");
    table = sluport("discourse", "train", corpus, "--language", "en", "--out", model).output();
  }

  private void writeDocument(int number) throws IOException {
    Random random = new Random(number);
    StringBuilder text = new StringBuilder();
    StringBuilder pipes = new StringBuilder();
    for (int sentence = 0; sentence < 12; sentence++) {
      boolean cause = random.nextBoolean();
      String arg1 = append(text, "Today " + CLAUSES.get(random.nextInt(CLAUSES.size())), " ");
      String connective = append(text, cause ? "because" : "but", " ");
      String arg2 = append(text, CLAUSES.get(random.nextInt(CLAUSES.size())), ".\n\n");
      pipes.append(
          "Explicit|"
              + connective
              + "|||||||"
              + (cause ? "Contingency.Cause" : "Comparison.Contrast")
              + "||||||"
              + arg1
              + "||||||"
              + arg2
              + "||||||\n");
    }
    Files.writeString(corpus.resolve("raw/d" + number), text);
    Files.writeString(corpus.resolve("gold/d" + number), pipes);
  }

  private static String append(StringBuilder text, String words, String after) {
    String span = text.length() + ".." + (text.length() + words.length());
    text.append(words).append(after);
    return span;
  }

  @Test
  void trainsAndReportsWithTheTextEscaped() throws IOException {
    assertThat(table)
        .contains("test, end to end")
        .containsPattern("Connectives +default +100.00 +100.00 +100.00");
    assertThat(Files.readString(model.resolve("report.html")))
        .contains("<mark class=\"connective\">", "&lt;b&gt;")
        .doesNotContain("<b>Ann");
    assertThat(sluport("run", model.resolve("experiment.yaml"), "--out", model).err())
        .contains("default: train: reused");
  }

  @Test
  void parsesRawText() throws IOException {
    Path text =
        Files.writeString(
            folder.resolve("note.txt"), "Today nobody came because the disk was full.");
    JsonNode relation =
        new ObjectMapper().readTree(sluport("discourse", "parse", "--model", model, text).output());
    assertThat(
            Stream.of("/DocID", "/Type", "/Sense/0", "/Connective/TokenList/0", "/Arg1/RawText")
                .map(path -> relation.at(path).asText()))
        .containsExactly("note", "Explicit", "Contingency.Cause", "3", "Today nobody came");
    assertThat(sluport("discourse", "parse", "--model", model, "--given", "senses", text).failure())
        .contains("note has no gold senses");
  }

  @Test
  void scoresAlikeAgainstConvertedGoldAndInTheExperiment() throws IOException {
    Path found =
        Files.writeString(
            folder.resolve("found.jsonl"),
            sluport("discourse", "parse", "--model", model, corpus, "--partition", "test")
                .output());
    assertThat(model.resolve("relations/test.nothing.default.jsonl"))
        .hasSameTextualContentAs(found);
    Path gold = folder.resolve("conll");
    sluport("discourse", "convert", corpus, "--partition", "test", "--out", gold).output();
    JsonNode scored =
        new ObjectMapper()
            .readTree(
                sluport("discourse", "score", gold, found, gold.resolve("relations.json"), "--json")
                    .output());
    assertThat(scored.at("/systems/0/evaluation"))
        .isEqualTo(
            new ObjectMapper()
                .readTree(model.resolve("results.json").toFile())
                .at("/results/0/evaluation"));
    assertThat(scored.at("/systems/1/evaluation/scores/overall_f1/value").asDouble())
        .isEqualTo(100);
    assertThat(sluport("discourse", "score", corpus, found, found, "--partition", "test").output())
        .contains("p McNemar");
    assertThat(sluport("discourse", "convert", corpus, "--out", gold).failure())
        .contains("is not empty");
  }

  @Test
  void crossValidatesSystemsOneOfWhichPunctuates() throws IOException {
    Files.writeString(folder.resolve("written.en"), "We left, but she stayed.\n".repeat(20));
    Path config =
        Files.writeString(
            folder.resolve("folds.yaml"),
            """
        discourse:
          corpus: corpus
          language: en
          folds: 2
          given: positions
          text: written.en
          parser: {ranker: {epochs: 4}}
          systems: {plain: {}, restored: {punctuate: true}}
        """);
    assertThat(sluport("run", config, "--out", folder.resolve("folds")).output())
        .contains("cross-validation")
        .containsPattern("ALL +plain +72( +100.00){6}")
        .containsPattern("ALL +restored +72( +100.00){6}");
  }

  @Test
  void refusesToTestOnACopyOfATrainingDocument() throws IOException {
    Path copy = folder.resolve("copy");
    for (String part : List.of("raw", "gold")) {
      Files.copy(
          corpus.resolve(part + "/d0"),
          Files.createDirectories(copy.resolve(part)).resolve("other"));
    }

    assertThat(
            sluport(
                    "discourse",
                    "train",
                    corpus,
                    "--out",
                    folder.resolve("leak"),
                    "--set",
                    "discourse.tests.copy.corpus=" + copy)
                .failure())
        .contains("other, which is trained on as d0");
  }

  @Test
  void countsACorpus() {
    assertThat(sluport("discourse", "stats", corpus).output())
        .containsPattern("Explicit +24 +72 +96");
  }

  @Test
  void refusesInOneLineAndLeavesNothing() throws IOException {
    Path out = folder.resolve("refused");
    assertThat(
            sluport("discourse", "train", corpus, "--out", out, "--set", "discourse.tests.all={}")
                .failure())
        .contains("d0, which is trained on");
    assertThat(sluport("discourse", "train", corpus.resolve("raw"), "--out", out).failure())
        .contains("no annotated document");
    assertThat(
            sluport(
                    "discourse",
                    "train",
                    corpus,
                    "--out",
                    out,
                    "--set",
                    "discourse.systems.a.parser.recipy=dcu")
                .failure())
        .contains("recipe");
    assertThat(out).doesNotExist();
    assertThat(sluport("discourse", "parse", "--model", corpus, corpus).failure())
        .contains("holds no discourse model");
    Path far =
        Files.writeString(
            folder.resolve("far.jsonl"),
            "{\"DocID\": \"d6\", \"Type\": \"Implicit\", \"Arg1\": {\"TokenList\": [9999]}}");
    assertThat(sluport("discourse", "score", corpus, far).failure())
        .contains("far.jsonl:1", "outside its document");
  }
}
