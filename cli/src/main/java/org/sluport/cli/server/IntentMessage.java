package org.sluport.cli.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluport.learn.Prediction;
import org.sluport.slu.Parse;

/**
 * What a Rasa button sends, such as <code>/inform{"size": "large"}</code>. It states its meaning,
 * and Rasa leaves reading it to the server that parses.
 *
 * @param start where the entities begin, in code points
 */
record IntentMessage(String text, Prediction intent, List<Entity> entities, int start) {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern FORM =
      Pattern.compile("(?s)\\s*+/([^\\s{@]++)(?:@(1(?:\\.0*+)?|0?\\.\\d++|0))?\\s*+(\\{.*})?\\s*+");

  /** A value keeps its JSON type, as a slot may want a number or a truth value. */
  record Entity(String name, String json) {}

  /** Empty for any other text. */
  static Optional<IntentMessage> of(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    double confidence = form.group(2) == null ? 1 : Double.parseDouble(form.group(2));
    boolean hasEntities = form.group(3) != null;
    return Optional.of(
        new IntentMessage(
            text,
            new Prediction(form.group(1), confidence),
            hasEntities ? entities(form.group(3)) : List.of(),
            hasEntities ? text.codePointCount(0, form.start(3)) : 0));
  }

  /** As in Rasa, a list gives an entity for each item, and malformed JSON gives none. */
  private static List<Entity> entities(String object) {
    List<Entity> entities = new ArrayList<>();
    try (JsonParser json = JSON.createParser(object)) {
      json.nextToken();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        if (json.nextToken() == JsonToken.START_ARRAY) {
          while (json.nextToken() != JsonToken.END_ARRAY) {
            entities.add(new Entity(name, currentValue(json)));
          }
        } else {
          entities.add(new Entity(name, currentValue(json)));
        }
      }
      return entities;
    } catch (IOException e) {
      return List.of();
    }
  }

  private static String currentValue(JsonParser json) throws IOException {
    StringWriter value = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(value)) {
      out.copyCurrentStructure(json);
    }
    return value.toString();
  }

  /** Writes the text, the intent and the entities into an open object. */
  void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("text", text);
    json.writeObjectFieldStart("intent");
    Parse.writeIntent(json, intent);
    json.writeEndObject();
    json.writeArrayFieldStart("entities");
    int end = text.codePointCount(0, text.lastIndexOf('}') + 1);
    for (Entity entity : entities) {
      json.writeStartObject();
      json.writeStringField("entity", entity.name());
      json.writeNumberField("start", start);
      json.writeNumberField("end", end);
      json.writeFieldName("value");
      json.writeRawValue(entity.json());
      json.writeNumberField("confidence_entity", 1.0);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
