package org.sluport.corpora.bot;

import static org.sluport.corpora.bot.JsonTrees.objects;
import static org.sluport.corpora.bot.JsonTrees.optional;
import static org.sluport.corpora.bot.JsonTrees.required;
import static org.sluport.corpora.bot.JsonTrees.strings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Place;

/** Rasa's older training data, with entities given by offsets in code points. */
record RasaJson(BotFiles files, Path path, ObjectNode tree) {
  private static final String EXAMPLES = "common_examples";

  void read(Inventory inventory) {
    JsonNode data = dataOf(tree);
    for (ObjectNode example : objects(data.path(EXAMPLES))) {
      String text = required(example, "text", path);
      List<Concept> concepts =
          objects(example.path("entities")).stream().map(entity -> concept(entity, text)).toList();
      inventory.add(optional(example, "intent"), text, new Marked(text, concepts));
    }
    for (ObjectNode synonym : objects(data.path("entity_synonyms"))) {
      String value = required(synonym, "value", path);
      wordsOf(synonym).forEach(words -> inventory.addTerm(Inventory.ANY_ENTITY, words, value));
    }
    for (ObjectNode table : objects(data.path("lookup_tables"))) {
      String name = required(table, "name", path);
      elementsOf(table).forEach(words -> inventory.addTerm(name, words, null));
    }
    for (ObjectNode regex : objects(data.path("regex_features"))) {
      inventory.addPattern(required(regex, "name", path), required(regex, "pattern", path));
    }
  }

  byte[] port(Port port) {
    ObjectNode copy = tree.deepCopy();
    JsonNode data = dataOf(copy);
    if (data.path(EXAMPLES) instanceof ArrayNode list) {
      list.removeAll().addAll(portExamples(port));
    }
    for (ObjectNode synonym : objects(data.path("entity_synonyms"))) {
      JsonTrees.putStrings(
          synonym, "synonyms", port.synonyms(required(synonym, "value", path), wordsOf(synonym)));
    }
    for (ObjectNode table : objects(data.path("lookup_tables"))) {
      List<String> elements = elementsOf(table);
      if (!elements.isEmpty()) {
        JsonTrees.putStrings(
            table, "elements", port.wordings(required(table, "name", path), elements));
      } else if (table.path("elements").isTextual()) {
        port.note(
            "the lookup file "
                + table.path("elements")
                + " is not translated; give the folder that holds it");
      }
    }
    return JsonTrees.bytes(copy);
  }

  /** They are listed, or stand in a file that is named from wherever Rasa is started. */
  private List<String> elementsOf(JsonNode table) {
    JsonNode elements = table.path("elements");
    if (!elements.isTextual()) {
      return strings(elements);
    }
    String wanted = "/" + elements.asText().replaceFirst("^\\./", "");
    return files.contents().keySet().stream()
        .filter(name -> ("/" + name).endsWith(wanted) || wanted.endsWith("/" + name))
        .max(Comparator.comparing(String::length))
        .map(name -> files.text(name).lines().map(String::strip).toList())
        .orElse(List.of());
  }

  private Set<JsonNode> portExamples(Port port) {
    List<ObjectNode> originals = objects(dataOf(tree).path(EXAMPLES));
    Set<JsonNode> ported = new LinkedHashSet<>();
    Set<JsonNode> intents = new HashSet<>();
    for (ObjectNode original : originals) {
      port.example(optional(original, "intent"), required(original, "text", path))
          .ifPresent(
              utterance -> {
                ported.add(written(port.withSettledValues(utterance), original.deepCopy()));
                intents.add(original.path("intent"));
              });
    }
    for (ObjectNode original : originals) {
      for (Utterance added : port.additions(original.path("intent").asText(""))) {
        ported.add(written(added, original.deepCopy().retain("intent")));
        intents.add(original.path("intent"));
      }
      if (!intents.contains(original.path("intent"))) {
        ported.add(original);
        port.keep(original.path("intent").asText(""));
      }
    }
    return ported;
  }

  private static ObjectNode written(Utterance utterance, ObjectNode example) {
    String text = utterance.text();
    example.put("text", text);
    if (example.has("entities") || !utterance.concepts().isEmpty()) {
      ArrayNode entities = example.putArray("entities");
      for (Concept concept : utterance.concepts()) {
        ObjectNode entity =
            entities
                .addObject()
                .put("start", concept.span().codePointStart(text))
                .put("end", concept.span().codePointEnd(text))
                .put("value", concept.valueIn(text));
        RasaMarkup.fields(concept, concept.span().in(text)).forEach(entity::put);
      }
    }
    return example;
  }

  private Concept concept(JsonNode entity, String text) {
    int start = entity.path("start").asInt(-1);
    int end = entity.path("end").asInt(-1);
    if (start < 0 || end <= start || end > text.codePointCount(0, text.length())) {
      throw new InputException(
          path,
          "an entity's start and end do not fit "
              + JsonTrees.quoted(text)
              + "; count characters from 0");
    }
    required(entity, "entity", path);
    Concept concept =
        RasaMarkup.concept(entity, Span.ofCodePoints(text, start, end), new Place(path, 1));
    return concept.span().in(text).equals(concept.value()) ? concept.withValue(null) : concept;
  }

  private static List<String> wordsOf(JsonNode synonym) {
    return Stream.concat(
            Stream.of(synonym.path("value").asText("")), strings(synonym.path("synonyms")).stream())
        .toList();
  }

  /** Tools that export this format name the outer field as they please. */
  private static JsonNode dataOf(JsonNode tree) {
    return Objects.requireNonNullElse(tree.findParent(EXAMPLES), tree.path("rasa_nlu_data"));
  }
}
