package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.cli.annotate.AnnotationApi;
import org.sluport.cli.server.Access;
import org.sluport.cli.server.WebServer;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.crowd.task.Keys;
import org.sluport.crowd.task.TaskPlan;
import org.sluport.crowd.task.TaskStore;
import org.sluport.crowd.task.Workers;
import org.sluport.experiment.pipeline.SystemFiles;
import org.sluport.metrics.report.TextTable;
import org.sluport.slu.MachineRank;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "serve",
    description = {
      "Serves an annotation task to invited workers, making it first if TASK does not exist.",
      "Prints the owner's link and those of new workers, and runs until it is interrupted."
    },
    footer = {
      "%nExamples:",
      "  sluport annotate serve task.db --corpus ported/es --language es --workers a,b,c",
      "  sluport annotate serve task.db"
    })
final class AnnotateServeCommand implements Callable<Integer> {
  private static final int USUAL_JUDGMENTS = 3;
  private static final int MOST_JUDGMENTS = 50;

  @ParentCommand private AnnotateCommand parent;

  @Parameters(
      paramLabel = "TASK",
      description = "The SQLite file that holds the task and its judgments.")
  private Path task;

  @Option(
      names = "--corpus",
      paramLabel = "PATH",
      description = "For a new task: a port's folder of one language, or any corpus.")
  private @Nullable Path corpus;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "For a new task: the corpus's language.")
  private @Nullable Language language;

  @Option(
      names = "--source",
      paramLabel = "FILE",
      description =
          "For a new task: the source corpus, whose concepts prime the workers. By default the projected ones do.")
  private @Nullable Path source;

  @Option(
      names = "--from",
      paramLabel = "CODE",
      description = "The source's language, if it is a bot with several.")
  private @Nullable Language from;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "For a new task: take only the N least trustworthy utterances.")
  private int limit = Integer.MAX_VALUE;

  @Option(
      names = "--show-spans",
      description = "For a new task: workers start from the projected spans.")
  private boolean showsSpans;

  @Option(
      names = "--judgments",
      paramLabel = "N",
      description = "How many workers get each utterance; 3 in a new task.")
  private @Nullable Integer judgments;

  @Option(
      names = "--workers",
      split = ",",
      paramLabel = "NAME",
      description = "Invite those of them who have no link yet.")
  private List<String> workers = new ArrayList<>();

  @Option(
      names = "--renew",
      split = ",",
      paramLabel = "NAME",
      description = "Give these workers a new link in place of a lost or leaked one.")
  private List<String> renewed = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
  private int port = 5006;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: ${DEFAULT-VALUE}).")
  private String host = "127.0.0.1";

  @Mixin private EncodingOption encoding;

  @Override
  public Integer call() throws IOException {
    if (limit < 1 || (judgments != null && (judgments < 1 || judgments > MOST_JUDGMENTS))) {
      throw new InputException(
          "--limit must be 1 or more, and --judgments from 1 to " + MOST_JUDGMENTS);
    }
    Stream.concat(workers.stream(), renewed.stream()).forEach(Workers::requireName);
    Terminal terminal = parent.terminal();
    String ownerKey = Keys.fresh();
    Access access = Access.of(host, ownerKey);
    try (TaskStore store = openOrCreate(terminal.notices());
        WebServer server =
            WebServer.start(access, port, terminal.notices(), new AnnotationApi(store)::addTo)) {
      for (String name : renewed) {
        if (!store.workers().isInvited(name)) {
          throw new InputException(
              task, "has no link of '" + name + "' to renew; check the name, or use --workers");
        }
      }
      if (judgments != null) {
        store.setJudgmentsEach(judgments);
      }
      TextTable links = new TextTable().left("Worker", "Link, which is shown only this once");
      List<String> invited =
          Stream.concat(
                  workers.stream().filter(name -> !store.workers().isInvited(name)),
                  renewed.stream())
              .distinct()
              .toList();
      invited.forEach(name -> links.row(name, server.url() + "#" + store.workers().invite(name)));
      if (store.progress().byWorker().size() < store.progress().judgmentsEach()) {
        terminal
            .notices()
            .add(
                "each utterance needs "
                    + store.progress().judgmentsEach()
                    + " workers; invite more with --workers, or lower --judgments");
      }
      terminal
          .out()
          .append(invited.isEmpty() ? "" : links.render())
          .append("Progress: " + server.url() + "owner#" + ownerKey + "\n")
          .flush();
      server.awaitShutdown();
    }
    return 0;
  }

  private TaskStore openOrCreate(Notices notices) {
    if (Files.exists(task)) {
      if (corpus != null || source != null || showsSpans || limit != Integer.MAX_VALUE) {
        notices.add(task + " exists, and goes on with the utterances that it was made with");
      }
      return TaskStore.open(task);
    }
    if (corpus == null || language == null) {
      throw new InputException(task, "no such task; give --corpus and --language to make it");
    }
    Path inFolder = corpus.resolve(SystemFiles.CORPUS_FILE);
    Path file = Files.exists(inFolder) ? inFolder : corpus;
    List<Utterance> ported =
        Corpora.read(
            file,
            new ReadOptions(file.equals(corpus) ? encoding.charset() : UTF_8, language, notices));
    List<Utterance> originals =
        source == null
            ? ported.stream().filter(each -> !MachineRank.isAlternative(each)).toList()
            : Corpora.read(
                source,
                new ReadOptions(
                    encoding.charset(), Objects.requireNonNullElse(from, language), notices));
    TaskPlan plan =
        TaskPlan.of(
            language,
            ported,
            originals,
            limit,
            showsSpans,
            Objects.requireNonNullElse(judgments, USUAL_JUDGMENTS));
    if (plan.prompts().isEmpty() || plan.labels().isEmpty()) {
      throw new InputException(
          file,
          plan.labels().isEmpty()
              ? "has no concepts to offer as labels; give --source"
              : "has nothing left to label outside its test part");
    }
    Set<String> known = Utterance.byId(originals).keySet();
    notices.addCases(
        "utterances whose id the source lacks, primed with their own concepts",
        plan.prompts().stream()
            .map(prompt -> prompt.utterance().id())
            .filter(id -> !known.contains(id))
            .toList());
    return TaskStore.create(task, plan);
  }
}
