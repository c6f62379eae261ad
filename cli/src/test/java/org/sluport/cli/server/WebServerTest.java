package org.sluport.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.ConnectException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class WebServerTest {
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final List<String> notes = new CopyOnWriteArrayList<>();

  @Test
  void finishesACallThatIsUnderWayWhenItStops() throws Exception {
    CompletableFuture<Boolean> entered = new CompletableFuture<>();
    CompletableFuture<String> release = new CompletableFuture<>();
    WebServer server =
        WebServer.start(
            Access.of("127.0.0.1", null),
            0,
            notes::add,
            routes ->
                routes.get(
                    "/",
                    call -> {
                      entered.complete(true);
                      WebServer.json(call, release.join());
                    }));
    CompletableFuture<HttpResponse<String>> answer = get(server);
    entered.join();
    Thread stopping = new Thread(server::close);
    stopping.start();
    while (stopping.isAlive() && stopping.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(10);
    }
    release.complete("[1]");
    assertThat(answer.join().body()).isEqualTo("[1]");
    stopping.join();
    assertThatThrownBy(() -> new Socket(server.url().getHost(), server.url().getPort()).close())
        .isInstanceOf(ConnectException.class);
  }

  @Test
  void tellsItsOwnFaultsToTheOperatorAlone() {
    try (WebServer server =
        WebServer.start(
            Access.of("127.0.0.1", null),
            0,
            notes::add,
            routes ->
                routes.get(
                    "/",
                    call -> {
                      throw new IllegalStateException("private detail");
                    }))) {
      HttpResponse<String> answer = get(server).join();
      assertThat(answer.statusCode()).isEqualTo(500);
      assertThat(answer.body()).contains("internal error").doesNotContain("private detail");
      assertThat(notes).singleElement().asString().contains("private detail");
    }
  }

  private CompletableFuture<HttpResponse<String>> get(WebServer server) {
    return client.sendAsync(
        HttpRequest.newBuilder(server.url()).build(), HttpResponse.BodyHandlers.ofString());
  }
}
