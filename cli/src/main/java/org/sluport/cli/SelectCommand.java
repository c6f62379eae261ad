package org.sluport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.domain.TranslationSelector;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.bitext.TranslationSheet;
import org.sluport.corpora.bitext.Translations;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.token.Tokenizer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "select",
    description = {
      "Picks the utterances most worth translating, and writes a sheet for the translator.",
      "Give the filled sheet to 'port --translations'."
    },
    footer = {
      "%nExample:",
      "  sluport select it.jsonl --from it --to es --budget 500 --out es.csv"
    })
final class SelectCommand implements Runnable {
  @ParentCommand private SluportCommand parent;

  @Parameters(paramLabel = "SOURCE", description = "The labelled corpus or bot.")
  private Path source;

  @Option(names = "--from", required = true, paramLabel = "CODE", description = "Its language.")
  private Language from;

  @Option(names = "--to", required = true, paramLabel = "CODE", description = "The new language.")
  private Language to;

  @Option(
      names = "--budget",
      required = true,
      paramLabel = "N",
      description = "How many utterances to pick.")
  private int budget;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The new sheet: NAME.csv, NAME.tsv or NAME.xlf.")
  private Path out;

  @Option(
      names = "--translations",
      paramLabel = "FILE",
      description = "Translations that you already have; what they cover is not picked again.")
  private @Nullable Path translations;

  @Option(
      names = "--bitext",
      paramLabel = "PATH",
      description =
          "Parallel text that the port will have; what it covers is picked less. May be repeated.")
  private List<Path> bitext = new ArrayList<>();

  @Mixin private EncodingOption encoding;

  @Override
  public void run() {
    if (budget < 1) {
      throw new InputException("--budget must be 1 or more, not " + budget);
    }
    if (Files.exists(out)) {
      throw new InputException(out, "exists, and may hold a translator's work; name a new file");
    }
    Notices notices = parent.terminal().notices();
    List<Utterance> corpus =
        Corpora.read(source, new ReadOptions(encoding.charset(), from, notices));
    Set<String> done =
        translations == null
            ? Set.of()
            : Translations.read(
                    translations, corpus, new ReadOptions(encoding.charset(), to, Notices.IGNORED))
                .keySet();
    List<Utterance> training =
        corpus.stream().filter(each -> !each.partition().isHeldOut()).toList();
    TranslationSelector selector = new TranslationSelector(from);
    for (Path path : bitext) {
      Bitext.at(path, from, to, encoding.charset(), notices)
          .forEach(pair -> selector.addBitext(pair.source()));
    }
    List<Utterance> chosen = selector.select(training, each -> done.contains(each.id()), budget);
    if (chosen.isEmpty()) {
      throw new InputException(source, "has no untranslated utterance outside dev and test");
    }
    TranslationSheet.write(out, chosen, from, to);
    Tokenizer tokenizer = new Tokenizer(from);
    long words =
        chosen.stream()
            .flatMap(each -> tokenizer.tokenize(each.text()).forms().stream())
            .filter(form -> form.codePoints().anyMatch(Character::isLetterOrDigit))
            .count();
    parent
        .terminal()
        .say(
            chosen.size()
                + " of "
                + training.size()
                + " utterances, with "
                + words
                + " words to translate, are in "
                + out);
  }
}
