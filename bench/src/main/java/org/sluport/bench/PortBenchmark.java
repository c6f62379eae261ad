package org.sluport.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

/** Times whole ports of MASSIVE against Y, the time of one CRFsuite training by L-BFGS. */
@Command(name = "port", description = "Whole ports, beside one L-BFGS training of CRFsuite.")
final class PortBenchmark implements Benchmark {
  private static final int ONE_IN = 10;

  @Option(
      names = "--source",
      paramLabel = "CODE",
      description = "The MASSIVE file to port (default: ${DEFAULT-VALUE}).")
  private Language source = new Language("it-IT");

  @Option(
      names = "--target",
      paramLabel = "CODE",
      description = "The MASSIVE file of its translations (default: ${DEFAULT-VALUE}).")
  private Language target = new Language("es-ES");

  /** A port, and the multiple of Y that it may take. */
  private record Job(String name, double allowance, List<Object> options) {}

  @Override
  public Comparison run(Workbench workbench) throws IOException {
    List<Utterance> originals =
        workbench.massive(source).stream()
            .filter(each -> each.partition() != Partition.TEST)
            .toList();
    List<Utterance> translated = workbench.massive(target);
    List<Utterance> test =
        translated.stream().filter(each -> each.partition() == Partition.TEST).toList();
    List<String> rows =
        translated.stream()
            .filter(each -> each.partition() != Partition.TEST)
            .map(each -> each.id() + "\t" + each.text())
            .toList();
    Path corpus = workbench.scratch("corpus.jsonl");
    Corpora.write(corpus, CorpusFormat.SLUPORT, originals, source, Notices.IGNORED);
    Path all = Files.write(workbench.scratch("all.tsv"), rows);
    Path few =
        Files.write(
            workbench.scratch("few.tsv"),
            IntStream.range(0, rows.size())
                .filter(row -> row % ONE_IN == 0)
                .mapToObj(rows::get)
                .toList());
    Path bitext = workbench.data("bitext/" + target.code() + "-" + source.code());
    Path texts =
        Files.write(workbench.scratch("texts"), test.stream().map(Utterance::text).toList());
    Comparison comparison = new Comparison("Porting " + source + " to " + target, "Exact match");
    Optional<Timing> yardstick = yardstick(workbench, originals, comparison);
    for (Job job :
        List.of(
            new Job(
                "all translations, target",
                0.25,
                List.of("--translations", all, "--strategy", "target")),
            new Job("all translations", 1, List.of("--translations", all)),
            new Job("a tenth, and bitext", 2, List.of("--translations", few, "--bitext", bitext)),
            new Job("bitext", 2, List.of("--bitext", bitext)))) {
      Path model = workbench.scratch(job.name());
      Path output = workbench.scratch("output");
      Stream<Object> command =
          Stream.of("port", corpus, "--from", source.code(), "--to", target.code(), "--out", model);
      Timing timing =
          workbench.runJava(
              output, Main.class, Stream.concat(command, job.options().stream()).toArray());
      workbench.runJava(texts, output, Main.class, "parse", "--model", model);
      List<Utterance> parses =
          Corpora.read(output, new ReadOptions(UTF_8, target, Notices.IGNORED));
      double exactMatch =
          UnderstandingEvaluation.of(test, parses, ReferenceKind.GOLD, target, Resampling.DEFAULT)
              .score("exact_match")
              .value()
              .orElse(Double.NaN);
      comparison.add(job.name(), "sluport", timing, exactMatch);
      yardstick.ifPresent(
          y ->
              comparison.add(
                  job.name(),
                  job.allowance() + " Y",
                  new Timing(job.allowance() * y.wall(), Double.NaN, Double.NaN),
                  Double.NaN));
    }
    return comparison;
  }

  private Optional<Timing> yardstick(
      Workbench workbench, List<Utterance> originals, Comparison comparison) throws IOException {
    Optional<Path> crfsuite = workbench.peer("crfsuite", comparison);
    if (crfsuite.isEmpty()) {
      return Optional.empty();
    }
    List<Utterance> train =
        originals.stream().filter(each -> each.partition() == Partition.TRAIN).toList();
    Path examples =
        new CrfsuiteFiles(new Tokenizer(source)).write(workbench.scratch("examples"), train);
    return Optional.of(
        workbench.run(
            workbench.scratch("output"),
            crfsuite.get(),
            "learn",
            "-a",
            "lbfgs",
            "-p",
            "c1=0.05",
            "-p",
            "c2=0.05",
            "-p",
            "max_iterations=100",
            "-p",
            "feature.possible_transitions=1",
            "-m",
            workbench.scratch("weights"),
            examples));
  }
}
