package org.sluport.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.sluport.experiment.ExperimentSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "schema",
    description = "Writes the JSON Schema of an experiment's YAML, for editors.",
    footer = {"%nExample:", "  sluport schema > experiment.schema.json"})
final class SchemaCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Override
  public Integer call() throws IOException {
    ExperimentSchema.write(parent.terminal().out());
    return 0;
  }
}
