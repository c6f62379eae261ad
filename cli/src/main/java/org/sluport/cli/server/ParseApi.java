package org.sluport.cli.server;

import com.fasterxml.jackson.core.JsonGenerator;
import com.ibm.icu.util.ULocale;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadGatewayResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.format.ParseJson;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.learn.Prediction;
import org.sluport.slu.Parse;
import org.sluport.translate.Hypothesis;

/** The routes of {@code sluport serve}, which openapi.json describes. */
public final class ParseApi {
  /** Does a call's work, and returns the fields of its answer. */
  @FunctionalInterface
  private interface Operation {
    ParseJson.Fields apply(ServedModel model, Query query);
  }

  private final ServedModels models;

  private final boolean retrievalIntents;

  /** With {@code retrievalIntents}, a slash in an intent's name means what it does to Rasa. */
  public ParseApi(ServedModels models, boolean retrievalIntents) {
    this.models = models;
    this.retrievalIntents = retrievalIntents;
  }

  public void addTo(RoutesConfig routes) {
    post(routes, "/model/parse", this::parse);
    post(routes, "/model/parse/batch", ParseApi::parseBatch);
    post(routes, "/translate", ParseApi::translate);
    String description = ParseJson.object(this::describe);
    routes.get("/models", call -> WebServer.json(call, description));
    routes.get("/health", call -> WebServer.json(call, "{\"status\":\"ok\"}"), WebServer.Role.OPEN);
    WebServer.asset(routes, "/", ParseApi.class, "page.html");
    for (String name : List.of("page.css", "page.js", "openapi.json")) {
      WebServer.asset(routes, "/" + name, ParseApi.class, name);
    }
  }

  /** A Rasa client can be given only a base URL, so the language may also start the path. */
  private void post(RoutesConfig routes, String path, Operation operation) {
    routes.post(path, call -> answer(call, null, operation));
    routes.post("/{language}" + path, call -> answer(call, call.pathParam("language"), operation));
  }

  private void answer(Context call, @Nullable String language, Operation operation)
      throws IOException {
    Query query = Query.read(WebServer.body(call));
    ServedModel model = models.choose(language == null ? query.language() : language);
    if (language != null
        && query.language() != null
        && !models.choose(query.language()).equals(model)) {
      throw new InputException("the path and the body name different languages; name one");
    }
    WebServer.json(call, ParseJson.object(operation.apply(model, query)));
  }

  private ParseJson.Fields parse(ServedModel model, Query query) {
    String text = query.text();
    return IntentMessage.of(text)
        .map(message -> fields(message::writeFields, List.of(message.intent()), List.of(), query))
        .orElseGet(() -> forRasa(onEngine(() -> model.parse(text, query.alternatives())), query));
  }

  private ParseJson.Fields forRasa(ServedModel.Answer answer, Query query) {
    if (!retrievalIntents) {
      return fields(answer, query);
    }
    return json -> {
      fields(RetrievalIntents.grouped(answer), query).writeTo(json);
      RetrievalIntents.writeSelector(json, answer.best().intent());
    };
  }

  /** Without alternatives, the texts reach an outside engine together. */
  private static ParseJson.Fields parseBatch(ServedModel model, Query query) {
    List<String> texts = query.texts();
    if (query.alternatives() == 0) {
      return list(
          "results",
          onEngine(() -> model.understander().parseAll(texts)),
          parse -> parse::writeFields);
    }
    return list(
        "results",
        onEngine(
            () ->
                texts.parallelStream()
                    .map(text -> model.parse(text, query.alternatives()))
                    .toList()),
        answer -> fields(answer, query));
  }

  private static ParseJson.Fields fields(ServedModel.Answer answer, Query query) {
    return fields(answer.best()::writeFields, answer.ranking(), answer.alternatives(), query);
  }

  private static ParseJson.Fields fields(
      ParseJson.Fields best, List<Prediction> ranking, List<Parse> alternatives, Query query) {
    return json -> {
      best.writeTo(json);
      list("intent_ranking", ranking, intent -> out -> Parse.writeIntent(out, intent))
          .writeTo(json);
      if (query.alternatives() > 0) {
        list("alternatives", alternatives, parse -> parse::writeFields).writeTo(json);
      }
    };
  }

  private static ParseJson.Fields translate(ServedModel model, Query query) {
    TranslatorModel translator = query.reverse() ? model.reverse() : model.forward();
    if (translator == null) {
      throw new NotFoundResponse(
          "no translator "
              + (query.reverse() ? "into " : "from ")
              + model.language()
              + " is served; serve the folder of a port with --strategy source or fused");
    }
    List<String> texts = query.isBatch() ? query.texts() : List.of(query.text());
    List<List<Hypothesis>> lists =
        onEngine(() -> translator.translateTexts(texts, query.alternatives() + 1));
    List<ParseJson.Fields> results = new ArrayList<>();
    for (int index = 0; index < texts.size(); index++) {
      String text = texts.get(index);
      List<String> translations =
          lists.get(index).stream().map(each -> each.target().text()).distinct().toList();
      results.add(
          json -> {
            json.writeStringField("text", text);
            json.writeStringField("from", translator.input().tag());
            json.writeStringField("to", translator.output().tag());
            json.writeStringField("translation", translations.get(0));
            if (query.alternatives() > 0) {
              json.writeFieldName("alternatives");
              json.writeArray(translations.toArray(String[]::new), 1, translations.size() - 1);
            }
          });
    }
    return query.isBatch() ? list("results", results, result -> result) : results.get(0);
  }

  /** The query has been checked by now, so what still fails is an outside engine. */
  private static <T> T onEngine(Supplier<T> work) {
    try {
      return work.get();
    } catch (InputException e) {
      throw new BadGatewayResponse(String.valueOf(e.getMessage()));
    }
  }

  private void describe(JsonGenerator json) throws IOException {
    json.writeStringField("version", ModelFile.sluportVersion());
    list("models", models.all(), model -> out -> describe(out, model)).writeTo(json);
  }

  private static void describe(JsonGenerator json, ServedModel model) throws IOException {
    ULocale locale = model.language().locale();
    json.writeStringField("language", model.language().tag());
    json.writeStringField("direction", locale.isRightToLeft() ? "rtl" : "ltr");
    json.writeStringField("strategy", model.strategy());
    TranslatorModel forward = model.forward();
    json.writeStringField("source_language", forward == null ? null : forward.output().tag());
    json.writeBooleanField("reverse", model.reverse() != null);
  }

  private static <T> ParseJson.Fields list(
      String name, List<T> items, Function<T, ParseJson.Fields> fields) {
    return json -> {
      json.writeArrayFieldStart(name);
      for (T item : items) {
        json.writeStartObject();
        fields.apply(item).writeTo(json);
        json.writeEndObject();
      }
      json.writeEndArray();
    };
  }
}
