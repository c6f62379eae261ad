package org.sluport.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.cli.fetch.Downloader;
import org.sluport.cli.fetch.Fetched;
import org.sluport.cli.fetch.Massive;
import org.sluport.cli.fetch.Opus;
import org.sluport.cli.fetch.Xsid;
import org.sluport.corpora.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.ScopeType;

@Command(
    name = "fetch",
    description =
        "Downloads public corpora from their publishers, into the layout that the shipped configs read.",
    footer = {
      "%nExample:",
      "  sluport fetch massive it es",
      "  sluport fetch xsid en it",
      "  sluport fetch opus es it --corpus Tatoeba Europarl --lines 50000"
    })
final class FetchCommand {
  /** Something to do with a downloader, while its progress is shown. */
  @FunctionalInterface
  private interface Job {
    void run(Downloader downloader) throws IOException;
  }

  @ParentCommand private SluportCommand parent;

  @Option(
      names = "--out",
      scope = ScopeType.INHERIT,
      paramLabel = "DIR",
      description = "The data folder (default: data).")
  private Path data = Path.of("data");

  @Option(
      names = "--mirror",
      scope = ScopeType.INHERIT,
      paramLabel = "URL",
      description = "Ask this server in place of the publishers, for URL/HOST/PATH.")
  private @Nullable URI mirror;

  private @Nullable ProgressDisplay display;

  @Command(
      name = "massive",
      description = "MASSIVE 1.1: the same labelled utterances in 52 locales.",
      footer = {"%nExample:", "  sluport fetch massive it es"})
  void massive(
      @Parameters(
              arity = "0..*",
              paramLabel = "LANGUAGE",
              description = "Such as it or zh-TW, or all (default: it es tr el).")
          @Nullable List<String> languages,
      @Option(
              names = "--sha256",
              paramLabel = "HEX",
              defaultValue = Massive.SHA_256,
              description = "The archive's checksum, if it is not the publisher's.")
          String sha256)
      throws IOException {
    List<String> wanted = languages == null ? List.of("it", "es", "tr", "el") : languages;
    run(downloader -> print(Massive.fetch(downloader, data, wanted, sha256)));
  }

  @Command(
      name = "xsid",
      description = "xSID 0.7: English to train on, and test sets in 19 languages and dialects.",
      footer = {"%nExample:", "  sluport fetch xsid en it"})
  void xsid(
      @Parameters(
              arity = "1..*",
              paramLabel = "LANGUAGE",
              description = "Such as en or de-st, or all.")
          List<String> languages)
      throws IOException {
    run(downloader -> print(Xsid.fetch(downloader, data, languages)));
  }

  @Command(
      name = "opus",
      description = "OPUS: bitext in two languages, or plain text in one.",
      footer = {"%nExample:", "  sluport fetch opus es it --corpus Tatoeba Europarl --lines 50000"})
  void opus(
      @Parameters(
              arity = "1..2",
              paramLabel = "LANGUAGE",
              description = "The target language and then the source, or just one.")
          List<String> languages,
      @Option(
              names = "--corpus",
              arity = "1..*",
              paramLabel = "NAME",
              defaultValue = "Tatoeba",
              description = "The corpora (default: Tatoeba).")
          List<String> corpora,
      @Option(
              names = "--lines",
              paramLabel = "N",
              description = "Keep only the first N lines of each.")
          @Nullable Long lines,
      @Option(names = "--list", description = "Only show the corpora and their sizes.")
          boolean list)
      throws IOException {
    if (lines != null && lines < 1) {
      throw new InputException("--lines must be at least 1, not " + lines);
    }
    run(
        downloader -> {
          Opus opus = new Opus(downloader, languages);
          if (list) {
            parent.terminal().out().append(opus.table());
            return;
          }
          for (String corpus : corpora) {
            print(opus.fetch(data, corpus, lines == null ? Long.MAX_VALUE : lines));
          }
        });
  }

  private void run(Job job) throws IOException {
    try (ProgressDisplay progress = new ProgressDisplay(parent.terminal())) {
      display = progress;
      job.run(new Downloader(data.resolve(".downloads"), mirror, progress::downloaded));
    }
  }

  private void print(Fetched fetched) throws IOException {
    requireNonNull(display).close();
    Writer out = parent.terminal().out();
    for (Path file : fetched.files()) {
      out.append("Wrote ").append(file.toString()).append('\n');
    }
    out.append(fetched.credit()).append('\n').flush();
  }
}
