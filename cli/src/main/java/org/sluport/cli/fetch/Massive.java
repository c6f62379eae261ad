package org.sluport.cli.fetch;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/** MASSIVE 1.1, which Amazon publishes as one archive of all its locales. */
public final class Massive {
  public static final String SHA_256 =
      "4cba5faa11c71437928e17cb1b9b3d8b8e727e7ea363a3a9a8045e19c0491577";

  private static final String URL =
      "https://amazon-massive-nlu-dataset.s3.amazonaws.com/amazon-massive-dataset-1.1.tar.gz";
  private static final String CREDIT =
      "MASSIVE 1.1, by FitzGerald et al. at Amazon, is a localisation of SLURP, by Bastianelli et al.\n"
          + "Licence: CC BY 4.0. See https://github.com/alexa/massive";
  private static final Editions LOCALES =
      Editions.of(
          "MASSIVE",
          "af-ZA am-ET ar-SA az-AZ bn-BD ca-ES cy-GB da-DK de-DE el-GR en-US es-ES fa-IR fi-FI"
              + " fr-FR he-IL hi-IN hu-HU hy-AM id-ID is-IS it-IT ja-JP jv-ID ka-GE km-KH kn-IN"
              + " ko-KR lv-LV ml-IN mn-MN ms-MY my-MM nb-NO nl-NL pl-PL pt-PT ro-RO ru-RU sl-SL"
              + " sq-AL sv-SE sw-KE ta-IN te-IN th-TH tl-PH tr-TR ur-PK vi-VN zh-CN zh-TW");

  private Massive() {}

  /** Writes {@code massive/it-IT.jsonl} and so on under {@code data}. */
  public static Fetched fetch(
      Downloader downloader, Path data, List<String> languages, String sha256) throws IOException {
    Map<String, Path> wanted = new LinkedHashMap<>();
    for (String locale : LOCALES.choose(languages)) {
      wanted.put("1.1/data/" + locale + ".jsonl", data.resolve("massive/" + locale + ".jsonl"));
    }
    Map<String, Path> kept = new HashMap<>(wanted);
    for (String name : List.of("LICENSE", "NOTICE.md", "CITATION.md")) {
      kept.put("1.1/" + name, data.resolve("licenses/massive/" + name));
    }
    Path archive = downloader.download(URI.create(URL));
    String found = new DigestUtils("SHA-256").digestAsHex(archive);
    if (!found.equalsIgnoreCase(sha256)) {
      throw Downloader.reject(
          archive,
          "has the SHA-256 "
              + found
              + ", not "
              + sha256
              + " (try again, or give --sha256 if you trust it)");
    }
    try (Staging staging = new Staging()) {
      Archive.read(
          archive,
          (name, content) -> {
            Path destination = kept.get(name);
            if (destination != null) {
              staging.add(destination, content, Staging.ALL_LINES);
            }
          });
      wanted.forEach(
          (name, file) -> {
            if (!staging.has(file)) {
              throw Downloader.reject(archive, "lacks " + name);
            }
          });
      return new Fetched(staging.publish(), CREDIT);
    }
  }
}
