package org.sluport.cli.fetch;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluport.corpora.InputException;

/** Asks the OPUS API for the latest release of each corpus in one language or two. */
final class OpusCatalogue {
  private static final String API = "https://opus.nlpl.eu/opusapi/";

  /** Names become paths here, so they may hold little. */
  private static final Pattern CORPUS = Pattern.compile("\\w[\\w.+-]*");

  private static final Pattern FILE =
      Pattern.compile(
          "https://[A-Za-z0-9.-]+/[\\w.+/-]+/(?:moses/([\\w-]+)\\.txt\\.zip|mono/(\\w+)\\.txt\\.gz)");

  /** {@code pairs} and {@code kilobytes} are as OPUS writes them, and may be empty. */
  record Release(String corpus, String version, URI url, String pairs, String kilobytes) {}

  private OpusCatalogue() {}

  static List<Release> releases(Downloader downloader, List<String> languages) {
    List<String> sorted = languages.stream().sorted().toList();
    String query =
        sorted.size() == 1
            ? "&preprocessing=mono"
            : "&target=" + sorted.get(1) + "&preprocessing=moses";
    byte[] answer =
        downloader.read(URI.create(API + "?source=" + sorted.get(0) + query + "&version=latest"));
    List<Release> releases = new ArrayList<>();
    for (Map<String, String> row : rows(answer)) {
      String corpus = row.getOrDefault("corpus", "");
      Matcher file = FILE.matcher(row.getOrDefault("url", ""));
      // The answer also lists tokenised and filtered variants.
      if (CORPUS.matcher(corpus).matches()
          && file.matches()
          && String.join("-", sorted).equalsIgnoreCase(file.group(sorted.size() == 1 ? 2 : 1))) {
        releases.add(
            new Release(
                corpus,
                row.getOrDefault("version", ""),
                URI.create(file.group()),
                row.getOrDefault("alignment_pairs", ""),
                row.getOrDefault("size", "")));
      }
    }
    if (releases.isEmpty()) {
      throw new InputException(
          "OPUS has no corpus in "
              + String.join(" and ", languages)
              + "; write languages as opus.nlpl.eu does, such as es or zh_CN");
    }
    return releases;
  }

  private static List<Map<String, String>> rows(byte[] answer) {
    List<Map<String, String>> rows = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(answer)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.START_OBJECT && json.getParsingContext().getParent().inArray()) {
          Map<String, String> row = new HashMap<>();
          for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            row.put(name, json.getValueAsString(""));
            json.skipChildren();
          }
          rows.add(row);
        }
      }
    } catch (IOException e) {
      throw new InputException("the OPUS catalogue did not answer in JSON; try again later");
    }
    return rows;
  }
}
