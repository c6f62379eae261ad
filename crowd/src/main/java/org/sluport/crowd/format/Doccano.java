package org.sluport.crowd.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Concept;
import org.sluport.corpora.format.ParseJson;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;

/**
 * JSON lines with every worker's spans in {@code annotations}, or one worker's as doccano exports
 * them. The lines of a corpus or a vote, whose entities have other field names, are one worker's
 * too.
 */
final class Doccano {
  /** Both offsets of an entry that says that its worker marked nothing. */
  private static final int NOTHING = -1;

  private Doccano() {}

  /** doccano itself writes this field on every line. */
  private static boolean isOwnExport(JsonNode line) {
    return line.has("Comments");
  }

  /** doccano also exports what a member has never opened, just like what has no concepts. */
  static boolean mayBeUnseen(JsonNode line) {
    return isOwnExport(line) && line.path("label").isEmpty() && line.path("entities").isEmpty();
  }

  /** {@code fileWorker} has made the spans that name nobody. */
  static Item read(JsonNode line, String position, String fileWorker) {
    String text = Nodes.required(line, "text", "data");
    String lineWorker = Nodes.scalar(line, "user").orElse(fileWorker);
    Map<String, List<Concept>> byWorker = new LinkedHashMap<>();
    for (String field : List.of("annotations", "entities", "label", "labels")) {
      if (line.has(field) && !field.equals("annotations")) {
        byWorker.putIfAbsent(lineWorker, new ArrayList<>());
      }
      // doccano counts as a browser does, and hands "annotations" back as it got them.
      boolean countsUnits = isOwnExport(line) && !field.equals("annotations");
      for (JsonNode span : Nodes.list(line, field)) {
        List<Concept> concepts =
            byWorker.computeIfAbsent(
                Nodes.scalar(span, "user").orElse(lineWorker), worker -> new ArrayList<>());
        int start =
            Nodes.offset(span.isArray() ? span.path(0) : field(span, "start_offset", "start"));
        int end = Nodes.offset(span.isArray() ? span.path(1) : field(span, "end_offset", "end"));
        if (start != NOTHING || end != NOTHING) {
          concepts.add(
              countsUnits
                  ? Judgment.conceptAtUnits(text, label(span), start, end)
                  : Judgment.concept(text, label(span), start, end));
        }
      }
    }
    return new Item(
        Nodes.scalar(line, "id").orElse(position),
        text,
        Nodes.scalar(line, "intent")
            .or(() -> Nodes.scalar(line.path("intent"), "name"))
            .orElse(null),
        byWorker.entrySet().stream()
            .map(each -> new Judgment(each.getKey(), each.getValue()))
            .toList());
  }

  private static String label(JsonNode span) {
    return span.isArray() ? span.path(2).asText("") : Nodes.required(span, "label", "entity");
  }

  private static JsonNode field(JsonNode span, String name, String otherName) {
    return span.path(span.has(name) ? name : otherName);
  }

  static String line(Item item) {
    return ParseJson.object(
        json -> {
          json.writeStringField("id", item.id());
          json.writeStringField("text", item.text());
          if (item.intent() != null) {
            json.writeStringField("intent", item.intent());
          }
          json.writeArrayFieldStart("annotations");
          for (Judgment judgment : item.judgments()) {
            if (judgment.concepts().isEmpty()) {
              writeSpan(json, "", NOTHING, NOTHING, judgment.worker());
            }
            for (Concept concept : judgment.concepts()) {
              writeSpan(
                  json,
                  concept.attribute(),
                  concept.span().codePointStart(item.text()),
                  concept.span().codePointEnd(item.text()),
                  judgment.worker());
            }
          }
          json.writeEndArray();
        });
  }

  private static void writeSpan(JsonGenerator json, String label, int start, int end, String worker)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("label", label);
    json.writeNumberField("start_offset", start);
    json.writeNumberField("end_offset", end);
    json.writeStringField("user", worker);
    json.writeEndObject();
  }
}
