package org.sluport.cli.fetch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluport.cli.fetch.OpusCatalogue.Release;
import org.sluport.corpora.InputException;
import org.sluport.metrics.report.TextTable;

/** The corpora of OPUS: bitext for two languages, or plain text for one. */
public final class Opus {
  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(_[A-Za-z0-9]{2,8})*");

  private final Downloader downloader;
  private final List<String> languages;
  private final List<Release> releases;

  /** Asks OPUS what it has in these languages. */
  public Opus(Downloader downloader, List<String> languages) {
    this.downloader = downloader;
    this.languages = languages.stream().map(language -> language.replace('-', '_')).toList();
    if (!this.languages.stream().allMatch(LANGUAGE.asMatchPredicate())
        || Set.copyOf(this.languages).size() < languages.size()) {
      throw new InputException("name one language or two different ones, such as es it");
    }
    releases = OpusCatalogue.releases(downloader, this.languages);
  }

  public String table() {
    TextTable table = new TextTable().left("Corpus", "Release").right("Lines", "Download kB");
    releases.forEach(
        each -> table.row(each.corpus(), each.version(), each.pairs(), each.kilobytes()));
    return table.render();
  }

  /**
   * Writes {@code bitext/es-it/NAME.es} and {@code .it}, or {@code text/es/NAME.es}, under {@code
   * data}.
   */
  public Fetched fetch(Path data, String corpus, long mostLines) throws IOException {
    Release release = find(corpus);
    String name = release.corpus().toLowerCase(Locale.ROOT);
    Path folder =
        data.resolve(languages.size() == 1 ? "text" : "bitext")
            .resolve(String.join("-", languages));
    Path archive = downloader.download(release.url());
    List<Long> lengths = new ArrayList<>();
    try (Staging staging = new Staging()) {
      Archive.read(
          archive,
          (entry, content) -> {
            String ending = entry.substring(entry.lastIndexOf('.') + 1);
            for (String language : languages) {
              if (languages.size() == 1 || language.equalsIgnoreCase(ending)) {
                lengths.add(staging.add(folder.resolve(name + "." + language), content, mostLines));
              }
            }
            if (entry.equals("LICENSE") || entry.equals("README")) {
              staging.add(
                  data.resolve("licenses/opus-" + name).resolve(entry), content, Staging.ALL_LINES);
            }
          });
      if (lengths.size() < languages.size()) {
        throw Downloader.reject(archive, "lacks a file for " + String.join(" or ", languages));
      }
      if (Set.copyOf(lengths).size() > 1) {
        throw Downloader.reject(
            archive, "has sides of " + lengths.get(0) + " and " + lengths.get(1) + " lines");
      }
      return new Fetched(
          staging.publish(),
          release.corpus()
              + " "
              + release.version().replaceAll("\\p{Cc}", "")
              + " comes through OPUS (Tiedemann, 2012).\n"
              + "Each corpus has its own authors and licence, and some forbid commercial use: see the\n"
              + "LICENSE and README above, if any, and its page at https://opus.nlpl.eu");
    }
  }

  private Release find(String corpus) {
    return releases.stream()
        .filter(release -> release.corpus().equalsIgnoreCase(corpus))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "OPUS has no '"
                        + corpus
                        + "' in "
                        + String.join(" and ", languages)
                        + "; --list shows what it has"));
  }
}
