package org.sluport.discourse.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.discourse.Document;

class DamagedDocumentsTest {
  private static final String PIECES = "0129|.;-_()[]{}\",:\t\n\r #a";
  private static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              "raw/a", "We left so go",
              "gold/a", "Explicit|8..10|||||||Cause||||||0..7||||||11..13||||||\n",
              "const/a.ptb", "(ROOT (S (PRP We) (VBD left) (RB so) (VB go)))",
              "dep/a.conllu",
                  "# speaker = A\n1-2\tWe left\t_\t_\t_\t_\t_\t_\t_\t_\n1\tWe\t_\tX\t_\t_\t2\td\t_\t_\n2\tleft\t_\tX\t_\t_\t0\td\t_\t_\n3\tso\t_\tX\t_\t_\t4\td\t_\t_\n4\tgo\t_\tX\t_\t_\t2\td\t_\t_\n",
              "b.json",
                  "{\"tokens\":[\"a\",\"b\",\"c\"],\"blocks\":[[0,1],[1,3]],\"groups\":[[0,3]],\"relations\":[{\"label\":\"Explicit\",\"conn\":[[1,2]],\"arg1\":[[0,1]],\"arg2\":[[2,3]]}]}",
              "c/parses.json",
                  "{\"c\":{\"sentences\":[{\"dependencies\":[[\"d\",\"a-1\",\"b-2\"]],\"parsetree\":\"((S (X a) (X b)))\",\"words\":[[\"a\",{\"CharacterOffsetBegin\":0,\"CharacterOffsetEnd\":1}],[\"b\",{\"CharacterOffsetBegin\":2,\"CharacterOffsetEnd\":3}]]}]}}",
              "c/relations.json",
                  "{\"Arg1\":{\"TokenList\":[0]},\"Arg2\":{\"TokenList\":[[2,3,1,0,1]]},\"DocID\":\"c\",\"Type\":\"EntRel\"}"));

  @Test
  void aDamagedFileGivesSoundDocumentsOrOneLine(@TempDir Path folder) throws IOException {
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    ReadOptions options = new ReadOptions(UTF_8, Language.UNDETERMINED, Notices.IGNORED);
    assertThat(Documents.read(List.of(folder), options))
        .hasSize(3)
        .allMatch(document -> document.relations().size() == 1);
    Random random = new Random(1);
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      for (int trial = 0; trial < 150; trial++) {
        StringBuilder damaged = new StringBuilder(file.getValue());
        int at = random.nextInt(damaged.length());
        damaged.replace(
            at,
            at + random.nextInt(3),
            String.valueOf(PIECES.charAt(random.nextInt(PIECES.length())))
                .repeat(random.nextInt(3)));
        Files.writeString(folder.resolve(file.getKey()), damaged);
        try {
          Documents.read(List.of(folder), options).forEach(DamagedDocumentsTest::assertSound);
        } catch (InputException e) {
          assertThat(e.getMessage()).startsWith(folder.toString());
        }
      }
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
  }

  private static void assertSound(Document document) {
    assertThat(document.sentences().stream().mapToInt(sentence -> sentence.words().length()).sum())
        .isEqualTo(document.words().size());
    assertThat(document.words())
        .allMatch(
            word ->
                word.span().end() <= document.text().length()
                    && word.head() < document.words().size());
    assertThat(document.relations())
        .allMatch(
            relation ->
                document
                    .text()
                    .contains(
                        document.textOf(
                            relation.arg1().filter(word -> word == relation.arg1().first()))));
  }
}
