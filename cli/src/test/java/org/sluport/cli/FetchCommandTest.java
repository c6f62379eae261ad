package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FetchCommandTest {
  private static final String ZIP = "/moses/es-it.txt.zip";
  private static final String SPANISH = "Tatoeba.es-it.es";
  private static final String ITALIAN = "Tatoeba.es-it.it";

  @TempDir Path data;
  private final Mirror mirror = new Mirror();

  FetchCommandTest() throws IOException {
    String row =
        "{'corpus': 'Tatoeba', 'version': 'v1', 'alignment_pairs': 3, 'size': 1, 'url': 'https://store.example/OPUS-Tatoeba/v1/%s'}";
    String rows =
        Stream.of(
                "moses/es-it.strict.txt.zip",
                "moses/es-it.txt.zip",
                "mono/es.tok.gz",
                "mono/es.txt.gz")
            .map(file -> row.replace("%s", file))
            .collect(Collectors.joining(","));
    mirror.files.put(
        "/opus.nlpl.eu/opusapi/",
        ("{'corpora': [" + rows + "]}").replace('\'', '"').getBytes(UTF_8));
    mirror.files.put(
        ZIP,
        zip(
            SPANISH,
            "sí\n\nadiós\n",
            ITALIAN,
            "sì\n\naddio",
            "LICENSE",
            "terms",
            "Tatoeba.es-it.xml",
            "<a/>"));
  }

  @AfterEach
  void stop() {
    mirror.close();
  }

  @Test
  void laysMassiveOutAsTheConfigsReadItAndDownloadsItOnce() throws IOException {
    String sum =
        massive(
            "1.1/LICENSE",
            "terms",
            "1.1/data/it-IT.jsonl",
            "it\n",
            "1.1/data/es-ES.jsonl",
            "es\n",
            "1.1/data/zh-TW.jsonl",
            "zh\n");
    assertThat(fetch("massive", "it", "es_es", "--sha256", sum).output())
        .contains("CC BY 4.0", "FitzGerald");
    assertThat(written())
        .containsExactly("licenses/massive/LICENSE", "massive/es-ES.jsonl", "massive/it-IT.jsonl");
    fetch("massive", "zh-TW", "--sha256", sum).output();
    assertThat(data.resolve("massive/zh-TW.jsonl")).hasContent("zh");
    assertThat(mirror.calls)
        .containsExactly(
            "/amazon-massive-nlu-dataset.s3.amazonaws.com/amazon-massive-dataset-1.1.tar.gz 0");
  }

  @Test
  void refusesAMassiveThatIsNotThePublishers() throws IOException {
    String sum = massive("1.1/data/it-IT.jsonl", "it\n");
    assertThat(fetch("massive", "it").failure()).contains("SHA-256 " + sum);
    assertThat(fetch("massive", "it", "es", "--sha256", sum).failure())
        .contains("lacks 1.1/data/es-ES.jsonl");
    assertThat(
            fetch("massive", "it", "--sha256", massive("1.1/data/it-IT.jsonl", "it\n", "link", ""))
                .failure())
        .contains("is a link");
    assertThat(
            fetch(
                    "massive",
                    "it",
                    "--sha256",
                    massive("1.1/data/it-IT.jsonl", "it\n", "unused", "0".repeat(9_000_000)))
                .failure())
        .contains("100 times");
    assertThat(written()).isEmpty();
  }

  @Test
  void getsXsidWholeOrNotAtAll() throws IOException {
    mirror.files.put("/LICENSE", "terms".getBytes(UTF_8));
    mirror.files.put("/data/xSID-0.7/de.valid.conll", "1\tBonn\ta\tB-city\n".getBytes(UTF_8));
    assertThat(fetch("xsid", "de").failure()).contains("de.test.conll", "404");
    mirror.files.put("/data/xSID-0.7/de.test.conll", "<html>Sign in".getBytes(UTF_8));
    assertThat(fetch("xsid", "de").failure()).contains("not a file of xSID");
    assertThat(written()).isEmpty();
    mirror.files.put("/data/xSID-0.7/de.test.conll", "1\tBonn\tb\tB-city\n".getBytes(UTF_8));
    assertThat(fetch("xsid", "de").output()).contains("CC BY-SA 4.0");
    assertThat(written())
        .containsExactly("licenses/xsid/LICENSE", "xsid/de.test.conll", "xsid/de.valid.conll");
  }

  @Test
  void getsBitextAndTextFromOpus() throws IOException {
    mirror.files.put("/mono/es.txt.gz", gzip("uno\ndos\n".getBytes(UTF_8)));
    assertThat(fetch("opus", "it", "es", "--corpus", "tatoeba", "--lines", 2).output())
        .contains("Tatoeba v1");
    fetch("opus", "es").output();
    assertThat(written())
        .containsExactly(
            "bitext/it-es/tatoeba.es",
            "bitext/it-es/tatoeba.it",
            "licenses/opus-tatoeba/LICENSE",
            "text/es/tatoeba.es");
    assertThat(Files.readString(data.resolve("bitext/it-es/tatoeba.it"))).isEqualTo("sì\n\n");
    assertThat(data.resolve("text/es/tatoeba.es")).hasContent("uno\ndos");
    assertThat(mirror.calls.get(0))
        .contains("?source=es&target=it&preprocessing=moses&version=latest");
    assertThat(fetch("opus", "es", "it", "--list").output())
        .containsPattern("Tatoeba +v1 +3 +1")
        .hasLineCount(2);
  }

  @Test
  void resumesWithinARun() throws IOException {
    mirror.mostAtOnce = 600;
    mirror.files.put(ZIP, zip(SPANISH, "sí", ITALIAN, "sì", "x".repeat(800), ""));
    fetch("opus", "es", "it").output();
    assertThat(mirror.calls)
        .anyMatch(call -> call.endsWith(".zip 600"))
        .anyMatch(call -> call.endsWith(".zip 1200"));
    assertThat(Files.readString(data.resolve("bitext/es-it/tatoeba.es"))).isEqualTo("sí");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void resumesInALaterRunUnlessTheFileHasChanged(boolean changed) throws IOException {
    String sum = massive("1.1/data/it-IT.jsonl", "old");
    mirror.brokenAt = 40;
    assertThat(fetch("massive", "it", "--sha256", sum).failure()).contains("resumes");
    assertThat(written()).isEmpty();
    mirror.brokenAt = Integer.MAX_VALUE;
    mirror.calls.clear();
    fetch("massive", "it", "--sha256", changed ? massive("1.1/data/it-IT.jsonl", "newer") : sum)
        .output();
    assertThat(mirror.calls).singleElement().asString().endsWith(changed ? " 0" : " 40");
    assertThat(data.resolve("massive/it-IT.jsonl")).hasContent(changed ? "newer" : "old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../up", "a/../../up", "/root", "..\\up", "C:up"})
  void refusesAnEntryThatLeavesItsFolder(String name) throws IOException {
    assertRefused(zip(SPANISH, "a", ITALIAN, "b", name, "c"), "leaves its folder");
  }

  @Test
  void refusesUnsoundArchives() throws IOException {
    assertRefused(zip(SPANISH, "a\n", ITALIAN, "0".repeat(9_000_000)), "100 times");
    assertRefused(zip(SPANISH, "a\nb\n", ITALIAN, "a\n"), "2 and 1 lines");
    assertRefused(zip(SPANISH, "a\n"), "lacks a file");
    assertRefused(zip(SPANISH, "a", "other.es", "b"), "twice");
    assertRefused("<html>Sign in".getBytes(UTF_8), "not a sound archive");
  }

  @Test
  void namesTheChoices() {
    assertThat(fetch("massive", "zh").failure()).endsWith("zh-CN, zh-TW");
    assertThat(fetch("xsid", "es").failure()).contains("gsw");
    assertThat(fetch("opus", "../es", "it").failure()).contains("such as es it");
    assertThat(mirror.calls).isEmpty();
    assertThat(fetch("opus", "es", "it", "--corpus", "Europarl").failure()).contains("--list");
    assertThat(fetch("opus", "es", "fr").failure()).contains("no corpus in es and fr");
  }

  @Test
  void drawsABarOnATerminal() throws InterruptedException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (ProgressDisplay display =
        new ProgressDisplay(
            Terminal.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err),
            100)) {
      display.downloaded("a.zip", 1_000_000, 4_000_000);
      for (int look = 0; look < 3000 && !err.toString(UTF_8).contains("%"); look++) {
        Thread.sleep(10);
      }
    }
    assertThat(err.toString(UTF_8)).contains("a.zip, 4.00 MB", "25%");
  }

  private void assertRefused(byte[] zip, String message) throws IOException {
    mirror.files.put(ZIP, zip);
    assertThat(fetch("opus", "es", "it").failure()).contains(message);
    assertThat(written()).isEmpty();
  }

  private Invocation fetch(Object... args) {
    return Invocation.sluport(
        Stream.of(List.of("fetch"), List.of(args), List.of("--out", data, "--mirror", mirror.url()))
            .flatMap(List::stream)
            .toArray());
  }

  private List<String> written() throws IOException {
    try (Stream<Path> files = Files.walk(data)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> data.relativize(file).toString())
          .filter(name -> !name.startsWith(".downloads"))
          .sorted()
          .toList();
    }
  }

  /** Publishes the archive, and returns its checksum. */
  private String massive(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      for (int index = 0; index < namesAndTexts.length; index += 2) {
        String name = namesAndTexts[index];
        TarArchiveEntry entry =
            new TarArchiveEntry(
                name, name.equals("link") ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
        byte[] content = namesAndTexts[index + 1].getBytes(UTF_8);
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    byte[] archive = gzip(bytes.toByteArray());
    mirror.files.put(".tar.gz", archive);
    return DigestUtils.sha256Hex(archive);
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  private static byte[] zip(String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int index = 0; index < namesAndTexts.length; index += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[index]));
        zip.write(namesAndTexts[index + 1].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
