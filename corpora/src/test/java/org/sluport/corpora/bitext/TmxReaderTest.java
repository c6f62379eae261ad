package org.sluport.corpora.bitext;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;

class TmxReaderTest {
  private static final Language ITALIAN = new Language("it");
  private static final Language SPANISH = new Language("es");
  private static final String UNIT = unit("it", "sì", "es", "sí");

  @TempDir Path folder;

  @Test
  void dropsMarkupAndKeepsThePlaceOfEachUnit() throws IOException {
    Path file =
        write(
            "a.tmx",
            unit(
                    "ES_es",
                    "luz<ph>&lt;br/></ph>roja",
                    "it-IT",
                    "<bpt i='1'>{b <sub>x</sub></bpt>lu<ept i='1'>}</ept>ce\n <hi>rossa</hi>")
                + unit("it", "<![CDATA[R&B]]> &amp; pop", "est", "muu")
                + UNIT);
    assertThat(read(file, ITALIAN, SPANISH))
        .containsExactly(
            new TextPair(1, "luce rossa", "luz roja"),
            new TextPair(2, "R&B & pop", ""),
            new TextPair(3, "sì", "sí"));
  }

  @Test
  void tellsVariantsOfOneLanguageApart() throws IOException {
    Path file =
        write(
            "a.tmx",
            unit("pt-PT", "comboio", "pt-BR", "trem") + unit("pt-PT", "ecrã", "it", "schermo"));
    assertThat(read(file, new Language("pt-BR"), new Language("pt-PT")))
        .containsExactly(new TextPair(1, "trem", "comboio"), new TextPair(2, "", "ecrã"));
  }

  @Test
  void readsCompressedMemoriesInAFolderAloneOrBesidePairs() throws IOException {
    Path memory = folder.resolve("b.TMX.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(memory))) {
      out.write(("<?xml version='1.0' encoding='UTF-16'?>" + document(UNIT)).getBytes(UTF_16));
    }
    assertThat(read(folder, ITALIAN, SPANISH)).containsExactly(new TextPair(1, "sì", "sí"));
    Path italian = Files.writeString(folder.resolve("a.it"), "ciao\n");
    Path spanish = Files.writeString(folder.resolve("a.es"), "hola\n");
    assertThat(read(folder, ITALIAN, SPANISH))
        .extracting(TextPair::target)
        .containsExactly("hola", "sí");
    assertThat(Bitext.filesAt(folder, ITALIAN, SPANISH)).containsExactly(italian, spanish, memory);
  }

  @Test
  void readsAnyNumberOfEscapes(@TempDir Path place) throws IOException {
    String unit =
        "<tu><tuv lang=\"it\"><seg>"
            + "&amp;".repeat(200)
            + "</seg></tuv><tuv lang=\"es\"><seg>y</seg></tuv></tu>";
    Path file =
        Files.writeString(place.resolve("many.tmx"), "<tmx>" + unit.repeat(1000) + "</tmx>");

    assertThat(
            Bitext.at(file, new Language("it"), new Language("es"), UTF_8, Notices.IGNORED)
                .toList())
        .hasSize(1000);
  }

  @Test
  void namesWhatIsWrong() throws IOException {
    assertRefused(unit("en-GB", "yes", "it", "sì"), "its languages are [en-GB, it]");
    assertRefused("<tu>", "not well-formed");
    assertRefused("<tu><tuv/></tu>", "xml:lang");
    assertRefused(unit("it", "a&nbsp;b", "es", "c"), "nbsp");
    assertRefused("<hi>".repeat(200), "nest");
  }

  private void assertRefused(String units, String cause) throws IOException {
    Path file = write("bad.tmx", units);
    assertThatThrownBy(() -> read(file, ITALIAN, SPANISH))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  private static List<TextPair> read(Path path, Language source, Language target) {
    return Bitext.at(path, source, target, UTF_8, Notices.IGNORED).toList();
  }

  private Path write(String name, String units) throws IOException {
    return Files.writeString(folder.resolve(name), document(units));
  }

  private static String document(String units) {
    return "<!DOCTYPE tmx SYSTEM 'tmx14.dtd'><tmx><header/><body>" + units + "</body></tmx>";
  }

  private static String unit(String tag, String text, String otherTag, String otherText) {
    return "<tu><note>n</note><tuv xml:lang='%s'><seg>%s</seg></tuv><tuv lang='%s'><seg>%s</seg></tuv></tu>"
        .formatted(tag, text, otherTag, otherText);
  }
}
