package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.cli.server.Access;
import org.sluport.cli.server.ParseApi;
import org.sluport.cli.server.ServedModels;
import org.sluport.cli.server.WebServer;
import org.sluport.corpora.io.TextLines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "serve",
    description = {
      "Answers Rasa's POST /model/parse over HTTP, and shows a page to try the models on.",
      "Prints its URL when it is ready, and runs until it is interrupted."
    },
    footer = {
      "%nExample:",
      "  sluport serve --model ported",
      "  curl localhost:5005/model/parse -d '{\"text\": \"la impresora no funciona\"}'"
    })
final class ServeCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @Option(
      names = "--model",
      required = true,
      arity = "1..*",
      paramLabel = "DIR",
      description =
          "Folders that port, train or run wrote, languages' folders in them, or model files.")
  private List<Path> paths;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, or 0 for any free one (default: ${DEFAULT-VALUE}).")
  private int port = 5005;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "The address to listen on (default: ${DEFAULT-VALUE}). Any but loopback needs a token.")
  private String host = "127.0.0.1";

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description =
          "Holds the token that callers must send. By default it is "
              + Access.TOKEN_VARIABLE
              + ", if that is set.")
  private @Nullable Path tokenFile;

  @Option(
      names = "--retrieval-intents",
      description =
          "For a Rasa bot: answer faq/ask_name as the intent faq, with a response_selector.")
  private boolean retrievalIntents;

  @Mixin private EngineOption engine;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = parent.terminal();
    Access access = Access.of(host, token());
    ServedModels models = ServedModels.load(paths, engine.allowed());
    try (WebServer server =
        WebServer.start(
            access, port, terminal.notices(), new ParseApi(models, retrievalIntents)::addTo)) {
      terminal.out().append("Serving " + models.languages() + " at " + server.url() + "\n").flush();
      server.awaitShutdown();
    }
    return 0;
  }

  private @Nullable String token() {
    return tokenFile == null
        ? System.getenv(Access.TOKEN_VARIABLE)
        : String.join("\n", TextLines.readAll(tokenFile, UTF_8)).strip();
  }
}
