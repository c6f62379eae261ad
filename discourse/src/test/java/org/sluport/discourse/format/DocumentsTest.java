package org.sluport.discourse.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.Word;
import org.sluport.discourse.WordSet;

class DocumentsTest {
  private static final String TEXT = "It rained.\n\nSo we left (early), Ann said.\n";

  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  private static String pipe(int width, Object... columnsAndValues) {
    String[] columns = new String[width];
    Arrays.fill(columns, "");
    for (int at = 0; at < columnsAndValues.length; at += 2) {
      columns[(Integer) columnsAndValues[at]] = (String) columnsAndValues[at + 1];
    }
    return String.join("|", columns) + "\n";
  }

  private static String explicit(String connective, String arg1, String arg2) {
    return pipe(27, 0, "Explicit", 1, connective, 8, "Cause.Result", 14, arg1, 20, arg2);
  }

  private Path write(String name, String content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  private List<Document> read(Path path) {
    return Documents.read(List.of(path), new ReadOptions(UTF_8, new Language("en"), notices::add));
  }

  private static List<String> parts(Document document) {
    return document.relations().get(0).parts().stream().map(document::textOf).toList();
  }

  private static String word(String id, String form, String head, String misc) {
    return String.join("\t", id, form, "_", "X", "_", "_", head, "dep", "_", misc) + "\n";
  }

  @Test
  void readsBioDrbWithItsTextFromASiblingFolder() throws IOException {
    write("raw/a.txt", TEXT);
    Document document =
        read(write(
                "ann/a.txt",
                pipe(
                    27,
                    0,
                    "Explicit",
                    1,
                    "12..14",
                    6,
                    "32..40",
                    8,
                    "Cause.Result",
                    14,
                    "0..9",
                    20,
                    "15..17;24..29",
                    26,
                    "18..22")))
            .get(0);
    assertThat(parts(document))
        .containsExactly("So", "It rained", "we early", "Ann said", "", "left");
    assertThat(document.relations().get(0).senses()).containsExactly("Contingency.Cause.Result");
    assertThat(document.sentences()).extracting(each -> each.paragraph()).containsExactly(0, 1);
    assertThat(document.text()).isEqualTo(TEXT);
    assertThat(notices).isEmpty();
  }

  @Test
  void readsTheColumnsOfPdtb2AndDropsTraces() throws IOException {
    write("raw/wsj_2301", TEXT);
    write(
        "ptb/wsj_2301.mrg", "( (S (NP-SBJ (PRP It)) (VP (VBD rained) (NP (-NONE- *T*))) (. .)) )");
    write(
        "pdtb/wsj_2301.pipe",
        pipe(48, 0, "Explicit", 3, "12..14", 11, "Contingency.Cause", 22, "0..9", 32, "15..22"));
    Document document = read(folder).get(0);
    assertThat(parts(document)).startsWith("So", "It rained", "we left");
    assertThat(document.partition()).isEqualTo(Partition.TEST);
    assertThat(Trees.write(document.sentences().get(0).tree(), document.words()))
        .isEqualTo("(ROOT (S (NP-SBJ (PRP It)) (VP (VBD rained)) (. .)))");
    assertThat(document.sentences().get(0).tree().leaf(0).parent().category()).isEqualTo("NP");
  }

  @ParameterizedTest
  @CsvSource({
    "true, false, 12, count as one character",
    "true, false, 14, count as two characters",
    "false, false, 14, count as CRLF",
    "false, true, 12, byte-order mark"
  })
  void namesHowOffsetsCount(boolean crlf, boolean mark, int so, String notice) throws IOException {
    write("raw/a", (mark ? "\uFEFF" : "") + (crlf ? TEXT.replace("\n", "\r\n") : TEXT));
    write("gold/a", explicit(so + ".." + (so + 2), "0..9", (so + 3) + ".." + (so + 10)));
    assertThat(parts(read(folder).get(0))).startsWith("So", "It rained", "we left");
    assertThat(notices).singleElement().asString().contains(notice, "(1): a");
  }

  @Test
  void countsAndNamesWhatItLeavesOut() throws IOException {
    write("raw/a", TEXT);
    write(
        "gold/a",
        explicit("12..14", "0..9", "15..900")
            + explicit("", "0..9", "15..22")
            + explicit("12..14", "", "15..22")
            + explicit("14..12", "0..9", "15..22")
            + explicit("12..14", "0..7", "15..22"));
    write(
        "dep/a.conllu",
        word("1", "It", "2", "_")
            + word("2", "rained", "0", "_")
            + word("3", ".", "2", "_")
            + "\n"
            + word("1", "Never", "0", "_"));
    write("const/a.ptb", "\n(ROOT (S (PRP It) (VBD snowed) (. .)))");
    Document document = read(folder).get(0);
    assertThat(document.relations())
        .extracting(Relation::hasArguments)
        .containsExactly(false, true);
    assertThat(document.hasTrees()).isFalse();
    assertThat(String.join("\n", notices))
        .contains(
            "outside the text were left out (2): a:4, a:1",
            "without a connective were left out (1): a:2",
            "count only as connectives (1): a:3",
            "take the whole word (1): a:5",
            "any sentence and were left out (1): a.ptb:2",
            "do not match the text and were left out (1): a.conllu:5");
  }

  @Test
  void takesSpeakersSplitsAndContractionsButNoAnswersFromConllu() throws IOException {
    write("splits.md", "## dev\n  * a\n");
    write("raw/a", "Sul tavolo");
    write(
        "dep/a.conllu",
        "# meta::genre = talk\n# speaker = Ada\n"
            + word("1-2", "Sul", "_", "_")
            + word("1", "Su", "3", "PDTB=Explicit")
            + word("2", "il", "3", "_")
            + word("3", "tavolo", "0", "_"));
    Document document = read(folder).get(0);
    assertThat(document.words())
        .extracting(each -> each.span().in(document.text()), Word::head)
        .containsExactly(tuple("Sul", 2), tuple("Sul", 2), tuple("tavolo", -1));
    assertThat(
            List.<Object>of(
                document.genre(),
                document.partition(),
                document.coverage(),
                document.sentences().get(0).speaker()))
        .containsExactly("talk", Partition.DEV, Coverage.NONE, "Ada");
  }

  @Test
  void leavesOutAPipeFileWhoseTextWasEdited() throws IOException {
    write("raw/a", "Title\n" + TEXT);
    write("gold/a", explicit("12..14", "0..9", "15..22").repeat(5));

    assertThat(read(folder).get(0).coverage()).isEqualTo(Coverage.NONE);
    assertThat(notices).singleElement().asString().contains("that was annotated (1): a");
  }

  @Test
  void joinsTheSensesThatTwoPassesGiveOneRelation() throws IOException {
    for (String pass : List.of("a", "b")) {
      write("raw/" + pass, TEXT);
      write("gold/" + pass, explicit("12..14", "0..9", "15..22").replace("Cause.Result", pass));
    }

    assertThat(read(folder).get(0).relations())
        .extracting(Relation::senses)
        .containsExactly(List.of("a", "b"));
  }

  @Test
  void aMissingWordLineShiftsNoHeads() throws IOException {
    String lines =
        word("1", "So", "3", "_") + word("3", "left", "0", "_") + word("4", "early", "0", "_");

    assertThat(read(write("a.conllu", lines)).get(0).words())
        .extracting(Word::head)
        .containsOnly(Word.NO_HEAD);
    assertThat(notices).singleElement().asString().contains("lost their heads", "a.conllu:3");
  }

  @Test
  void aTranscriptThatStartsWithDoubleBracketsIsText() throws IOException {
    assertThat(read(write("a.txt", "((laughs)) so we left")).get(0).text()).endsWith("we left");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\uFEFF" + TEXT, "It rained.\r\n\r\nSo we left (early), Ann said.\r\n", "It"})
  void conll2015WordsStayInPlaceIfTheRawTextChanged(String changed) throws IOException {
    Conll2015.writeGold(List.of(RawText.document("a", TEXT, new Language("en"))), folder);
    write("raw/a", changed);

    Document document = read(folder).get(0);

    assertThat(document.words())
        .allMatch(each -> each.span().in(document.text()).equals(each.form()));
    assertThat(notices).singleElement().asString().contains("rebuilt from the words (1): a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "\"RawText\": \"So we\", \"TokenList\": [4, 5] ~ split in another way",
        "\"TokenList\": \"3 4\" ~ malformed",
        "\"TokenList\": [4294967299] ~ malformed",
        "\"TokenList\": [3.5] ~ malformed"
      })
  void refusesOutputThatWouldMarkOtherWords(String part, String message) throws IOException {
    List<Document> gold = read(write("a.txt", TEXT));
    Path output =
        write("found.jsonl", "{\"DocID\": \"a\", \"Type\": \"EntRel\", \"Arg2\": {" + part + "}}");
    ReadOptions options = new ReadOptions(UTF_8, new Language("en"), notices::add);

    assertThatThrownBy(() -> Conll2015.readOutput(output, gold, options))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("found.jsonl:1", message);
  }

  @Test
  void readsDisrptConnectives() throws IOException {
    String sentence =
        word("1", "even", "_", "Conn=B-conn ")
            + word("2", "if", "_", "Conn=I-conn")
            + word("3", "so", "_", "Conn=O");
    List<Document> documents =
        read(
            write(
                "eng.x_test.tok",
                "# newdoc id = a\n" + sentence + "\n# newdoc id = b\n" + sentence));
    assertThat(documents)
        .extracting(
            Document::id, Document::partition, Document::coverage, each -> parts(each).get(0))
        .containsExactly(
            tuple("a", Partition.TEST, Coverage.CONNECTIVES, "even if"),
            tuple("b", Partition.TEST, Coverage.CONNECTIVES, "even if"));
  }

  @Test
  void readsLunaAndKeepsItThroughConll2015() throws IOException {
    Document dialog =
        read(write(
                "01/d.json",
                """
        {"tokens": ["piove", "sì", "quindi", "resto", "eh", "qui"], "blocks": [[0,1],[1,2],[2,6]], "groups": [[0,2],[2,6]],
         "relations": [{"label": "Explicit", "sense": "Contingency.Cause", "conn": [[2,3]], "arg1": [[0,1]], "arg2": [[3,4],[5,6]], "sup1": [[1,2]]},
                       {"label": "EntRel", "arg1": [[0,1]], "arg2": [[3,9]]}]}
        """))
            .get(0);
    assertThat(parts(dialog)).containsExactly("quindi", "piove", "resto qui", "", "sì", "");
    assertThat(dialog.sentences()).extracting(each -> each.turn()).containsExactly(0, 0, 1);
    assertThat(notices).singleElement().asString().contains("d.json relation 2");
    Conll2015.writeGold(List.of(dialog), folder.resolve("conll-dev"));
    assertThat(read(folder.resolve("conll-dev"))).containsExactly(dialog);
  }

  @Test
  void conll2015CountsCodePoints() throws IOException {
    Document document = RawText.document("a", "😀 so", Language.UNDETERMINED);
    Conll2015.writeGold(List.of(document), folder);
    assertThat(Files.readString(folder.resolve("parses.json")))
        .contains("\"CharacterOffsetBegin\":2,\"CharacterOffsetEnd\":4");
    assertThat(read(folder)).containsExactly(document);
    Files.delete(folder.resolve("raw/a"));
    assertThat(read(folder)).containsExactly(document);
  }

  @Test
  void readsTheSharedTasksOwnFiles() throws IOException {
    write(
        "pdtb-parses.json",
        """
        {"d": {"sentences": [{"dependencies": [["root", "ROOT-0", "Go-1"], ["advmod", "Go-1", "now-2"]],
          "parsetree": "( (S (VB Go) (RB now)) )\\n", "words": [
          ["Go", {"CharacterOffsetBegin": 2, "CharacterOffsetEnd": 4, "Linkers": [], "PartOfSpeech": "VB"}],
          ["now", {"CharacterOffsetBegin": 5, "CharacterOffsetEnd": 8, "Linkers": [], "PartOfSpeech": "RB"}]]}]}}
        """);
    Document document =
        read(write(
                "pdtb-data.json",
                "{\"Arg1\": {\"TokenList\": [[2,4,0,0,0]]}, \"Arg2\": {\"TokenList\": [[5,8,1,0,1]]}, \"Connective\": {\"RawText\": \"so\"}, \"DocID\": \"d\", \"Sense\": [\"EntRel\"], \"Type\": \"EntRel\"}"))
            .get(0);
    assertThat(parts(document)).startsWith("", "Go", "now");
    assertThat(document.hasTrees()).isTrue();
    assertThat(document.words().get(1).head()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void keepsWrappedLinesAndAbbreviationsInOneSentence(String end) {
    Document document =
        RawText.document(
            "a",
            "Mr. Lee left because\nit rained.\nWe stayed.\n\nBye.".replace("\n", end),
            new Language("en"));

    assertThat(document.sentences())
        .extracting(each -> document.textOf(WordSet.of(each.words())), each -> each.paragraph())
        .containsExactly(
            tuple("Mr. Lee left because" + end + "it rained.", 0),
            tuple("We stayed.", 0),
            tuple("Bye.", 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "a.ptb ~ (ROOT (S (NN a) ~ a.ptb:1: the tree is never closed",
        "a.conllu ~ 1 word ~ a.conllu:1: expected a word",
        "a.json ~ {\"tokens\": [ ~ a.json:1: not valid JSON",
        "a.json ~ {\"tokens\": [\"\\udc00\"]} ~ token 0 is empty or not valid Unicode",
        "a.json ~ {\"text\": 1} ~ neither a LUNA dialog",
        "a.pipe ~ Explicit| ~ its text is missing",
        "relations.json ~ {\"Arg1\": {\"TokenList\": []}} ~ without their words"
      })
  void refusesWhatItCannotRead(String name, String content, String message) throws IOException {
    Path file = write(name, content);
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
