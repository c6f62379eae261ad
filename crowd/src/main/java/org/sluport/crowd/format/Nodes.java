package org.sluport.crowd.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;

/** Takes fields from JSON, and names what is wrong with them. */
final class Nodes {
  private Nodes() {}

  /** The first of these fields that holds a string or a number. */
  static Optional<String> scalar(JsonNode object, String... names) {
    return Stream.of(names)
        .map(object::path)
        .filter(node -> node.isTextual() || node.isNumber())
        // Data frames write the id 7 as 7.0.
        .map(
            node ->
                node.canConvertToExactIntegral()
                    ? node.bigIntegerValue().toString()
                    : node.asText())
        .findFirst();
  }

  static String required(JsonNode object, String... names) {
    return scalar(object, names)
        .orElseThrow(() -> new InputException("\"" + names[0] + "\" is missing; add it"));
  }

  static int offset(JsonNode node) {
    if (!node.canConvertToExactIntegral() || !node.canConvertToInt()) {
      throw new InputException(
          "a span's start or end is missing or not a whole number; correct it");
    }
    return node.asInt();
  }

  /** A missing or null field is an empty list. */
  static JsonNode list(JsonNode object, String name) {
    JsonNode node = object.path(name);
    if (!node.isArray() && !node.isMissingNode() && !node.isNull()) {
      throw new InputException("\"" + name + "\" is not a list; write it in [ ]");
    }
    return node;
  }
}
