package org.sluport.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "adapt",
    description = "Adapts text to the style or the domain that a translator needs.",
    subcommands = {
      AdaptSelectCommand.class,
      StyleCommands.Spoken.class,
      StyleCommands.Written.class,
      StyleCommands.Punctuate.class,
      StyleCommands.Recase.class,
      StyleCommands.Train.class,
      StyleCommands.Score.class,
      AdaptNumbersCommand.class,
    },
    footer = {
      "%nExamples:",
      "  sluport adapt spoken --language es < written.es",
      "  sluport adapt written --model style.es < transcripts.es"
    })
final class AdaptCommand {
  @ParentCommand private SluportCommand parent;

  Terminal terminal() {
    return parent.terminal();
  }
}
