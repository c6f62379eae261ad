package org.sluport.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.sluport.corpora.bitext.TextPair;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.io.TextLines;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.engines.joshua.JoshuaPack;
import org.sluport.translate.Segment;
import org.sluport.translate.decode.SearchSettings;
import org.sluport.translate.phrase.AlignedPair;
import org.sluport.translate.smt.SmtModel;
import org.sluport.translate.smt.SmtSettings;
import org.sluport.translate.smt.SmtTrainer;
import org.sluport.translate.tune.Tuner;
import org.sluport.translate.tune.TuningMetric;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Trains on MASSIVE, tunes for each decoder's features, and translates the test part many times.
 */
@Command(name = "decode", description = "Phrase-based decoding, beside moses2 and Joshua.")
final class DecodeBenchmark implements Benchmark {
  private static final int PEER_DISTORTION_LIMIT = 6;
  private static final int JOSHUA_POP_LIMIT = 50;
  private static final int WIDE_POP_LIMIT = 400;
  private static final List<Integer> NARROW_POP_LIMITS = List.of(5, 10, 20, 30, 50, 100, 200);
  private static final List<SearchSettings> NARROW_SEARCHES =
      List.of(
          new SearchSettings(6, 5, 3, 4, 20),
          new SearchSettings(6, 8, 4, 4, 20),
          new SearchSettings(6, 10, 5, 5, 20),
          new SearchSettings(6, 15, 5, 5, 20),
          new SearchSettings(6, 20, 5, 5, 20),
          new SearchSettings(6, 30, 10, 5, 20));

  /** How much dev BLEU a decoder may give up for speed, against moses2's widest search. */
  private static final double SAFE_LOSS = 0.1;

  private static final double HASTY_LOSS = 0.5;
  private static final String DECODE = "decode";
  private static final String DECODE_HASTILY = "decode hastily";

  @Option(
      names = "--source",
      paramLabel = "CODE",
      description = "The MASSIVE file to translate (default: ${DEFAULT-VALUE}).")
  private String source = "es-ES";

  @Option(
      names = "--target",
      paramLabel = "CODE",
      description = "The MASSIVE file of its translations (default: ${DEFAULT-VALUE}).")
  private String target = "it-IT";

  @Option(
      names = "--copies",
      paramLabel = "N",
      description = "How often the test part is translated (default: ${DEFAULT-VALUE}).")
  private int copies = 20;

  /** One run of a decoder. */
  @FunctionalInterface
  private interface Decoding {
    Timing run(Path input, Path output) throws IOException;
  }

  @Override
  public Comparison run(Workbench workbench) throws IOException {
    return new Contest(workbench, DecodeTask.read(workbench, source, target), copies).run();
  }

  /** What the decoders share. */
  private static final class Contest {
    private final Workbench workbench;
    private final DecodeTask task;
    private final List<TextPair> repeated;
    private final Comparison comparison;
    private final List<AlignedPair> pairs;
    private final SmtTrainer trainer = new SmtTrainer(SmtSettings.DEFAULT, AlignedText.SEED);
    private final Tuner tuner = new Tuner(SmtSettings.DEFAULT.tuning(), AlignedText.SEED);
    private final SmtModel trained;
    private final List<Segment> dev;
    private final TuningMetric devBleu;

    Contest(Workbench workbench, DecodeTask task, int copies) {
      this.workbench = workbench;
      this.task = task;
      repeated = Collections.nCopies(copies, task.test()).stream().flatMap(List::stream).toList();
      comparison =
          new Comparison(
              "Decoding: "
                  + task.source()
                  + " to "
                  + task.target()
                  + ", "
                  + repeated.size()
                  + " utterances on two threads",
              "BLEU");
      pairs = AlignedText.of(task.train(), task.source(), task.target());
      trained = trainer.train(pairs, task.target());
      dev = task.segments(task.dev());
      devBleu = TuningMetric.bleu(DecodeTask.references(task.dev()));
    }

    Comparison run() throws IOException {
      Path raw =
          Files.write(workbench.scratch("raw"), repeated.stream().map(TextPair::source).toList());
      SmtModel tuned = trainer.tune(trained, dev, devBleu);
      measure(DECODE, "sluport", java(tuned), raw, UnaryOperator.identity());
      Path pack = workbench.scratch("pack");
      JoshuaPack.write(JoshuaPack.tune(forPeers(JOSHUA_POP_LIMIT), tuner, dev, devBleu), pack);
      Tokenizer tokenizer = new Tokenizer(task.target());
      measure(
          DECODE,
          "Joshua, pop limit " + JOSHUA_POP_LIMIT,
          java(pack),
          raw,
          line -> detokenize(tokenizer.tokenize(line)));
      Optional<Path> moses = workbench.peer("moses2", comparison);
      Optional<Path> createTable = workbench.peer("CreateProbingPT", comparison);
      if (moses.isPresent() && createTable.isPresent()) {
        IntFunction<Decoding> byPopLimit = moses(moses.get(), createTable.get());
        double wide = mosesDevBleu(byPopLimit.apply(WIDE_POP_LIMIT));
        measureMoses(DECODE, byPopLimit, wide - SAFE_LOSS);
        measureNarrowed(tuned, raw, wide - HASTY_LOSS);
        measureMoses(DECODE_HASTILY, byPopLimit, wide - HASTY_LOSS);
      }
      return comparison;
    }

    private IntFunction<Decoding> moses(Path program, Path createTable) throws IOException {
      SmtModel tuned = MosesModel.tune(forPeers(trained.search().popLimit()), tuner, dev, devBleu);
      Path configuration = MosesModel.write(tuned, pairs, createTable, workbench);
      return limit ->
          (input, output) ->
              workbench.run(
                  output,
                  program,
                  "-f",
                  configuration,
                  "-i",
                  input,
                  "-threads",
                  DecodeProcess.THREADS,
                  "-cube-pruning-pop-limit",
                  limit);
    }

    private void measureMoses(String work, IntFunction<Decoding> byPopLimit, double leastDevBleu)
        throws IOException {
      int limit = lowestPopLimit(byPopLimit, leastDevBleu);
      measure(
          work,
          "moses2, pop limit " + limit,
          byPopLimit.apply(limit),
          tokenized(repeated),
          this::detokenizeMoses);
    }

    private void measureNarrowed(SmtModel model, Path raw, double leastDevBleu) throws IOException {
      SmtModel narrowed =
          NARROW_SEARCHES.stream()
              .map(model::withSearch)
              .filter(candidate -> ownDevBleu(candidate) >= leastDevBleu)
              .findFirst()
              .orElse(model);
      comparison.note("sluport's hasty search: " + narrowed.search());
      measure(DECODE_HASTILY, "sluport", java(narrowed), raw, UnaryOperator.identity());
    }

    private double ownDevBleu(SmtModel model) {
      return DecodeTask.bleu(
          task.dev(),
          model.translator().translateAll(dev, 1).stream()
              .map(list -> list.get(0).target().text()));
    }

    private SmtModel forPeers(int popLimit) {
      SearchSettings usual = trained.search();
      return trained.withSearch(
          new SearchSettings(
              PEER_DISTORTION_LIMIT,
              popLimit,
              usual.beamSize(),
              usual.beamWidth(),
              usual.translations()));
    }

    private Decoding java(SmtModel model) {
      Path file = workbench.scratch("model");
      ModelFile.save(file, SmtModel.FORMAT, model, Map.of());
      return java(file);
    }

    private Decoding java(Path model) {
      return (input, output) ->
          workbench.runJava(
              input, output, DecodeProcess.class, model, task.source(), task.target());
    }

    /** Loading is a run without input, and decoding is what the input adds to it. */
    private void measure(
        String work, String system, Decoding decoding, Path input, UnaryOperator<String> finish)
        throws IOException {
      Path output = workbench.scratch("output");
      Timing loading = decoding.run(Files.writeString(workbench.scratch("nothing"), ""), output);
      Timing timing = decoding.run(input, output).minus(loading);
      List<String> lines = TextLines.readAll(output, UTF_8);
      if (lines.size() != repeated.size()) {
        throw new IOException(system + " gave " + lines.size() + " lines for " + repeated.size());
      }
      comparison.add(
          work, system, timing, DecodeTask.bleu(task.test(), lines.stream().map(finish)));
      comparison.note(
          String.format(
              Locale.ROOT,
              "%s, %s: %.0f utterances/s, after %.2f s of loading",
              work,
              system,
              lines.size() / timing.wall(),
              loading.wall()));
    }

    private int lowestPopLimit(IntFunction<Decoding> moses, double leastDevBleu)
        throws IOException {
      for (int limit : NARROW_POP_LIMITS) {
        if (mosesDevBleu(moses.apply(limit)) >= leastDevBleu) {
          return limit;
        }
      }
      return WIDE_POP_LIMIT;
    }

    private double mosesDevBleu(Decoding moses) throws IOException {
      Path output = workbench.scratch("output");
      moses.run(tokenized(task.dev()), output);
      return DecodeTask.bleu(
          task.dev(), TextLines.readAll(output, UTF_8).stream().map(this::detokenizeMoses));
    }

    private Path tokenized(List<TextPair> part) throws IOException {
      return Files.write(
          workbench.scratch("tokenized"),
          task.segments(part).stream()
              .map(segment -> AlignedText.line(segment.source().forms()))
              .toList());
    }

    private String detokenizeMoses(String line) {
      return detokenize(AlignedText.tokens(line));
    }

    /** Puts blanks where our decoder would, so that BLEU compares like with like. */
    private String detokenize(TokenizedText translation) {
      List<String> words = translation.forms();
      StringBuilder text = new StringBuilder();
      for (int index = 0; index < words.size(); index++) {
        boolean joined =
            index == 0 || trained.parts().spacing().joins(words.get(index - 1), words.get(index));
        text.append(joined ? "" : " ").append(words.get(index));
      }
      return text.toString();
    }
  }
}
