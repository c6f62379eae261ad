package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/** Reads and writes JSON as trees, which keep the order of fields and the digits of numbers. */
final class JsonTrees {
  static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private JsonTrees() {}

  static ObjectNode object(BotFiles files, String name) {
    if (read(files, name) instanceof ObjectNode object) {
      return object;
    }
    throw new InputException(files.path(name), "is not a JSON object; export the bot again");
  }

  /** Empty if there is no such file. */
  static ArrayNode array(BotFiles files, String name) {
    if (!files.contents().containsKey(name)) {
      return JSON.createArrayNode();
    }
    if (read(files, name) instanceof ArrayNode array) {
      return array;
    }
    throw new InputException(files.path(name), "is not a JSON list; export the bot again");
  }

  static byte[] bytes(JsonNode tree) {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(separators)
            .withArrayIndenter(indenter)
            .withObjectIndenter(indenter);
    try {
      return (JSON.writer(printer).writeValueAsString(tree) + "\n").getBytes(UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A string in double quotes, which is valid YAML too. */
  static String quoted(String text) {
    return JSON.getNodeFactory().textNode(text).toString();
  }

  /** The objects in a list; none if it is anything else. */
  static List<ObjectNode> objects(JsonNode list) {
    List<ObjectNode> objects = new ArrayList<>();
    for (JsonNode item : list) {
      if (list.isArray() && item instanceof ObjectNode object) {
        objects.add(object);
      }
    }
    return objects;
  }

  static List<String> strings(JsonNode list) {
    List<String> strings = new ArrayList<>();
    list.forEach(item -> strings.add(item.asText("")));
    return strings;
  }

  static void putStrings(ObjectNode object, String field, Collection<String> strings) {
    ArrayNode list = object.putArray(field);
    strings.forEach(list::add);
  }

  /** Null if the field is absent or blank. */
  static @Nullable String optional(JsonNode object, String field) {
    String text = object.path(field).asText("");
    return text.isBlank() ? null : text;
  }

  static String required(JsonNode object, String field, Path file) {
    String text = optional(object, field);
    if (text == null) {
      throw new InputException(file, "an entry has no \"" + field + "\"; give it one");
    }
    return text;
  }

  private static JsonNode read(BotFiles files, String name) {
    try {
      return JSON.readTree(files.text(name));
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      String cause = e.getOriginalMessage().split("[:(\n]", 2)[0].strip();
      throw new InputException(
          files.path(name),
          where == null ? 1 : where.getLineNr(),
          "not valid JSON (" + cause + "); mend it or export the bot again");
    }
  }
}
