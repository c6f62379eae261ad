package org.sluport.experiment.config;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the YAML that {@link Binder} turns into a record: its keys, their shapes and their
 * defaults. What a record's constructor checks, such as a range, is beyond it.
 */
public final class JsonSchema {
  public static final String DIALECT = "http://json-schema.org/draft-07/schema#";
  private final Class<? extends Record> changes;

  /** Changes take their defaults from the rest of the file, so none can be stated. */
  private final boolean statesDefaults;

  private JsonSchema(Class<? extends Record> changes, boolean statesDefaults) {
    this.changes = changes;
    this.statesDefaults = statesDefaults;
  }

  /**
   * The schema, in draft 7, which editors know best.
   *
   * @param defaults what the file is laid over before it is bound
   * @param changes the record that a {@link ConfigTree} among the components is bound to later
   */
  public static Map<String, Object> of(
      Class<? extends Record> type, ConfigTree defaults, Class<? extends Record> changes) {
    return new JsonSchema(changes, true).ofRecord(type, defaults);
  }

  private Map<String, Object> ofType(Type type, @Nullable ConfigTree base) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      if (generic.getRawType() == List.class) {
        Map<String, Object> item = ofType(arguments[0], null);
        return anyOf(object("type", List.of("array", "null"), "items", item), item);
      }
      return mapping(ofType(arguments[1], null));
    }
    if (type == ConfigTree.class) {
      return new JsonSchema(changes, false).ofRecord(changes, null);
    }
    Class<?> target = (Class<?>) type;
    return Records.isMapping(target) ? ofRecord(target, base) : ofScalar(target);
  }

  private Map<String, Object> ofRecord(Class<?> type, @Nullable ConfigTree base) {
    Map<String, ConfigTree> inherited =
        (base != null ? base : ConfigTree.of(Records.defaultOf(type))).entries();
    Map<String, Object> properties = new LinkedHashMap<>();
    List<String> required = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      String key = Records.key(component);
      ConfigTree usual = inherited.get(key);
      Object value = usual == null ? null : usual.toPlain();
      Map<String, Object> property =
          ofType(component.getGenericType(), value == null ? null : usual);
      if (Records.isOptional(component)) {
        property = anyOf(property, Map.of("type", "null"));
      } else if (usual == null && Records.defaultOf(component.getType()) == null) {
        required.add(key);
      }
      if (statesDefaults && value != null && !(value instanceof Map)) {
        property.put("default", value);
      }
      properties.put(key, property);
    }
    Map<String, Object> schema = mapping(false);
    schema.put("properties", properties);
    if (!required.isEmpty()) {
      schema.put("type", "object");
      schema.put("required", required);
    }
    return schema;
  }

  /** A scalar is read from its text, so it may be quoted, and a name may be in any case. */
  private static Map<String, Object> ofScalar(Class<?> type) {
    Map<String, Object> schema;
    if (type.isEnum()) {
      List<String> names = Scalars.names(type);
      schema = anyOf(Map.of("enum", names), orText("string", inAnyCase(names)));
    } else {
      schema =
          switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> orText("integer", "[-+]?\\d+");
            case "double", "Double" ->
                orText("number", "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
            case "boolean", "Boolean" -> orText("boolean", inAnyCase(Scalars.TRUTHS));
            default -> new LinkedHashMap<>(Map.of("type", List.of("string", "number", "boolean")));
          };
    }
    schema.put("description", Scalars.expected(type));
    return schema;
  }

  private static Map<String, Object> orText(String type, String pattern) {
    return object(
        "type",
        Stream.of(type, "string").distinct().toList(),
        "pattern",
        "^\\s*(" + pattern + ")\\s*$");
  }

  /** The patterns of a schema take no flags. */
  private static String inAnyCase(List<String> names) {
    return Pattern.compile("[a-z]")
        .matcher(String.join("|", names))
        .replaceAll(letter -> "[$0" + letter.group().toUpperCase(Locale.ROOT) + "]")
        .replace("_", "[-_]");
  }

  private static Map<String, Object> mapping(Object otherKeys) {
    return object("type", List.of("object", "null"), "additionalProperties", otherKeys);
  }

  private static Map<String, Object> anyOf(Object first, Object second) {
    return new LinkedHashMap<>(Map.of("anyOf", List.of(first, second)));
  }

  private static Map<String, Object> object(
      String key, Object value, String otherKey, Object otherValue) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put(key, value);
    object.put(otherKey, otherValue);
    return object;
  }
}
