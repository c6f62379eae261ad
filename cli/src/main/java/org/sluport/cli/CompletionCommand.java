package org.sluport.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Writes a script with which bash and zsh complete commands and options.",
    footer = {"%nExample:", "  sluport completion > sluport.bash && source sluport.bash"})
final class CompletionCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    parent.terminal().out().write(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    return 0;
  }
}
