package org.sluport.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.sluport.corpora.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the benchmark that is named, or all that have data and peers. */
@Command(
    name = "bench",
    description =
        "Runs sluport beside the peers that are on PATH; all benchmarks but scale if none is named.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      TaggerBenchmark.class,
      AlignmentBenchmark.class,
      LmBenchmark.class,
      PhrasesBenchmark.class,
      DecodeBenchmark.class,
      PortBenchmark.class,
      ServeBenchmark.class,
      ScaleBenchmark.class
    })
public final class Bench {
  @Option(
      names = "--data",
      defaultValue = "data",
      scope = CommandLine.ScopeType.INHERIT,
      paramLabel = "DIR",
      description = "The corpora, laid out as docs/benchmarks.md says (default: data).")
  private Path data;

  private final Peers peers;

  Bench(Peers peers) {
    this.peers = peers;
  }

  public static void main(String[] args) {
    System.exit(commandLine(Peers.onPath(System.getenv("PATH"))).execute(args));
  }

  static CommandLine commandLine(Peers peers) {
    Bench bench = new Bench(peers);
    return new CommandLine(bench).setExecutionStrategy(bench::execute);
  }

  private int execute(CommandLine.ParseResult parsed) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return CommandLine.ExitCode.OK;
    }
    CommandLine root = parsed.commandSpec().commandLine();
    Collection<CommandLine> chosen =
        parsed.hasSubcommand()
            ? List.of(parsed.subcommand().commandSpec().commandLine())
            : root.getSubcommands().values().stream()
                .filter(command -> !(command.getCommand() instanceof ScaleBenchmark))
                .toList();
    int status = CommandLine.ExitCode.OK;
    for (CommandLine command : chosen) {
      Benchmark benchmark = command.getCommand();
      try (Workbench workbench = new Workbench(data, peers)) {
        root.getOut().println(benchmark.run(workbench).render());
      } catch (InputException | IOException e) {
        root.getErr().println("bench " + command.getCommandName() + ": " + e.getMessage());
        status = CommandLine.ExitCode.SOFTWARE;
      }
    }
    return status;
  }
}
