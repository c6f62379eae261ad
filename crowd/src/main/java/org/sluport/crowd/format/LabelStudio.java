package org.sluport.crowd.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.corpora.format.ParseJson;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;

/**
 * The tasks of Label Studio's JSON, for a project with labels named "label" on a text named "text".
 */
final class LabelStudio {
  private LabelStudio() {}

  static boolean isTask(JsonNode node) {
    return node.path("data").isObject() || node.has("annotation_id");
  }

  static Item read(JsonNode task, String position) {
    JsonNode data = task.path("data");
    if (!data.isObject()) {
      throw new InputException("this is Label Studio's JSON-MIN; export the project as JSON");
    }
    String text = Nodes.required(data, "text");
    List<Judgment> judgments = new ArrayList<>();
    for (JsonNode annotation : Nodes.list(task, "annotations")) {
      if (!annotation.path("was_cancelled").asBoolean()) {
        List<Concept> concepts = new ArrayList<>();
        for (JsonNode result : Nodes.list(annotation, "result")) {
          for (JsonNode label : Nodes.list(result.path("value"), "labels")) {
            concepts.add(concept(text, label.asText(), result.path("value")));
          }
        }
        judgments.add(new Judgment(worker(annotation), concepts));
      }
    }
    String id = Nodes.scalar(data, "id").or(() -> Nodes.scalar(task, "id")).orElse(position);
    return new Item(id, text, Nodes.scalar(data, "intent").orElse(null), judgments);
  }

  private static String worker(JsonNode annotation) {
    return Nodes.scalar(annotation, "worker", "completed_by")
        .orElseGet(() -> Nodes.required(annotation.path("completed_by"), "id", "email"));
  }

  /** A browser counts UTF-16 units, and other tools code points. A span's own text shows which. */
  private static Concept concept(String text, String label, JsonNode value) {
    int start = Nodes.offset(value.path("start"));
    int end = Nodes.offset(value.path("end"));
    Optional<String> stated = Nodes.scalar(value, "text");
    if (stated.isPresent() && 0 <= start && start < end && end <= text.length()) {
      boolean countsPoints =
          end <= text.codePointCount(0, text.length())
              && isSame(stated.get(), Span.ofCodePoints(text, start, end).in(text));
      if (!countsPoints && isSame(stated.get(), text.substring(start, end))) {
        return Judgment.conceptAtUnits(text, label, start, end);
      }
    }
    Concept concept = Judgment.concept(text, label, start, end);
    String found = concept.span().in(text);
    if (!isSame(stated.orElse(found), found)) {
      throw new InputException(
          "the offsets of '" + stated.orElse(found) + "' cover '" + found + "'; correct them");
    }
    return concept;
  }

  private static boolean isSame(String stated, String found) {
    return stated.replace("\\n", "\n").strip().equals(found.replace("\\n", "\n").strip());
  }

  /**
   * Label Studio refuses a "completed_by" that is none of its users, so names have our own field.
   */
  static String task(Item item) {
    return ParseJson.object(
        json -> {
          json.writeObjectFieldStart("data");
          json.writeStringField("id", item.id());
          json.writeStringField("text", item.text());
          if (item.intent() != null) {
            json.writeStringField("intent", item.intent());
          }
          json.writeEndObject();
          json.writeArrayFieldStart("annotations");
          for (Judgment judgment : item.judgments()) {
            json.writeStartObject();
            json.writeStringField("worker", judgment.worker());
            json.writeArrayFieldStart("result");
            for (Concept concept : judgment.concepts()) {
              writeResult(json, item.text(), concept);
            }
            json.writeEndArray();
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private static void writeResult(JsonGenerator json, String text, Concept concept)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("type", "labels");
    json.writeStringField("from_name", "label");
    json.writeStringField("to_name", "text");
    json.writeObjectFieldStart("value");
    json.writeNumberField("start", concept.span().codePointStart(text));
    json.writeNumberField("end", concept.span().codePointEnd(text));
    json.writeStringField("text", concept.span().in(text));
    json.writeFieldName("labels");
    json.writeArray(new String[] {concept.attribute()}, 0, 1);
    json.writeEndObject();
    json.writeEndObject();
  }
}
