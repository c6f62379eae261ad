package org.sluport.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sluport.cli.Main;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts {@code sluport serve}, and loads it from this process. */
@Command(name = "serve", description = "The server's throughput, latency and memory under load.")
final class ServeBenchmark implements Benchmark {
  private static final int STAGES = 10;

  @Option(
      names = "--locale",
      paramLabel = "CODE",
      description = "The MASSIVE file whose test part is sent (default: ${DEFAULT-VALUE}).")
  private String locale = "es-ES";

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "The model to serve. By default one is trained on that file.")
  private @Nullable Path model;

  @Option(
      names = "--requests",
      paramLabel = "N",
      description = "How many are measured (default: ${DEFAULT-VALUE}).")
  private int requests = 200_000;

  @Option(
      names = "--warm-up",
      paramLabel = "N",
      description =
          "How many come before those, in a row of their own (default: ${DEFAULT-VALUE}).")
  private int warmUp = 30_000;

  @Option(
      names = "--connections",
      paramLabel = "N",
      description = "How many are under way at once (default: ${DEFAULT-VALUE}).")
  private int connections = 16;

  @Override
  public Comparison run(Workbench workbench) throws IOException {
    if (requests < STAGES || warmUp < STAGES || connections < 1) {
      throw new InputException(
          "give at least " + STAGES + " requests of each kind, and a connection");
    }
    Path corpus = workbench.data("massive/" + locale + ".jsonl");
    List<String> texts =
        Corpora.read(corpus, new ReadOptions(UTF_8, new Language(locale), Notices.IGNORED)).stream()
            .filter(utterance -> utterance.partition() == Partition.TEST)
            .map(Utterance::text)
            .toList();
    if (texts.isEmpty()) {
      throw new InputException(corpus, "has no test part; give a file of MASSIVE");
    }
    Path served = model == null ? workbench.scratch("model") : model;
    if (model == null) {
      workbench.runJava(
          workbench.scratch("output"),
          Main.class,
          "train",
          corpus,
          "--language",
          locale,
          "--out",
          served);
    }
    Process server = workbench.startJava(Main.class, "serve", "--model", served, "--port", 0);
    try {
      String ready = server.inputReader(UTF_8).readLine();
      if (ready == null) {
        throw new IOException("the server did not start");
      }
      HttpLoad load = new HttpLoad(URI.create(ready.substring(ready.lastIndexOf(' ') + 1)), texts);
      Comparison comparison =
          new Comparison(
              "POST /model/parse: " + locale + ", " + connections + " at once", "Requests/s");
      measure("warm-up", warmUp, load, server.toHandle(), comparison);
      measure("serve", requests, load, server.toHandle(), comparison);
      return comparison;
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  private void measure(
      String work, int count, HttpLoad load, ProcessHandle server, Comparison comparison) {
    long[][] stages = new long[STAGES][count / STAGES];
    StringJoiner memory = new StringJoiner(" ");
    int errors = 0;
    Timing start = now(server);
    for (long[] stage : stages) {
      errors += load.run(connections, stage);
      memory.add(Long.toString(Math.round(PeakMemory.soFar(server))));
    }
    Timing timing = now(server).minus(start).withMegabytes(PeakMemory.soFar(server));
    double[] milliseconds =
        Arrays.stream(stages)
            .flatMapToLong(Arrays::stream)
            .sorted()
            .mapToDouble(time -> time / 1e6)
            .toArray();
    comparison.add(work, "sluport", timing, milliseconds.length / timing.wall());
    comparison.note(
        String.format(
            Locale.ROOT,
            "%s: %d requests, %d errors; p50 %.2f ms, p99 %.2f ms, longest %.2f ms; peak MB after each tenth: %s",
            work,
            milliseconds.length,
            errors,
            percentile(milliseconds, 50),
            percentile(milliseconds, 99),
            percentile(milliseconds, 100),
            memory));
  }

  private static double percentile(double[] sorted, int percent) {
    return sorted[(int) Math.ceil(sorted.length * (double) percent / 100) - 1];
  }

  private static Timing now(ProcessHandle server) {
    double cpu =
        server.info().totalCpuDuration().map(time -> time.toNanos() / 1e9).orElse(Double.NaN);
    return new Timing(System.nanoTime() / 1e9, cpu, Double.NaN);
  }
}
