package org.sluport.corpora.bot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds the translations of one intent's messages and prompts, where it has none of its own. */
record DialogflowMessages(String intent, String from, String to, Port port) {
  private static final Set<String> SPOKEN =
      Set.of(
          "speech",
          "textToSpeech",
          "ssml",
          "displayText",
          "formattedText",
          "title",
          "subtitle",
          "description",
          "replies",
          "synonyms",
          "accessibilityText",
          "destinationName",
          "header",
          "text",
          "value");

  /** Whether anything was added. */
  boolean addTo(ObjectNode definition) {
    boolean added = false;
    for (ObjectNode response : JsonTrees.objects(definition.path("responses"))) {
      added |= addToList(response.path("messages"));
      for (ObjectNode parameter : JsonTrees.objects(response.path("parameters"))) {
        for (JsonNode prompts : parameter) {
          added |= addToList(prompts);
        }
      }
    }
    return added;
  }

  private boolean addToList(JsonNode node) {
    List<ObjectNode> originals = in(node, from);
    if (!(node instanceof ArrayNode list)
        || originals.isEmpty()
        || !in(list, to).stream().allMatch(DialogflowMessages::isEmpty)) {
      return false;
    }
    // The console leaves an empty message for a language that nobody has written yet.
    list.removeIf(message -> message.path("lang").asText("").equalsIgnoreCase(to));
    originals.forEach(original -> list.add(translated(original.deepCopy().put("lang", to), false)));
    return true;
  }

  private static List<ObjectNode> in(JsonNode list, String tag) {
    return JsonTrees.objects(list).stream()
        .filter(message -> message.path("lang").asText("").equalsIgnoreCase(tag))
        .toList();
  }

  private static boolean isEmpty(JsonNode message) {
    JsonNode speech = message.path("speech");
    return message.path("type").asText("").equals("0")
        && speech.isEmpty()
        && speech.asText("").isBlank();
  }

  private JsonNode translated(JsonNode node, boolean spoken) {
    if (node instanceof ObjectNode object) {
      for (Map.Entry<String, JsonNode> field : object.properties()) {
        JsonNode value = field.getValue();
        if (field.getKey().equals("payload")) {
          port.keepPayload(intent);
        } else if (field.getKey().equals("postback") && value.isTextual()) {
          field.setValue(TextNode.valueOf(port.input(intent, value.asText())));
        } else {
          field.setValue(translated(value, SPOKEN.contains(field.getKey())));
        }
      }
    } else if (node instanceof ArrayNode list) {
      for (int index = 0; index < list.size(); index++) {
        list.set(index, translated(list.get(index), spoken));
      }
    }
    return spoken && node.isTextual()
        ? TextNode.valueOf(port.response(intent, node.asText()))
        : node;
  }
}
