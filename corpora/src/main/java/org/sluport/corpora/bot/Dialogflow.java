package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.sluport.corpora.bot.JsonTrees.objects;
import static org.sluport.corpora.bot.JsonTrees.optional;
import static org.sluport.corpora.bot.JsonTrees.required;
import static org.sluport.corpora.bot.JsonTrees.strings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

/** An exported Dialogflow ES agent. A port adds its language beside the others. */
final class Dialogflow implements Platform {
  static final String AGENT = "agent.json";
  private static final String PHRASES = "_usersays_";
  private static final String ENTRIES = "_entries_";
  private static final int LONGEST_DESCRIPTION = 500;

  private static final Pattern TYPE = Pattern.compile("(?<![\\w.+-])@\\w");

  private final BotFiles files;
  private final String folder;
  private final ObjectNode agent;

  Dialogflow(BotFiles files) {
    this.files = files;
    List<String> agents = files.namesOf(BotFormat.DIALOGFLOW);
    if (files.isSingle() || agents.size() > 1) {
      throw new InputException(
          files.root(), "is not one whole agent; name the folder or zip that holds its " + AGENT);
    }
    folder = agents.get(0).substring(0, agents.get(0).length() - AGENT.length());
    agent = JsonTrees.object(files, folder + AGENT);
    if (optional(agent, "language") == null) {
      throw new InputException(
          files.path(folder + AGENT),
          "has no \"language\"; give an agent of Dialogflow ES, not CX");
    }
  }

  @Override
  public List<String> languages() {
    return Stream.concat(
            Stream.of(agent.path("language").asText()),
            strings(agent.path("supportedLanguages")).stream())
        .distinct()
        .toList();
  }

  @Override
  public Inventory read(@Nullable String tag) {
    Inventory inventory = new Inventory();
    Map<String, Set<String>> aliases = new HashMap<>();
    for (String file : definitions("intents/", PHRASES)) {
      String intent = required(JsonTrees.object(files, file), "name", files.path(file));
      for (ObjectNode phrase : phrases(file, tag)) {
        Marked example = example(phrase);
        inventory.add(intent, example.text(), example);
        annotations(phrase)
            .forEach(
                (alias, part) -> {
                  String type = part.path("meta").asText("");
                  inventory.addType(alias, type.replace("@", ""));
                  aliases.computeIfAbsent(type, key -> new TreeSet<>()).add(alias);
                });
      }
    }
    for (String file : definitions("entities/", ENTRIES)) {
      ObjectNode entity = JsonTrees.object(files, file);
      String name = required(entity, "name", files.path(file));
      for (ObjectNode entry : objects(JsonTrees.array(files, companion(file, ENTRIES, tag)))) {
        String value = entry.path("value").asText("");
        if (entity.path("isRegexp").asBoolean()) {
          inventory.addPattern(name, value);
        } else if (!isComposite(entry)) {
          for (String alias : aliases.getOrDefault("@" + name, Set.of(name))) {
            wordsOf(entry)
                .forEach(
                    words ->
                        inventory.addTerm(
                            alias, words, entity.path("isEnum").asBoolean() ? null : value));
          }
        }
      }
    }
    return inventory;
  }

  @Override
  public Map<String, byte[]> port(Port port) {
    String from = requireNonNull(port.sourceTag());
    String to =
        Objects.requireNonNullElse(port.ownTag(), port.target().tag().toLowerCase(Locale.ROOT));
    Map<String, byte[]> ported = new TreeMap<>(files.contents());
    for (String file : definitions("intents/", PHRASES)) {
      ObjectNode intent = JsonTrees.object(files, file);
      String name = required(intent, "name", files.path(file));
      ArrayNode phrases = JsonTrees.array(files, companion(file, PHRASES, to));
      if (addPhrases(intent, phrases(file, from), phrases, to, port)) {
        ported.put(companion(file, PHRASES, to), JsonTrees.bytes(phrases));
      }
      if (new DialogflowMessages(name, from, to, port).addTo(intent)) {
        ported.put(file, JsonTrees.bytes(intent));
      }
    }
    for (String file : definitions("entities/", ENTRIES)) {
      ArrayNode entries = JsonTrees.array(files, companion(file, ENTRIES, from));
      if (!entries.isEmpty() && JsonTrees.array(files, companion(file, ENTRIES, to)).isEmpty()) {
        ported.put(
            companion(file, ENTRIES, to),
            JsonTrees.bytes(portEntries(JsonTrees.object(files, file), entries, port)));
      }
    }
    ObjectNode copy = agent.deepCopy();
    if (!languages().contains(to)) {
      JsonTrees.putStrings(
          copy,
          "supportedLanguages",
          Stream.concat(strings(agent.path("supportedLanguages")).stream(), Stream.of(to))
              .toList());
    }
    String description =
        (agent.path("description").asText("") + " [" + to + "] " + Port.REVIEW_NOTE).strip();
    if (port.translatedResponses() && description.length() <= LONGEST_DESCRIPTION) {
      copy.put("description", description);
    }
    if (!copy.equals(agent)) {
      ported.put(folder + AGENT, JsonTrees.bytes(copy));
    }
    return ported;
  }

  private static boolean addPhrases(
      ObjectNode intent, List<ObjectNode> originals, ArrayNode phrases, String tag, Port port) {
    String name = intent.path("name").asText();
    int own = phrases.size();
    Map<Utterance, ObjectNode> wanted = new LinkedHashMap<>();
    for (ObjectNode original : originals) {
      port.example(name, example(original).text())
          .filter(each -> Port.needsMore(own, originals.size()) || port.isGiven(each))
          .ifPresent(each -> wanted.put(each, original));
    }
    port.additions(name)
        .forEach(
            each ->
                wanted.put(each, phrases.objectNode().put("isTemplate", false).put("count", 0)));
    Set<String> texts = new HashSet<>();
    objects(phrases).forEach(phrase -> texts.add(example(phrase).text()));
    Map<String, ObjectNode> parameters = parameters(intent, originals);
    wanted.forEach(
        (example, original) -> {
          Map<String, ObjectNode> annotations = new HashMap<>(parameters);
          annotations.putAll(annotations(original));
          if (!example.concepts().stream()
              .allMatch(each -> annotations.containsKey(each.attribute()))) {
            port.refuse(example);
          } else if (texts.add(example.text())) {
            phrases.add(phrase(example, original, annotations, tag));
          }
        });
    return phrases.size() > own;
  }

  /** How each of an intent's parameters is marked in a phrase, by alias. */
  private static Map<String, ObjectNode> parameters(ObjectNode intent, List<ObjectNode> phrases) {
    Map<String, ObjectNode> parts = new HashMap<>();
    for (ObjectNode parameter : objects(intent.at("/responses/0/parameters"))) {
      String alias = optional(parameter, "name");
      String type = optional(parameter, "dataType");
      if (alias != null && type != null) {
        parts.put(
            alias,
            intent
                .objectNode()
                .put("text", "")
                .put("alias", alias)
                .put("meta", type)
                .put("userDefined", true));
      }
    }
    phrases.forEach(phrase -> parts.putAll(annotations(phrase)));
    return parts;
  }

  private static ObjectNode phrase(
      Utterance translation, ObjectNode original, Map<String, ObjectNode> annotations, String tag) {
    ObjectNode phrase = original.deepCopy();
    phrase.put("id", UUID.nameUUIDFromBytes((tag + translation.id()).getBytes(UTF_8)).toString());
    if (phrase.has("lang")) {
      phrase.put("lang", tag);
    }
    ArrayNode data = phrase.putArray("data");
    Marked.split(
        translation,
        (words, concepts) -> {
          ObjectNode part =
              concepts.isEmpty() ? null : annotations.get(concepts.get(0).attribute());
          data.add(
              part == null
                  ? data.objectNode().put("text", words).put("userDefined", false)
                  : part.deepCopy().put("text", words));
        });
    return phrase;
  }

  private static ArrayNode portEntries(ObjectNode entity, ArrayNode entries, Port port) {
    if (entity.path("isRegexp").asBoolean()) {
      return entries;
    }
    String name = entity.path("name").asText();
    // Two entries of a plain list may have one translation.
    Set<ObjectNode> ported = new LinkedHashSet<>();
    for (ObjectNode entry : objects(entries)) {
      if (isComposite(entry)) {
        ported.add(listEntry(port.response(name, entry.path("value").asText())));
      } else if (entity.path("isEnum").asBoolean()) {
        port.wordings(name, wordsOf(entry)).forEach(words -> ported.add(listEntry(words)));
      } else {
        JsonTrees.putStrings(entry, "synonyms", port.wordings(name, wordsOf(entry)));
        ported.add(entry);
      }
    }
    return entries.arrayNode().addAll(ported);
  }

  /** In a plain list, an entry's one synonym has to be its value. */
  private static ObjectNode listEntry(String words) {
    ObjectNode entry = JsonTrees.JSON.createObjectNode().put("value", words);
    entry.putArray("synonyms").add(words);
    return entry;
  }

  private static List<String> wordsOf(JsonNode entry) {
    List<String> synonyms = strings(entry.path("synonyms"));
    return synonyms.isEmpty() ? List.of(entry.path("value").asText("")) : synonyms;
  }

  private static boolean isComposite(JsonNode entry) {
    String value = entry.path("value").asText("");
    return TYPE.matcher(value).find() && wordsOf(entry).equals(List.of(value));
  }

  private static Marked example(JsonNode phrase) {
    Marked.Builder example = new Marked.Builder();
    for (ObjectNode part : objects(phrase.path("data"))) {
      Optional<Span> span = example.append(part.path("text").asText(""));
      String alias = aliasOf(part);
      if (alias != null && span.isPresent()) {
        example.add(new Concept(alias, span.get()));
      }
    }
    return example.build();
  }

  private static Map<String, ObjectNode> annotations(JsonNode phrase) {
    Map<String, ObjectNode> parts = new LinkedHashMap<>();
    for (ObjectNode part : objects(phrase.path("data"))) {
      Optional.ofNullable(aliasOf(part)).ifPresent(alias -> parts.putIfAbsent(alias, part));
    }
    return parts;
  }

  private static @Nullable String aliasOf(JsonNode part) {
    String type = optional(part, "meta");
    String alias = optional(part, "alias");
    return "@sys.ignore".equals(type) ? null : alias != null ? alias : type;
  }

  /** Those in the retired template mode hold types in place of words, and are no examples. */
  private List<ObjectNode> phrases(String intentFile, @Nullable String tag) {
    return objects(JsonTrees.array(files, companion(intentFile, PHRASES, tag))).stream()
        .filter(
            phrase -> !phrase.path("isTemplate").asBoolean() && !example(phrase).text().isBlank())
        .toList();
  }

  private List<String> definitions(String subfolder, String companionMark) {
    Pattern companion = Pattern.compile(companionMark + "[a-zA-Z]{2,3}(?:-\\w++)?\\.json$");
    return files.contents().keySet().stream()
        .filter(name -> name.startsWith(folder + subfolder) && name.endsWith(".json"))
        .filter(name -> !companion.matcher(name).find())
        .toList();
  }

  private String companion(String file, String mark, @Nullable String tag) {
    String stem = file.substring(0, file.length() - ".json".length()) + mark;
    String exact = stem + tag + ".json";
    return tag == null || files.contents().containsKey(exact)
        ? exact
        : stem + tag.toLowerCase(Locale.ROOT) + ".json";
  }
}
