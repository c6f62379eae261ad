package org.sluport.cli;

import java.nio.file.Path;
import java.util.List;
import org.sluport.crowd.Item;
import org.sluport.crowd.format.JudgmentFiles;
import org.sluport.crowd.task.TaskStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "annotate",
    description = "Has people label a ported corpus, and makes one corpus of their judgments.",
    footer = {
      "%nExample:",
      "  sluport annotate serve task.db --corpus ported/es --language es --workers a,b,c",
      "  sluport annotate vote task.db > labels.jsonl"
    },
    subcommands = {
      AnnotateServeCommand.class,
      AnnotateVoteCommand.class,
      AnnotateReportCommand.class,
      AnnotateCommand.Export.class,
      AnnotateCommand.Import.class
    })
final class AnnotateCommand {
  static final String JUDGMENTS =
      "A task, doccano's JSON lines or Label Studio's JSON. Several are joined by id.";

  @ParentCommand private SluportCommand parent;

  Terminal terminal() {
    return parent.terminal();
  }

  @Command(
      name = "export",
      description = "Writes judgments for doccano or Label Studio.",
      footer = {"%nExample:", "  sluport annotate export task.db --out judgments.jsonl"})
  static final class Export implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "JUDGMENTS", description = JUDGMENTS)
    private List<Path> files;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "NAME.jsonl for doccano, or NAME.json for Label Studio.")
    private Path out;

    @Mixin private EncodingOption encoding;

    @Override
    public void run() {
      Outputs.requireApart(out, files);
      JudgmentFiles.write(out, JudgmentFiles.read(files, encoding.charset()));
    }
  }

  @Command(
      name = "import",
      description = "Adds judgments from elsewhere to a task, all or none.",
      footer = {"%nExample:", "  sluport annotate import task.db label-studio.json"})
  static final class Import implements Runnable {
    @ParentCommand private AnnotateCommand parent;

    @Parameters(index = "0", paramLabel = "TASK", description = "The task's file.")
    private Path task;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "JUDGMENTS", description = JUDGMENTS)
    private List<Path> files;

    @Mixin private EncodingOption encoding;

    @Override
    public void run() {
      List<Item> items = JudgmentFiles.read(files, encoding.charset());
      try (TaskStore store = TaskStore.open(task)) {
        parent.terminal().say(store.add(items) + " new judgments are in " + task);
      }
    }
  }
}
