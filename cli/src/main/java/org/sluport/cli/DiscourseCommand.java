package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.io.Folders;
import org.sluport.discourse.Document;
import org.sluport.discourse.format.Conll2015;
import org.sluport.discourse.parser.Recipe;
import org.sluport.discourse.score.CorpusStatistics;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.discourse.DiscourseSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "discourse",
    description = "Finds discourse relations: connectives, their arguments and their senses.",
    footer = {
      "%nExample:",
      "  sluport discourse train gum --language en --out parser",
      "  sluport discourse parse --model parser article.txt"
    },
    subcommands = {
      DiscourseCommand.Train.class,
      DiscourseParseCommand.class,
      DiscourseScoreCommand.class,
      DiscourseCommand.Convert.class,
      DiscourseCommand.Stats.class
    })
final class DiscourseCommand {
  @ParentCommand private SluportCommand parent;

  Terminal terminal() {
    return parent.terminal();
  }

  @Command(
      name = "train",
      description = {
        "Trains a parser, and scores it on the corpus's dev and test parts.",
        "Writes DIR/experiment.yaml, and runs it as 'run' would."
      },
      footer = {
        "%nExamples:",
        "  sluport discourse train gum --language en --out parser",
        "  sluport discourse train gum --language en --no-syntax --out for-raw-text"
      })
  static final class Train implements Callable<Integer> {
    @ParentCommand private DiscourseCommand parent;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = DocumentOptions.PATHS)
    private List<Path> paths;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "DIR",
        description = "Folder for the model and the results.")
    private Path out;

    @Option(names = "--language", paramLabel = "CODE", description = DocumentOptions.LANGUAGE)
    private @Nullable Language language;

    @Option(
        names = "--recipe",
        paramLabel = "NAME",
        description = "default, single_model, separate_model, heuristic or dcu.")
    private @Nullable Recipe recipe;

    @Option(
        names = "--no-syntax",
        description = "Ignore tags and trees, for a model that parses raw text.")
    private boolean noSyntax;

    @Mixin private ExperimentOptions experiment;

    @Override
    public Integer call() throws IOException {
      ConfigTree settings = ConfigTree.EMPTY.with("corpus", paths);
      settings = language == null ? settings : settings.with("language", language);
      settings = recipe == null ? settings : settings.with("parser.recipe", recipe);
      settings = noSyntax ? settings.with("parser.syntax", false) : settings;
      experiment.run(
          ConfigTree.EMPTY.with(DiscourseSettings.KEY, settings), out, parent.terminal());
      return 0;
    }
  }

  @Command(
      name = "convert",
      description = "Writes a corpus as CoNLL-2015 gold: relations.json, parses.json and raw/.",
      footer = {"%nExample:", "  sluport discourse convert gum --partition test --out gum-test"})
  static final class Convert implements Runnable {
    @ParentCommand private DiscourseCommand parent;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = DocumentOptions.PATHS)
    private List<Path> paths;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "DIR",
        description = "A new or empty folder.")
    private Path out;

    @Mixin private DocumentOptions options;

    @Override
    public void run() {
      if (Files.isDirectory(out) && !Folders.list(out).isEmpty()) {
        throw new InputException(out, "is not empty; name a new or empty folder");
      }
      List<Document> documents = options.read(paths, Language.UNDETERMINED, parent.terminal());
      Folders.replace(out, folder -> Conll2015.writeGold(documents, folder));
      parent.terminal().say(documents.size() + " documents are in " + out);
    }
  }

  @Command(
      name = "stats",
      description = "Counts a corpus's relations, and how they lie over speakers and turns.",
      footer = {"%nExample:", "  sluport discourse stats luna"})
  static final class Stats implements Callable<Integer> {
    @ParentCommand private DiscourseCommand parent;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = DocumentOptions.PATHS)
    private List<Path> paths;

    @Mixin private DocumentOptions options;

    @Override
    public Integer call() throws IOException {
      List<Document> documents = options.read(paths, Language.UNDETERMINED, parent.terminal());
      parent
          .terminal()
          .out()
          .write(
              CorpusStatistics.sizes(documents).render()
                  + CorpusStatistics.turns(documents)
                      .map(table -> "\n" + table.render())
                      .orElse(""));
      return 0;
    }
  }
}
