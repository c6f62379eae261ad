package org.sluport.cli.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import io.javalin.http.ContentTooLargeResponse;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/** The body of a call. Fields that it does not know, such as Rasa's message_id, are passed over. */
final class Query {
  static final int LONGEST_TEXT = 5_000;
  static final int MOST_TEXTS = 1_000;
  static final int MOST_ALTERNATIVES = 20;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .build();
  private static final String EXAMPLE = "send an object in UTF-8, such as {\"text\": \"hola\"}";

  private @Nullable String text;
  private @Nullable List<String> texts;
  private @Nullable String language;
  private int alternatives;
  private boolean reverse;

  private Query() {}

  static Query read(byte[] body) throws IOException {
    try (JsonParser json = JSON.createParser(body)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw new InputException("the body is not a JSON object; " + EXAMPLE);
      }
      Query query = new Query();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        if (json.nextToken() != JsonToken.VALUE_NULL) {
          query.readField(name, json);
        }
      }
      if (json.nextToken() != null) {
        throw new InputException("more follows the JSON object; send one in each call");
      }
      return query;
    } catch (JsonProcessingException e) {
      String cause = e.getOriginalMessage().split("[:(]", 2)[0].strip();
      throw new InputException("the body is not valid JSON (" + cause + "); " + EXAMPLE);
    } catch (CharConversionException e) {
      throw new InputException("the body is not text; " + EXAMPLE);
    }
  }

  private void readField(String name, JsonParser json) throws IOException {
    switch (name) {
      case "text" -> text = string(json, "\"text\"");
      case "texts" -> texts = strings(json);
      case "language" -> language = string(json, "\"language\"");
      case "alternatives" -> {
        boolean isInt =
            json.isExpectedNumberIntToken() && json.getNumberType() == JsonParser.NumberType.INT;
        alternatives = isInt ? json.getIntValue() : -1;
        if (alternatives < 0 || alternatives > MOST_ALTERNATIVES) {
          throw new InputException(
              "\"alternatives\" must be a whole number from 0 to " + MOST_ALTERNATIVES);
        }
      }
      case "reverse" -> {
        if (!json.currentToken().isBoolean()) {
          throw new InputException("\"reverse\" must be true or false");
        }
        reverse = json.getBooleanValue();
      }
      default -> json.skipChildren();
    }
  }

  private static List<String> strings(JsonParser json) throws IOException {
    if (!json.isExpectedStartArrayToken()) {
      throw new InputException("\"texts\" must be a list of strings");
    }
    List<String> strings = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (strings.size() == MOST_TEXTS) {
        throw new ContentTooLargeResponse("\"texts\" has over " + MOST_TEXTS + " items; split it");
      }
      strings.add(string(json, "\"texts\"[" + strings.size() + "]"));
    }
    return strings;
  }

  private static String string(JsonParser json, String name) throws IOException {
    if (json.currentToken() != JsonToken.VALUE_STRING) {
      throw new InputException(name + " must be a string");
    }
    String string = json.getText();
    if (string.codePointCount(0, string.length()) > LONGEST_TEXT) {
      throw new ContentTooLargeResponse(
          name + " has over " + LONGEST_TEXT + " characters; split it");
    }
    if (string.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new InputException(
          name + " holds half of a surrogate pair; mend or remove that escape");
    }
    return string;
  }

  String text() {
    if (text == null) {
      throw new InputException("the body has no \"text\"; " + EXAMPLE);
    }
    return text;
  }

  boolean isBatch() {
    if (text != null && texts != null) {
      throw new InputException("give either \"text\" or \"texts\"");
    }
    return texts != null;
  }

  List<String> texts() {
    if (texts == null) {
      throw new InputException(
          "the body has no \"texts\"; send an object such as {\"texts\": [\"hola\"]}");
    }
    return texts;
  }

  @Nullable String language() {
    return language;
  }

  int alternatives() {
    return alternatives;
  }

  boolean reverse() {
    return reverse;
  }
}
