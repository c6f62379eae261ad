package org.sluport.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AlignCommandTest {
  private static final List<String> NOUNS =
      List.of("cat gatto", "wine vino", "book libro", "dog cane");
  private static final List<String> ADJECTIVES =
      List.of("red rosso", "old vecchio", "big grande", "new nuovo");
  private static final List<String> DETERMINERS =
      List.of("the il", "a un", "this questo", "every ogni");
  private static final String SWAPPED = "0-0 1-2 2-1\n";

  @TempDir Path folder;

  private Path source;
  private Path target;

  /** Sixteen pairs such as "the red cat" and "il gatto rosso". */
  @BeforeEach
  void writeBitext() throws IOException {
    StringBuilder english = new StringBuilder();
    StringBuilder italian = new StringBuilder();
    for (int pair = 0; pair < 16; pair++) {
      String[] noun = NOUNS.get(pair / 4).split(" ");
      String[] adjective = ADJECTIVES.get(pair % 4).split(" ");
      String[] determiner = DETERMINERS.get((pair + pair / 4) % 4).split(" ");
      english.append(determiner[0] + " " + adjective[0] + " " + noun[0] + "\n");
      italian.append(determiner[1] + " " + noun[1] + " " + adjective[1] + "\n");
    }
    source = write("text.en", english.toString());
    target = write("text.it", italian.toString());
  }

  @Test
  void alignsTwoFilesAPrefixAndAFolderAlike() {
    assertThat(sluport("align", source, target).output()).isEqualTo(SWAPPED.repeat(16));
    for (Path path : List.of(folder, folder.resolve("text"))) {
      assertThat(sluport("align", path, "--from", "en", "--to", "it", "--threads", 3).output())
          .isEqualTo(SWAPPED.repeat(16));
    }
  }

  @Test
  void alignsNewPairsWithASavedModelAndKeepsEveryLine() throws IOException {
    Path pairs =
        write(
            "new.tsv",
            "\uFEFFsource\ttarget\r\nThe  OLD dog!\tIl cane vecchio!\r\n\r\ncat\t\r\ncat\tgatto");

    Invocation run = sluport("align", pairs, "--model", model());

    assertThat(run.output()).isEqualTo("\n" + SWAPPED + "\n\n0-0\n");
    assertThat(run.err()).contains("(3): 1, 3, 4");
  }

  @Test
  void refusesAModelThatReadItsTextAnotherWay() {
    Path model = model();
    assertThat(sluport("align", target, source, "--model", model, "--from", "it").failure())
        .contains("was trained with --from en");
    assertThat(sluport("align", source, target, "--model", model, "--tokenize").failure())
        .contains("without --tokenize");
    assertThat(sluport("align", source, target, "--model", source.resolveSibling("no")).failure())
        .contains("no such file");
  }

  @Test
  void showsTheTokensThatItCounts() throws IOException {
    Path pairs = write("pairs", "Anna, Roma ||| Anna,Roma\n");
    assertThat(sluport("align", pairs, "--tokenize").output())
        .isEqualTo("anna , roma\tanna , roma\t0-0 1-1 2-2\n");
  }

  @Test
  void suggestsTokensForAScriptWithoutBlanks() throws IOException {
    assertThat(sluport("align", write("pairs", "weather in Tokyo\t東京の天気\n")).err())
        .contains("add --tokenize");
  }

  @Test
  void readsAnotherEncodingOnlyWhenTold() throws IOException {
    Path pairs = Files.writeString(folder.resolve("pairs"), "caffè ||| café\n", ISO_8859_1);
    assertThat(sluport("align", pairs).failure()).contains("pairs:1", "--encoding");
    assertThat(sluport("align", pairs, "--encoding", "latin1").output()).isEqualTo("0-0\n");
  }

  @Test
  void symmetrisesTwoFilesOfLinks() throws IOException {
    Path forward = write("forward", "0-0 0-1\n\n1-1\n");
    Path backward = write("backward", "0-0 3-0\n\n1-1\n");
    assertThat(sluport("align", "--links", forward, backward).output())
        .isEqualTo("0-0 0-1\n\n1-1\n");
    assertThat(sluport("align", "--links", forward, backward, "--symmetrize", "union").output())
        .isEqualTo("0-0 0-1 3-0\n\n1-1\n");
    assertThat(
            sluport("align", "--links", forward, backward, "--symmetrize", "posterior").failure())
        .contains("no posteriors");
    assertThat(sluport("align", "--links", forward, write("short", "0-0\n")).failure())
        .contains("has 3 lines but", "has 1");
  }

  @Test
  void scoresAFileOfLinks() throws IOException {
    Path gold = write("gold", "a b\tx y z\t0-0 1-1 1?2\n\n");
    assertThat(
            sluport("align", "--links", write("links", "0-0 0-1 1-2\n"), "--gold", gold).output())
        .containsPattern("1 +66.67 +50.00 +40.00\n");
    assertThat(sluport("align", "--links", write("empty", ""), "--gold", gold).failure())
        .contains("for 0 pairs");
  }

  @Test
  void scoresSomeOfThePairsWhileWritingAllTheLinks() throws IOException {
    Path gold = write("gold", SWAPPED + "0-0 1-1 2-2\n");
    Path out = folder.resolve("links");
    assertThat(sluport("align", source, target, "--gold", gold).failure())
        .contains("has 2 lines for 16 pairs", "--gold-start");
    assertThat(
            sluport("align", source, target, "--gold", gold, "--gold-start", 15, "--out", out)
                .output())
        .containsPattern("2 +66.67 +66.67 +33.33\n");
    assertThat(out).hasContent(SWAPPED.repeat(16));
  }

  @Test
  void namesTheLineOfAFaultyLink() throws IOException {
    assertThat(sluport("align", "--links", write("links", "0-0\n0:1\n")).failure())
        .contains("links:2: '0:1' is not a link");
    Path gold = write("gold", "1-1 2-3 3-2\n".repeat(16));
    assertThat(sluport("align", source, target, "--gold", gold).failure())
        .contains("gold:1: the link 2-3", "count from 0");
  }

  @Test
  void refusesSidesOfDifferentLengthsAndWritesNothing() throws IOException {
    Path out = folder.resolve("links");
    assertThat(sluport("align", source, write("short", "il\n"), "--out", out).failure())
        .contains("has 16 lines but", "has 1");
    assertThat(out).doesNotExist();
  }

  @Test
  void neverWritesOverItsInput() {
    assertThat(sluport("align", source, target, "--out", target).failure())
        .contains("would replace the input");
    assertThat(target).content().startsWith("il gatto rosso");
  }

  @Test
  void refusesOptionsThatWouldDoNothing() {
    assertThat(sluport("align").failure()).contains("either a bitext");
    assertThat(sluport("align", folder).failure()).contains("--from and --to");
    assertThat(sluport("align", source, target, "--model", "m", "--seed", 2).failure())
        .contains("--seed does not apply with --model");
  }

  private Path model() {
    Path model = folder.resolve("model");
    sluport("align", source, target, "--from", "en", "--to", "it", "--save-model", model).output();
    return model;
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
