package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.crowd.Item;
import org.sluport.crowd.format.JudgmentFiles;
import org.sluport.crowd.quality.Agreement;
import org.sluport.crowd.quality.Figures;
import org.sluport.crowd.quality.Match;
import org.sluport.crowd.quality.Transfer;
import org.sluport.crowd.quality.WorkerFigures;
import org.sluport.crowd.vote.Rover;
import org.sluport.crowd.vote.SpanVote;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TextTable;
import org.sluport.slu.Parse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "report",
    description =
        "Prints the workers' agreement, how well labels were transferred, and a row for each worker.",
    footer = {"%nExample:", "  sluport annotate report task.db --source it.jsonl --from it"})
final class AnnotateReportCommand implements Callable<Integer> {
  private static final long SEED = 1;
  private static final String[] FIGURES = {"Precision", "Recall", "F1"};

  @ParentCommand private AnnotateCommand parent;

  @Parameters(arity = "1..*", paramLabel = "JUDGMENTS", description = AnnotateCommand.JUDGMENTS)
  private List<Path> files;

  @Option(
      names = "--source",
      paramLabel = "FILE",
      description = "The source corpus, with whose concept names the judgments are compared.")
  private @Nullable Path source;

  @Option(
      names = "--from",
      paramLabel = "CODE",
      description = "The source's language, if it is a bot with several.")
  private Language from = new Language("en");

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description =
          "One reference judgment on each of the same texts, with whose spans they are compared.")
  private @Nullable Path gold;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    Notices notices = parent.terminal().notices();
    List<Item> items = AnnotateVoteCommand.judged(files, encoding, notices);
    List<Parse> voted = threads.run(() -> Item.votedByText(items, SpanVote::of));
    StringJoiner tables = new StringJoiner("\n").add(agreement(items));
    if (source != null) {
      List<Utterance> originals =
          Corpora.read(source, new ReadOptions(encoding.charset(), from, notices));
      tables.add(
          transfer(
              "Names against the source",
              source,
              new Transfer(items, originals, false),
              items,
              voted));
    }
    if (gold != null) {
      tables.add(
          transfer(
              "Spans against gold",
              gold,
              new Transfer(items, references(gold), true),
              items,
              voted));
    }
    parent.terminal().out().append(tables.add(workers(items, voted)).toString());
    return 0;
  }

  private List<Utterance> references(Path file) {
    List<Item> items = JudgmentFiles.read(List.of(file), encoding.charset());
    if (items.stream().anyMatch(item -> item.judgments().size() > 1)) {
      throw new InputException(
          file, "has several workers' judgments; give one labelling as --gold");
    }
    return items.stream()
        .map(item -> new Utterance(item.id(), item.text(), null, item.concepts().toList()))
        .toList();
  }

  private static String agreement(List<Item> items) {
    TextTable table = new TextTable().left("Agreement", "Match").right(FIGURES);
    for (Match match : Match.values()) {
      table.row(row(Agreement.of(items, match, SEED), match.task(), match.condition()));
    }
    return table.render();
  }

  private static String transfer(
      String title, Path file, Transfer transfer, List<Item> items, List<Parse> voted) {
    if (transfer.utterances() == 0) {
      throw new InputException(
          file, "has none of the judgments' ids; give the corpus that they were made from");
    }
    return new TextTable()
        .left(title + " (" + transfer.utterances() + ")")
        .right(FIGURES)
        .row(row(transfer.ofRandomJudgments(SEED), "Random re-sampling"))
        .row(row(transfer.ofVote(Item.votedByText(items, Rover::ofEach)), "ROVER"))
        .row(row(transfer.ofVote(voted), "Span vote"))
        .render();
  }

  private static String workers(List<Item> items, List<Parse> voted) {
    TextTable table =
        new TextTable()
            .left("Worker")
            .right(
                "Judgments",
                "Spans",
                "F1 with others",
                "Precision by vote",
                "Recall by vote",
                "Weight");
    for (WorkerFigures worker : WorkerFigures.of(items, voted)) {
      table.row(
          worker.name(),
          worker.judgments(),
          worker.againstVote().predicted(),
          ScoreText.percentage(worker.againstOthers().f1()),
          ScoreText.percentage(worker.againstVote().precision()),
          ScoreText.percentage(worker.againstVote().recall()),
          String.format(Locale.ROOT, "%.2f", worker.weight()));
    }
    return table.render();
  }

  private static List<String> row(Optional<Figures> figures, String... heading) {
    Stream<ToDoubleFunction<Figures>> columns =
        Stream.of(Figures::precision, Figures::recall, Figures::f1);
    return Stream.concat(
            Stream.of(heading),
            columns.map(
                column -> ScoreText.percentage(figures.stream().mapToDouble(column).findFirst())))
        .toList();
  }
}
