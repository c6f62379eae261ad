package org.sluport.discourse.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.score.CorpusStatistics;
import org.sluport.discourse.score.DiscourseEvaluation;
import org.sluport.metrics.Resampling;

/** Damages each file of a corpus at random. It is refused by name, or gives usable documents. */
class DamagedDocumentsTest {
  private static final int TRIALS = Integer.getInteger("trials", 60);
  private static final ReadOptions OPTIONS =
      new ReadOptions(UTF_8, new Language("en"), Notices.IGNORED);
  private static final Pattern PIECE = Pattern.compile("(?s)\\w+|.");
  private static final List<String> ODDITIES =
      List.of(
          "",
          "\n",
          "\r\n",
          "\t",
          " ",
          "\"",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          ";",
          ",",
          "|",
          "..",
          "-",
          "_",
          "#",
          "-1",
          "0",
          "7",
          "99999999999",
          "1e999",
          "null",
          "[]",
          "{}",
          "\"\"",
          "🎵",
          "\\udc00",
          "\u0301",
          "\uFEFF",
          "\\");

  private static final Map<String, String> PIPES =
      Map.of(
          "raw/a", "We left 🎵 so go",
          "gold/a", "Explicit|11..13|||||||Cause||||||0..2;3..7||||||14..16||||||\n",
          "const/a.ptb", "(ROOT (S (PRP We) (VBD left) (SYM 🎵) (RB so) (VP (VB go) (-NONE- *))))",
          "dep/a.conllu",
              "# speaker = A\n1-2\tWe left\t_\t_\t_\t_\t_\t_\t_\t_\n1\tWe\t_\tX\t_\t_\t2\td\t_\t_\n2\tleft\t_\tX\t_\t_\t0\td\t_\t_\n3\t🎵\t_\tX\t_\t_\t2\td\t_\t_\n4\tso\t_\tX\t_\t_\t5\td\t_\t_\n5\tgo\t_\tX\t_\t_\t2\td\t_\t_\n",
          "splits.md", "## dev\n* a\n");
  private static final Map<String, String> LUNA =
      Map.of(
          "b.json",
          "{\"tokens\":[\"a\",\"so\",\"c\"],\"blocks\":[[0,1],[1,3]],\"groups\":[[0,3]],\"relations\":[{\"label\":\"Explicit\",\"sense\":\"Cause\",\"conn\":[[1,2]],\"arg1\":[[0,1]],\"arg2\":[[2,3]]}]}");
  private static final Map<String, String> CONLL =
      Map.of(
          "raw/c", "so b",
          "parses.json",
              "{\"c\":{\"sentences\":[{\"dependencies\":[[\"d\",\"so-1\",\"b-2\"]],\"parsetree\":\"((S (X so) (X b)))\",\"words\":[[\"so\",{\"CharacterOffsetBegin\":0,\"CharacterOffsetEnd\":2}],[\"b\",{\"CharacterOffsetBegin\":3,\"CharacterOffsetEnd\":4}]]}]}}",
          "relations.json",
              "{\"Arg1\":{\"TokenList\":[0]},\"Arg2\":{\"TokenList\":[[3,4,1,0,1]]},\"DocID\":\"c\",\"Type\":\"EntRel\"}");
  private static final Map<String, String> DISRPT =
      Map.of(
          "d.conllu",
          "# newdoc id = d\n# newturn\n1\teven\t_\tX\t_\t_\t2\td\t_\tConn=B-conn\n2\tso\t_\tX\t_\t_\t0\td\t_\tConn=I-conn\n\n1\tgo\t_\tX\t_\t_\t0\td\t_\tConn=O\n");

  @TempDir private Path folder;
  @TempDir private Path converted;

  static Stream<Arguments> files() {
    return Stream.of(PIPES, LUNA, CONLL, DISRPT)
        .flatMap(
            corpus -> corpus.keySet().stream().sorted().map(name -> Arguments.of(name, corpus)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void givesUsableDocumentsOrOneLine(String name, Map<String, String> corpus) throws IOException {
    for (Map.Entry<String, String> file : corpus.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    assertThat(Documents.read(List.of(folder), OPTIONS).get(0).relations()).hasSize(1);
    Random random = new Random(1);
    for (int trial = 0; trial < TRIALS; trial++) {
      String text = damaged(corpus.get(name), random);
      Files.writeString(folder.resolve(name), text);
      List<Document> documents = new ArrayList<>();
      Throwable fault =
          catchThrowable(() -> documents.addAll(Documents.read(List.of(folder), OPTIONS)));
      if (fault != null) {
        assertThat(fault)
            .as(text)
            .isInstanceOf(InputException.class)
            .hasMessageStartingWith(folder.toString());
      } else {
        assertThat(catchThrowable(() -> use(documents))).as(text).isNull();
      }
    }
  }

  /** Counts, scores and converts them, and finds them unchanged. */
  private void use(List<Document> documents) {
    for (Document document : documents) {
      assertThat(
              document.sentences().stream().mapToInt(sentence -> sentence.words().length()).sum())
          .isEqualTo(document.words().size());
      assertThat(document.words())
          .allMatch(
              word ->
                  word.span().end() <= document.text().length()
                      && word.head() < document.words().size());
    }
    CorpusStatistics.turns(documents);
    List<List<Relation>> relations = documents.stream().map(Document::relations).toList();
    assertThat(new DiscourseEvaluation(documents, relations, new Resampling(100, 1)).scores())
        .allMatch(score -> score.value().orElse(100) == 100);
    Throwable fault = catchThrowable(() -> Conll2015.writeGold(documents, converted));
    if (fault != null) {
      assertThat(fault).hasMessageContaining("cannot be a file's name");
    } else {
      assertThat(Documents.read(List.of(converted), OPTIONS).stream().map(Document::relations))
          .isEqualTo(relations);
    }
  }

  private static String damaged(String text, Random random) {
    List<String> pieces =
        new ArrayList<>(PIECE.matcher(text).results().map(MatchResult::group).toList());
    for (int changes = 1 + random.nextInt(2); changes > 0 && !pieces.isEmpty(); changes--) {
      int at = random.nextInt(pieces.size());
      List<String> others = random.nextBoolean() ? ODDITIES : pieces;
      String other = others.get(random.nextInt(others.size()));
      switch (random.nextInt(3)) {
        case 0 -> pieces.set(at, other);
        case 1 -> pieces.add(at, other);
        default -> pieces.subList(at, Math.min(pieces.size(), at + 1 + random.nextInt(4))).clear();
      }
    }
    return String.join("", pieces);
  }
}
