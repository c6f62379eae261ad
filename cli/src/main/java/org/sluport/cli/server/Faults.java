package org.sluport.cli.server;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.format.ParseJson;

/** Gives every fault the shape of Rasa's errors. */
final class Faults {
  private Faults() {}

  static void answerInJson(JavalinConfig config, Notices notices) {
    config.routes.exception(HttpResponseException.class, Faults::answerRefusal);
    config.routes.exception(
        InputException.class,
        (fault, call) -> answer(call, HttpStatus.BAD_REQUEST.getCode(), fault.getMessage()));
    config.routes.exception(
        Exception.class,
        (fault, call) -> {
          String place =
              Arrays.stream(fault.getStackTrace())
                  .limit(1)
                  .map(frame -> " at " + frame)
                  .collect(Collectors.joining());
          notices.add("internal error in " + call.path() + ", please report it: " + fault + place);
          answer(
              call,
              HttpStatus.INTERNAL_SERVER_ERROR.getCode(),
              "internal error; see the server's output");
        });
    config.jetty.modifyServer(server -> server.setErrorHandler(Faults::answerUnrouted));
  }

  private static void answerRefusal(HttpResponseException fault, Context call) {
    String methods = fault.getDetails().get("availableMethods");
    if (methods != null) {
      call.header("Allow", methods);
    }
    answer(
        call,
        fault.getStatus(),
        methods == null ? fault.getMessage() : "this path takes " + methods);
  }

  private static void answer(Context call, int status, @Nullable String message) {
    WebServer.json(call.status(status), json(status, message));
  }

  /** For what Jetty refuses by itself, such as a request that is not HTTP. */
  private static boolean answerUnrouted(Request request, Response response, Callback done) {
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, WebServer.JSON);
    String message = (String) request.getAttribute(ErrorHandler.ERROR_MESSAGE);
    Content.Sink.write(response, true, json(response.getStatus(), message), done);
    return true;
  }

  private static String json(int status, @Nullable String message) {
    String reason = HttpStatus.forStatus(status).getMessage();
    return ParseJson.object(
        json -> {
          json.writeStringField("status", "failure");
          json.writeNumberField("code", status);
          json.writeStringField("reason", reason.replace(" ", ""));
          json.writeStringField("message", message == null ? reason : message);
        });
  }
}
