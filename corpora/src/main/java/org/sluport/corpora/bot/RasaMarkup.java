package org.sluport.corpora.bot;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Place;

/** Entities as Rasa writes them inside an example. */
final class RasaMarkup {
  private static final Pattern ENTITY =
      Pattern.compile(
          "\\[([^\\[\\]]++)\\](?:\\(([^:()]++)(?::([^)]++))?\\)|(\\{[^}]++\\}|\\[\\s*+\\{.*?\\}\\s*+\\]))");

  /** To Rasa, an entity's words start at the first bracket that is still open. */
  private static final Pattern OPEN_BRACKET =
      Pattern.compile("\\[[^\\[\\]]*+\\[[^\\[\\]]++\\][(\\[{]");

  private static final Pattern PLAIN_NAME = Pattern.compile("[^:()]++");
  private static final Pattern LINE_BREAK = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private RasaMarkup() {}

  static Marked parse(String example, Place place) {
    if (example.indexOf('[') < 0) {
      return new Marked(example, List.of());
    }
    Marked.Builder marked = new Marked.Builder();
    int done = 0;
    for (Matcher entity = ENTITY.matcher(example); entity.find(); done = entity.end()) {
      marked.append(example.substring(done, entity.start()));
      Span span =
          marked
              .append(entity.group(1))
              .orElseThrow(() -> place.fault("an entity has no words; put them between [ and ]"));
      if (entity.group(4) != null) {
        labels(entity.group(4), place).forEach(label -> marked.add(concept(label, span, place)));
      } else if (entity.group(2).isBlank()) {
        throw place.fault("an entity has no name; write [words](name)");
      } else {
        marked.add(new Concept(entity.group(2), span, entity.group(3), null, null));
      }
    }
    marked.append(example.substring(done));
    return marked.build();
  }

  /** Empty if Rasa, which has no way to escape a bracket, would read something else. */
  static Optional<String> write(Utterance utterance) {
    StringBuilder example = new StringBuilder();
    Marked.split(
        utterance,
        (words, concepts) ->
            example.append(
                concepts.isEmpty() ? words : "[" + words + "]" + labels(words, concepts)));
    String line = oneLine(example.toString());
    try {
      Marked back = parse(line, new Place(Path.of(""), 0));
      boolean same =
          back.text().strip().equals(oneLine(utterance.text()))
              && back.concepts().size() == utterance.concepts().size();
      return same && !line.isEmpty() && !OPEN_BRACKET.matcher(line).find()
          ? Optional.of(line)
          : Optional.empty();
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  static String oneLine(String text) {
    return LINE_BREAK.matcher(text).replaceAll(" ").strip();
  }

  static Concept concept(JsonNode label, Span span, Place place) {
    String name = JsonTrees.optional(label, "entity");
    if (name == null) {
      throw place.fault("an entity has no name; give it \"entity\"");
    }
    return new Concept(
        name,
        span,
        JsonTrees.optional(label, "value"),
        JsonTrees.optional(label, "role"),
        JsonTrees.optional(label, "group"));
  }

  /** A concept's fields in Rasa's order, without a value that is just its words. */
  static Map<String, String> fields(Concept concept, String words) {
    Map<String, String> fields = new LinkedHashMap<>(Map.of("entity", concept.attribute()));
    Optional.ofNullable(concept.role()).ifPresent(role -> fields.put("role", role));
    Optional.ofNullable(concept.group()).ifPresent(group -> fields.put("group", group));
    Optional.ofNullable(concept.value())
        .filter(value -> !value.equals(words))
        .ifPresent(value -> fields.put("value", value));
    return fields;
  }

  private static Iterable<JsonNode> labels(String json, Place place) {
    try {
      JsonNode labels = JsonTrees.JSON.readTree(json);
      return labels.isArray() ? labels : List.of(labels);
    } catch (JsonProcessingException e) {
      throw place.fault("an entity's label is not valid JSON; write [words]{\"entity\": \"name\"}");
    }
  }

  private static String labels(String words, List<Concept> concepts) {
    StringJoiner labels = new StringJoiner(", ");
    for (Concept concept : concepts) {
      Map<String, String> fields = fields(concept, words);
      if (concepts.size() == 1
          && fields.size() == 1
          && PLAIN_NAME.matcher(concept.attribute()).matches()) {
        return "(" + concept.attribute() + ")";
      }
      labels.add(
          fields.entrySet().stream()
              .map(field -> '"' + field.getKey() + "\": " + JsonTrees.quoted(field.getValue()))
              .collect(Collectors.joining(", ", "{", "}")));
    }
    return concepts.size() == 1 ? labels.toString() : "[" + labels + "]";
  }
}
