package org.sluport.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.sluport.cli.Main;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Trains on synthetic data of growing size, to show how time and memory grow with it. */
@Command(
    name = "scale",
    description =
        "Both translators on synthetic bitext, and a port with many intents and concepts.")
final class ScaleBenchmark implements Benchmark {
  private static final int CONCEPTS_PER_INTENT = 4;
  private static final int UTTERANCES_PER_INTENT = 100;
  private static final int WORDINGS = 8;

  @Option(
      names = "--pairs",
      split = ",",
      paramLabel = "N",
      description = "The sizes of the bitext (default: 20000,200000,2000000).")
  private List<Integer> sizes = List.of(20_000, 200_000, 2_000_000);

  @Option(
      names = "--length",
      paramLabel = "N",
      description = "The mean number of words in a sentence (default: ${DEFAULT-VALUE}).")
  private int length = 10;

  @Option(
      names = "--intents",
      split = ",",
      paramLabel = "N",
      description =
          "The sizes of the port, with 3 concept types for every 5 intents (default: 50,500).")
  private List<Integer> intents = List.of(50, 500);

  @Override
  public Comparison run(Workbench workbench) throws IOException {
    Comparison comparison = new Comparison("Scale, on synthetic data", "Thousand words");
    Path log = workbench.scratch("log");
    for (int pairs : sizes) {
      Path bitext = workbench.scratch("bitext.tsv");
      long words = writeBitext(bitext, pairs);
      Timing timing =
          workbench.runJava(
              log,
              Main.class,
              "train-smt",
              bitext,
              "--from",
              SyntheticLanguage.SOURCE,
              "--to",
              SyntheticLanguage.TARGET,
              "--out",
              workbench.scratch("smt" + pairs));
      comparison.add("train-smt", pairs + " pairs", timing, words / 1000.0);
    }
    for (int count : intents) {
      Path corpus = workbench.scratch("corpus.tsv");
      Path translations = workbench.scratch("translations.tsv");
      long words = writeCorpus(corpus, translations, count);
      Timing timing =
          workbench.runJava(
              log,
              Main.class,
              "port",
              corpus,
              "--from",
              SyntheticLanguage.SOURCE,
              "--to",
              SyntheticLanguage.TARGET,
              "--translations",
              translations,
              "--out",
              workbench.scratch("port" + count));
      comparison.add(
          "port",
          count + " intents, " + conceptTypes(count) + " concept types",
          timing,
          words / 1000.0);
    }
    return comparison;
  }

  private long writeBitext(Path file, int pairs) throws IOException {
    SyntheticLanguage language = new SyntheticLanguage();
    long total = 0;
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int pair = 0; pair < pairs; pair++) {
        List<Integer> words = language.words(length / 2 + language.below(length + 1));
        out.write(SyntheticLanguage.source(words) + "\t" + language.target(words) + "\n");
        total += words.size();
      }
    }
    return total;
  }

  /** An intent has a few wordings and concept types, and a type a few usual values. */
  private static long writeCorpus(Path corpus, Path translations, int intents) throws IOException {
    SyntheticLanguage language = new SyntheticLanguage();
    List<List<Integer>> wordings =
        Stream.generate(() -> language.words(3)).limit((long) intents * WORDINGS).toList();
    List<List<Integer>> values =
        Stream.generate(() -> language.words(1 + language.below(2)))
            .limit((long) conceptTypes(intents) * WORDINGS)
            .toList();
    List<String> rows = new ArrayList<>(List.of("id\tannot_utt\tintent"));
    List<String> translated = new ArrayList<>();
    long total = 0;
    for (int id = 0; id < intents * UTTERANCES_PER_INTENT; id++) {
      int intent = id % intents;
      List<Integer> words =
          new ArrayList<>(wordings.get(intent * WORDINGS + language.below(WORDINGS)));
      StringJoiner marked = new StringJoiner(" ").add(SyntheticLanguage.source(words));
      for (int concepts = language.below(3); concepts > 0; concepts--) {
        int type = (intent + language.below(CONCEPTS_PER_INTENT)) % conceptTypes(intents);
        List<Integer> link = language.words(1);
        List<Integer> value = values.get(type * WORDINGS + language.below(WORDINGS));
        marked
            .add(SyntheticLanguage.source(link))
            .add("[type" + type + " : " + SyntheticLanguage.source(value) + "]");
        words.addAll(link);
        words.addAll(value);
      }
      rows.add(id + "\t" + marked + "\tintent" + intent);
      translated.add(id + "\t" + language.target(words));
      total += words.size();
    }
    Files.write(corpus, rows);
    Files.write(translations, translated);
    return total;
  }

  private static int conceptTypes(int intents) {
    return Math.max(1, intents * 3 / 5);
  }
}
