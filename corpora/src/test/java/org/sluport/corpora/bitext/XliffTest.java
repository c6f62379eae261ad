package org.sluport.corpora.bitext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ReadOptions;

class XliffTest {
  private static final Language SPANISH = new Language("es");
  private static final List<Utterance> SOURCE =
      List.of(
          new Utterance("a", "R&B <3", "play", List.of()),
          new Utterance("b", "hi. bye", null, List.of()),
          new Utterance("c", "stop", null, List.of()));

  @TempDir private Path folder;

  private Map<String, String> read(String xml) throws IOException {
    return Translations.read(
        Files.writeString(folder.resolve("es.xlf"), xml),
        SOURCE,
        new ReadOptions(UTF_8, SPANISH, Notices.IGNORED));
  }

  @Test
  void readsItsOwnSheetAsAToolSavesIt() throws IOException {
    Path sheet = folder.resolve("sheet.xlf");
    TranslationSheet.write(sheet, SOURCE, new Language("en"), SPANISH);
    String saved =
        Files.readString(sheet)
            .replace("id=\"a\"", "id=\"1\"")
            .replace(
                "R&amp;B &lt;3</source>",
                "x</source><target><mrk mtype=\"seg\">R&amp;B <g id=\"1\">&lt;3</g></mrk></target><alt-trans><target>no</target></alt-trans>")
            .replace("stop</source>", "stop</source><target state=\"new\">stop</target>");

    assertThat(read(saved)).isEqualTo(Map.of("a", "R&B <3"));
  }

  @Test
  void joinsTheSegmentsOfVersionTwo() throws IOException {
    assertThat(
            read(
                """
                <xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" trgLang="es-MX"><file id="f">
                <unit id="b"><segment state="final"><source>hi.</source><target>hola.</target></segment>
                <segment><source>bye</source><target>adiós</target></segment></unit></file></xliff>
                """))
        .isEqualTo(Map.of("b", "hola. adiós"));
  }

  @Test
  void refusesAnotherLanguage() {
    assertThatThrownBy(() -> read("<xliff><file target-language=\"fr-FR\"/></xliff>"))
        .hasMessageContaining("es.xlf:1: the translations are into fr-FR");
  }
}
