package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdaptSelectCommandTest {
  private static final String DOMAIN =
      "set an alarm\nset an alarm for six\nplay some music\nplay the news\n";
  private static final String POOL =
      "The vote is closed.\nPlay some music!\n\nWe thank the council.\nSet an alarm for ten.\nThe council is closed.\n";

  @TempDir Path folder;

  @Test
  void writesTheClosestLinesUnchangedAndInOrder() throws IOException {
    assertThat(select(DOMAIN, 2).output()).isEqualTo("Play some music!\nSet an alarm for ten.\n");
  }

  @Test
  void findsLinesAtBothEndsOfALongInput() throws IOException {
    Path like = Files.writeString(folder.resolve("like.txt"), DOMAIN);
    String pool = "Play the news.\n" + "We thank the council.\n".repeat(5000) + "Set an alarm.\n";

    assertThat(
            sluportWithInput(
                    pool, "adapt", "select", "--like", like, "--language", "en", "--keep", 2)
                .output())
        .isEqualTo("Play the news.\nSet an alarm.\n");
  }

  @Test
  void writesTheClosestPairsThatHaveBothSides() throws IOException {
    Path like = Files.writeString(folder.resolve("like.txt"), DOMAIN);
    Files.writeString(folder.resolve("pool.en"), POOL);
    Files.writeString(folder.resolve("pool.it"), "a\n\nc\nd\nMetti una\tsveglia.\nf\n");
    assertThat(
            sluport(
                    "adapt",
                    "select",
                    "--like",
                    like,
                    "--language",
                    "en",
                    "--keep",
                    1,
                    "--bitext",
                    folder,
                    "--paired-with",
                    "it")
                .output())
        .isEqualTo("Set an alarm for ten.\tMetti una sveglia.\n");
  }

  @Test
  void refusesAnEmptyDomainAndAnEmptyChoice() throws IOException {
    assertThat(select("...\n", 1).failure()).contains("like.txt", "no words");
    assertThat(select(DOMAIN, 0).failure()).contains("--keep");
  }

  private Invocation select(String domain, int keep) throws IOException {
    Path like = Files.writeString(folder.resolve("like.txt"), domain);
    return sluportWithInput(
        POOL, "adapt", "select", "--like", like, "--language", "en", "--keep", keep);
  }
}
