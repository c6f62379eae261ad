package org.sluport.cli.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** xSID 0.7, as plain files at a fixed commit of its authors' repository. */
public final class Xsid {
  private static final String URL =
      "https://raw.githubusercontent.com/mainlp/xsid/761d926c3f2e9f6bea13192d2f39cec1d04d9777/";
  private static final String CREDIT =
      "xSID 0.7 is by van der Goot et al.; later languages have authors of their own.\n"
          + "Licence: CC BY-SA 4.0. The papers to cite are at https://github.com/mainlp/xsid";
  private static final Editions LANGUAGES =
      Editions.of("xSID", "ar da de de-ba de-muc de-st en gsw id it ja kk lt nap nl no sr tr zh");

  private Xsid() {}

  /**
   * Writes {@code xsid/it.test.conll} and so on under {@code data}. Only English has a train part.
   */
  public static Fetched fetch(Downloader downloader, Path data, List<String> languages)
      throws IOException {
    Map<Path, Path> downloads = new LinkedHashMap<>();
    for (String language : LANGUAGES.choose(languages)) {
      for (String part :
          language.equals("en") ? List.of("train", "valid", "test") : List.of("valid", "test")) {
        String name = language + "." + part + ".conll";
        Path file = downloader.download(URI.create(URL + "data/xSID-0.7/" + name));
        if (!Files.readString(file, ISO_8859_1).contains("\tB-")) {
          throw Downloader.reject(file, "is not a file of xSID");
        }
        downloads.put(data.resolve("xsid/" + name), file);
      }
    }
    downloads.put(
        data.resolve("licenses/xsid/LICENSE"), downloader.download(URI.create(URL + "LICENSE")));
    try (Staging staging = new Staging()) {
      for (Map.Entry<Path, Path> download : downloads.entrySet()) {
        try (InputStream in = Files.newInputStream(download.getValue())) {
          staging.add(download.getKey(), in, Staging.ALL_LINES);
        }
      }
      return new Fetched(staging.publish(), CREDIT);
    }
  }
}
