package org.sluport.corpora.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.Utterance;

class CorpusTableTest extends FileFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "u1\thi, you\tgreet\nu2\tbye\tleave\n",
        "\uFEFFID;Utterance;Intent\r\n;;\r\nu1;hi, you;greet\r\nu2;bye;leave",
        "My corpus\n\nintent,text,id\ngreet,\"hi, you\",u1\n\"leave\",\"bye\",\"u2\"\n"
      })
  void readsTablesAsPeopleSaveThem(String content) {
    assertThat(read("a.csv", content))
        .containsExactly(
            new Utterance("u1", "hi, you", "greet", List.of()),
            new Utterance("u2", "bye", "leave", List.of()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"play jazz\tmusic\n", "codice\tfrase\n1\tciao\n", "1\tmusic\tplay jazz\n"})
  void doesNotGuessColumns(String content) {
    assertThat(fault(() -> read("a.tsv", content))).contains("a.tsv:1:", "add a header row");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,utt,annot_utt,intent\n1,play jazz,play [genre : jazz],music\n",
        "annot_utt\tintent\nplay [genre : jazz]\tmusic\n"
      })
  void readsConceptsFromMassivesColumn(String content) {
    assertThat(read("a.csv", content))
        .containsExactly(new Utterance("1", "play jazz", "music", List.of(concept("genre", 5, 9))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "source,text,label,intent\nweb,hi,new,greet\n",
        "intent,label,text,source\ngreet,new,hi,web\n"
      })
  void takesTheSurestOfTwoNamesForAColumn(String content) {
    Utterance read = read("a.csv", content).get(0);
    assertThat(List.of(read.text(), read.intent())).containsExactly("hi", "greet");
    assertThat(read.metadata()).containsEntry("source", "web").containsEntry("label", "new");
  }

  @Test
  void aSpreadsheetsErrorIsNoText() {
    assertThat(read("a.csv", "id,text,intent\n1,#NAME?,greet\n2,#1!,#N/A\n"))
        .containsExactly(new Utterance("2", "#1!", null, List.of()));
    assertThat(notices.get(0)).contains("#N/A", "2, 3");
    Utterance literal = new Utterance("1", "#N/A", null, List.of());
    assertThat(Corpora.read(write("b.csv", CorpusFormat.CSV, literal), options))
        .containsExactly(literal);
  }

  @Test
  void anUnquotedDelimiterIsAFault() {
    assertThat(fault(() -> read("a.csv", "id,text\n1,hi, you\n")))
        .contains("a.csv:2:", "in quotes");
    assertThat(fault(() -> read("a.csv", "id,text\n1,\"hi\n2,bye\n")))
        .contains("a.csv:2:", "closing quote");
  }

  @Test
  void textStaysTextInASpreadsheet() {
    Path file =
        write(
            "a.csv",
            CorpusFormat.CSV,
            new Utterance("1", "=1+1", null, List.of(concept("n", 1, 2))));
    assertThat(file).hasContent("id,text\n1,'=1+1\n");
    assertThat(notices).singleElement().asString().contains("leaves out concepts");
    assertThat(Corpora.read(file, options).get(0).text()).isEqualTo("=1+1");
  }
}
