package org.sluport.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sluport.cli.Main;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.CorpusFormat;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.UnderstandingEvaluation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Trains a concept tagger on MASSIVE, and tags its test part many times over. sluport starts from
 * raw text and also finds intents, while CRFsuite is handed the thesis's features.
 */
@Command(name = "tag", description = "Tagger training and tagging, beside CRFsuite.")
final class TaggerBenchmark implements Benchmark {
  private static final String TRAIN = "train";
  private static final String TAG = "tag";

  @Option(
      names = "--locale",
      paramLabel = "CODE",
      description = "The MASSIVE file to use (default: ${DEFAULT-VALUE}).")
  private String locale = "it-IT";

  @Option(
      names = "--copies",
      paramLabel = "N",
      description = "How often the test part is tagged (default: ${DEFAULT-VALUE}).")
  private int copies = 100;

  @Override
  public Comparison run(Workbench workbench) throws IOException {
    Language language = new Language(locale);
    List<Utterance> corpus = workbench.massive(language);
    List<Utterance> train = corpus.stream().filter(u -> u.partition() == Partition.TRAIN).toList();
    List<Utterance> test = corpus.stream().filter(u -> u.partition() == Partition.TEST).toList();
    List<Utterance> tagged =
        Collections.nCopies(copies, test).stream().flatMap(List::stream).toList();
    Comparison comparison =
        new Comparison(
            "Concept tagging: "
                + locale
                + ", train on "
                + train.size()
                + " and tag "
                + tagged.size()
                + " utterances on one thread",
            "F1");

    Path trainFile = workbench.scratch("train.jsonl");
    Corpora.write(trainFile, CorpusFormat.SLUPORT, train, language, Notices.IGNORED);
    Path texts =
        Files.write(workbench.scratch("texts"), tagged.stream().map(Utterance::text).toList());
    Path model = workbench.scratch("model");
    Path output = workbench.scratch("output");
    Timing training =
        workbench.runJava(
            output,
            Main.class,
            "train",
            trainFile,
            "--language",
            locale,
            "--out",
            model,
            "--set",
            "dev_share=0");
    Timing tagging =
        workbench.runJava(texts, output, Main.class, "parse", "--model", model, "--threads", 1);
    double f1 = f1(test, read(output, language).subList(0, test.size()), language);
    comparison.add(TRAIN, "sluport", training, f1);
    comparison.add(TAG, "sluport", tagging, f1);

    Optional<Path> crfsuite = workbench.peer("crfsuite", comparison);
    if (crfsuite.isPresent()) {
      CrfsuiteFiles files = new CrfsuiteFiles(new Tokenizer(language));
      Path weights = workbench.scratch("weights");
      Path examples = files.write(workbench.scratch("examples"), train);
      Path features = files.write(workbench.scratch("features"), tagged);
      training =
          workbench.run(
              output,
              crfsuite.get(),
              "learn",
              "-a",
              "pa",
              "-p",
              "max_iterations=12",
              "-p",
              "feature.possible_transitions=1",
              "-m",
              weights,
              examples);
      tagging = workbench.run(output, crfsuite.get(), "tag", "-m", weights, features);
      f1 = f1(test, files.readTags(output, test), language);
      comparison.add(TRAIN, "CRFsuite", training, f1);
      comparison.add(TAG, "CRFsuite", tagging, f1);
    }
    return comparison;
  }

  private static List<Utterance> read(Path file, Language language) {
    return Corpora.read(file, new ReadOptions(UTF_8, language, Notices.IGNORED));
  }

  private static double f1(List<Utterance> gold, List<Utterance> parses, Language language) {
    return UnderstandingEvaluation.of(
            gold, parses, ReferenceKind.GOLD, language, Resampling.DEFAULT)
        .score("slot_f1")
        .value()
        .orElse(Double.NaN);
  }
}
