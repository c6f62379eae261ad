package org.sluport.cli.annotate;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.sluport.cli.server.WebServer;
import org.sluport.crowd.task.Pages;
import org.sluport.crowd.task.Prompt;
import org.sluport.crowd.task.TaskStore;

/**
 * A worker is known by the key in their link, and no call names another. The owner's calls need the
 * server's token. Keys follow the # of a link, so that no request line or log holds them.
 */
public final class AnnotationApi {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private static final ObjectReader ANSWERS = JSON.readerForListOf(Pages.Answer.class);

  private record Shown(String id, String text, List<String> primes, List<Pages.Mark> marks) {}

  private record Page(
      String worker,
      String language,
      boolean rightToLeft,
      List<String> labels,
      int judged,
      List<Shown> utterances) {}

  private final TaskStore store;

  public AnnotationApi(TaskStore store) {
    this.store = store;
  }

  public void addTo(RoutesConfig routes) {
    WebServer.asset(routes, "/", AnnotationApi.class, "worker.html");
    WebServer.asset(routes, "/owner", AnnotationApi.class, "owner.html");
    WebServer.asset(routes, "/page.css", WebServer.class, "page.css");
    for (String name :
        List.of("annotate.css", "calls.js", "utterance.js", "worker.js", "owner.js")) {
      WebServer.asset(routes, "/" + name, AnnotationApi.class, name);
    }
    routes.post("/api/page", this::page, WebServer.Role.OPEN);
    routes.post("/api/judgments", this::submit, WebServer.Role.OPEN);
    routes.post(
        "/api/progress", call -> WebServer.json(call, JSON.writeValueAsString(store.progress())));
  }

  private void page(Context call) throws IOException {
    String worker = workerOf(call);
    List<Shown> utterances =
        store.pages().next(worker, Instant.now()).stream().map(AnnotationApi::shown).toList();
    WebServer.json(
        call,
        JSON.writeValueAsString(
            new Page(
                worker,
                store.language().tag(),
                store.language().locale().isRightToLeft(),
                store.labels(),
                store.pages().judgedBy(worker),
                utterances)));
  }

  private static Shown shown(Prompt prompt) {
    String text = prompt.utterance().text();
    List<Pages.Mark> marks =
        prompt.utterance().concepts().stream()
            .map(
                concept ->
                    new Pages.Mark(
                        concept.attribute(),
                        concept.span().codePointStart(text),
                        concept.span().codePointEnd(text)))
            .toList();
    return new Shown(prompt.utterance().id(), text, prompt.primes(), marks);
  }

  private void submit(Context call) {
    String worker = workerOf(call);
    WebServer.json(call, "{\"saved\":" + store.pages().submit(worker, answers(call)) + "}");
  }

  private static List<Pages.Answer> answers(Context call) {
    String shape =
        "send [{\"id\": \"7\", \"marks\": [{\"label\": \"city\", \"start\": 0, \"end\": 4}]}]";
    try {
      List<Pages.Answer> answers = ANSWERS.readValue(WebServer.body(call));
      if (answers == null) {
        throw new BadRequestResponse("the body is null; " + shape);
      }
      return answers;
    } catch (IOException e) {
      throw new BadRequestResponse("the body is not a list of answers; " + shape);
    }
  }

  private String workerOf(Context call) {
    String key =
        Objects.requireNonNullElse(call.header("Authorization"), "").replaceFirst("^Bearer ", "");
    return store
        .workers()
        .withKey(key)
        .orElseThrow(
            () ->
                new UnauthorizedResponse(
                    "this link is incomplete or has been replaced; ask for a new one"));
  }
}
