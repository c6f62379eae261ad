package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.sluport.corpora.InputException;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.format.Conll2015;
import org.sluport.experiment.discourse.DiscourseFolder;
import org.sluport.experiment.discourse.Given;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "parse",
    description = "Writes the relations of documents, one a line, as CoNLL-2015 system output.",
    footer = {
      "%nExamples:",
      "  sluport discourse parse --model parser article.txt",
      "  sluport discourse parse --model parser gum --partition test > found.jsonl"
    })
final class DiscourseParseCommand implements Callable<Integer> {
  /** The documents that are parsed side by side before their lines are written. */
  private static final int BATCH = 64;

  @ParentCommand private DiscourseCommand parent;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = DocumentOptions.PATHS)
  private List<Path> paths;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "DIR",
      description = "What 'discourse train' wrote.")
  private Path model;

  @Option(
      names = "--given",
      paramLabel = "WHAT",
      description =
          "What to take from the gold: nothing (the default), or all up to connectives, senses, positions or arg2.")
  private Given given = Given.NOTHING;

  @Mixin private DocumentOptions options;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = parent.terminal();
    DiscourseFolder parser = DiscourseFolder.load(model);
    List<Document> documents = options.read(paths, parser.language(), terminal);
    for (Document document : documents) {
      if (given != Given.NOTHING
          && document
                  .coverage()
                  .compareTo(given == Given.CONNECTIVES ? Coverage.CONNECTIVES : Coverage.RELATIONS)
              < 0) {
        throw new InputException(document.id() + " has no gold " + given.key() + "; drop --given");
      }
    }

    for (int from = 0; from < documents.size(); from += BATCH) {
      List<Document> batch = documents.subList(from, Math.min(documents.size(), from + BATCH));
      for (String lines :
          threads.run(
              () -> batch.parallelStream().map(document -> lines(parser, document)).toList())) {
        terminal.out().write(lines);
      }
    }
    return 0;
  }

  private String lines(DiscourseFolder parser, Document document) {
    return given.parse(parser.model(), document).stream()
        .map(relation -> Conll2015.systemLine(document, relation) + "\n")
        .collect(Collectors.joining());
  }
}
