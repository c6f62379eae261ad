package org.sluport.cli;

import java.nio.file.Path;
import org.sluport.experiment.ModelFolder;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "parse",
    description =
        "Reads an utterance from each line of standard input, and writes its parse as JSON.",
    footer = {
      "%nExamples:",
      "  echo 'la impresora no funciona' | sluport parse --model ported",
      "  sluport parse --model ported/es/target < said.txt > parsed.jsonl"
    })
final class ParseCommand implements Runnable {

  @ParentCommand private SluportCommand parent;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "DIR",
      description =
          "A folder that port, train or run wrote, one language's folder in it, or a model file.")
  private Path model;

  @Mixin private EngineOption engine;
  @Mixin private EncodingOption encoding;

  @Mixin private ThreadsOption threads;

  @Override
  public void run() {
    Understander understander = ModelFolder.load(model, engine.allowed());
    LineFilter.Answers parses =
        (lines, firstIndex) ->
            understander.parseAll(lines).parallelStream().map(Parse::toJson).toList();
    threads.execute(
        () ->
            LineFilter.run(
                parent.terminal(), encoding.charset(), Understander.LONGEST_TEXT, parses));
  }
}
