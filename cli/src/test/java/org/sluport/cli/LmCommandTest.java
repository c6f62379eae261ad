package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LmCommandTest {
  private static final String TEXT = "turn it on\nturn it off\nput <s> R&B a|b on\n";

  @TempDir Path folder;

  @Test
  void reportsThePerplexityOfAWorkedExample() throws IOException {
    // Discounts of 0.5 leave a half to share among a, the end and the unknown word: 5/12, 5/12,
    // 1/6.
    String report =
        sluport("lm", write("a.txt", "a\n"), "--order", 1, "--test", write("b.txt", "a z\n"))
            .output();

    assertThat(report.replaceAll(" +", " "))
        .isEqualTo(
            """
            Perplexity with unknown words 3.257
            Perplexity without unknown words 2.400
            Unknown words 1
            Words and sentence ends 3
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"m.arpa", "m.arpa.gz", "m.lm"})
  void savedAndConvertedModelsScoreAlike(String name) throws IOException {
    Path text = write("text.txt", TEXT);
    Path model = folder.resolve(name);
    Path converted = folder.resolve(name.endsWith(".lm") ? "other.arpa" : "other.lm");
    String report = sluport("lm", text, "--out", model, "--test", text, "--threads", 1).output();

    assertThat(sluport("lm", "--model", model, "--out", converted, "--test", text).output())
        .isEqualTo(report)
        .containsPattern("Unknown words +0");
    assertThat(sluport("lm", "--model", converted, "--test", text).output()).isEqualTo(report);
  }

  @Test
  void messyFilesFoldersAndCorporaGiveTheSameModel() throws IOException {
    String clean = arpaOf(write("clean.txt", TEXT));
    write("both/a.en", "\uFEFFturn  it on\r\n\r\nturn it off");
    write("both/b.en", "put <s> R&B a|b on\n");
    write("both/a.it", "accendi\n");
    String corpus =
        TEXT.replaceAll("(.+)", "{\"text\": \"$1\", \"partition\": \"train\"}")
            + "{\"text\": \"held out\", \"partition\": \"test\"}\n";
    Path wide = Files.write(folder.resolve("wide.txt"), TEXT.getBytes("UTF-16"));

    assertThat(arpaOf(folder.resolve("both"), "--language", "en")).isEqualTo(clean);
    assertThat(arpaOf(write("corpus.jsonl", corpus))).isEqualTo(clean);
    assertThat(arpaOf(wide, "--encoding", "UTF-16", "--threads", 3)).isEqualTo(clean);
    assertThat(
            sluport("lm", wide.resolveSibling("both"), "--test", wide.resolveSibling("clean.txt"))
                .failure())
        .contains("several kinds of file");
  }

  @Test
  void theEncodingIsThatOfTheTextUnlessAModelIsOnlyConverted() throws IOException {
    String latin = "windows-1252";
    Path text = Files.write(folder.resolve("a.txt"), "è così\n".getBytes(latin));
    String arpa = arpaOf(text, "--encoding", latin);
    Path old = Files.write(folder.resolve("old.arpa"), arpa.getBytes(latin));

    assertThat(sluport("lm", "--model", old, "--test", text, "--encoding", latin).failure())
        .contains("convert it first");
    Path converted = write("new.arpa", arpaOf("--model", old, "--encoding", latin));
    assertThat(sluport("lm", "--model", converted, "--test", text, "--encoding", latin).output())
        .containsPattern("Unknown words +0");
  }

  @Test
  void aSavedModelRemembersItsTokens() throws IOException {
    Path model = folder.resolve("m.lm");
    sluport("lm", write("a.txt", "ışığı aç!\n"), "--tokenize", "--language", "tr", "--out", model)
        .output();

    assertThat(sluport("lm", "--model", model, "--test", write("b.txt", "IŞIĞI AÇ!\n")).output())
        .containsPattern("Unknown words +0\n.* 4\n");
  }

  @Test
  void badInputGetsOneLineAndLosesNothing() throws IOException {
    Path text = write("text.txt", TEXT);
    Path out = folder.resolve("m.arpa");

    assertThat(sluport("lm", text).failure()).contains("--out");
    assertThat(sluport("lm", "--out", out).failure()).contains("either text");
    assertThat(sluport("lm", text, "--order", 0, "--out", out).failure()).contains("at least 1");
    assertThat(sluport("lm", write("no.txt", "\n"), "--out", out).failure()).contains("no words");
    assertThat(sluport("lm", "--model", text, "--out", out).failure()).contains("not an ARPA");
    assertThat(sluport("lm", text, "--out", text).failure()).contains("would replace the input");
    assertThat(text).hasContent(TEXT);
    assertThat(out).doesNotExist();
  }

  private String arpaOf(Object... arguments) throws IOException {
    Path out = folder.resolve("out.arpa");
    sluport(Stream.concat(Stream.of("lm", "--out", out), Stream.of(arguments)).toArray()).output();
    return Files.readString(out);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
