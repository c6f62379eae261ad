package org.sluport.cli;

import org.sluport.corpora.container.ModelFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The root command, which gives the others their terminal. */
@Command(
    name = "sluport",
    description = "Carries a dialog system's intents and concepts into a new language.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    sortOptions = false,
    versionProvider = SluportCommand.Version.class,
    subcommands = {
      PortCommand.class,
      RunCommand.class,
      TrainCommand.class,
      ParseCommand.class,
      ServeCommand.class,
      SelectCommand.class,
      AnnotateCommand.class,
      DiscourseCommand.class,
      FetchCommand.class,
      TrainSmtCommand.class,
      TranslateCommand.class,
      RerankCommand.class,
      ExportCommand.class,
      ScoreCommand.class,
      ConvertCommand.class,
      AlignCommand.class,
      AdaptCommand.class,
      LmCommand.class,
      SchemaCommand.class,
      CompletionCommand.class
    })
final class SluportCommand {
  private final Terminal terminal;

  SluportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  Terminal terminal() {
    return terminal;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"sluport " + ModelFile.sluportVersion()};
    }
  }
}
