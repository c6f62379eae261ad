package org.sluport.corpora.bot;

import static java.util.Objects.requireNonNull;
import static org.sluport.corpora.bot.JsonTrees.objects;
import static org.sluport.corpora.bot.JsonTrees.required;
import static org.sluport.corpora.bot.JsonTrees.strings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.NumberSpelling;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

/** An Alexa interaction model, or a folder that has one for each locale. */
final class Alexa implements Platform {
  private static final Pattern LOCALE_FILE = Pattern.compile("(?:^|/)([a-z]{2}-[A-Z]{2})\\.json$");
  private static final Pattern SLOT = Pattern.compile("\\{([^{}\\s]++)\\}");

  /** The console refuses a sample with any other sign. */
  private static final Pattern UNSPEAKABLE =
      Pattern.compile("[^\\p{L}\\p{M}\\p{N}'.-]++|(?<!\\b\\p{L})\\.");

  private static final Pattern DIGITS = Pattern.compile("(?<!\\S)\\d+(?!\\S)");

  private final BotFiles files;
  private final Map<String, String> namesByTag = new LinkedHashMap<>();

  /** A file that is not named for a locale is taken to be in {@code language}. */
  Alexa(BotFiles files, Language language) {
    this.files = files;
    for (String name : files.namesOf(BotFormat.ALEXA)) {
      Matcher locale = LOCALE_FILE.matcher(name);
      namesByTag.putIfAbsent(locale.find() ? locale.group(1) : language.tag(), name);
    }
    if (namesByTag.size() > 1 && language.equals(Language.UNDETERMINED)) {
      throw new InputException(
          files.root(),
          "has several locales; name one's file, or give --language: "
              + String.join(", ", namesByTag.keySet()));
    }
  }

  @Override
  public List<String> languages() {
    return List.copyOf(namesByTag.keySet());
  }

  @Override
  public Inventory read(@Nullable String tag) {
    String name = requireNonNull(namesByTag.get(tag));
    JsonNode model = modelOf(JsonTrees.object(files, name)).path("languageModel");
    Language language = new Language(requireNonNull(tag));
    Inventory inventory = new Inventory();
    // Many intents may share a slot whose type has thousands of values.
    Map<List<String>, List<String>> bySlotAndType = new HashMap<>();
    for (ObjectNode intent : objects(model.path("intents"))) {
      String intentName = required(intent, "name", files.path(name));
      Map<String, List<String>> fillers = new HashMap<>();
      for (ObjectNode slot : objects(intent.path("slots"))) {
        String slotName = required(slot, "name", files.path(name));
        String type = required(slot, "type", files.path(name));
        if (!type.startsWith("AMAZON.")
            && objects(model.path("types")).stream()
                .noneMatch(each -> each.path("name").asText("").equals(type))) {
          throw new InputException(
              files.path(name),
              "the slot type " + JsonTrees.quoted(type) + " is not defined; add it to \"types\"");
        }
        inventory.addType(slotName, type);
        fillers.put(
            slotName,
            bySlotAndType.computeIfAbsent(
                List.of(slotName, type),
                key -> fillers(slotName, type, model, language, inventory)));
      }
      for (ObjectNode holder : holders(intent)) {
        samples(holder)
            .forEach(sample -> inventory.add(intentName, sample, filled(sample, fillers, name)));
      }
    }
    return inventory;
  }

  @Override
  public Map<String, byte[]> port(Port port) {
    String source = requireNonNull(namesByTag.get(port.sourceTag()));
    String ownName = namesByTag.get(port.ownTag());
    ObjectNode tree = JsonTrees.object(files, source);
    ObjectNode own = ownName == null ? tree.objectNode() : JsonTrees.object(files, ownName);
    Set<List<String>> given = translateSamples(modelOf(tree), port);
    translateValuesAndPrompts(modelOf(tree), modelOf(own), port);
    Map<String, byte[]> ported = new TreeMap<>(files.isSingle() ? Map.of() : files.contents());
    ObjectNode result = ownName == null ? tree : merged(own.deepCopy(), modelOf(tree), given);
    if (port.translatedResponses() && result.has("interactionModel")) {
      result.put(
          "description", (result.path("description").asText("") + " " + Port.REVIEW_NOTE).strip());
    }
    if (ownName == null && ported.keySet().stream().anyMatch(name -> name.endsWith("skill.json"))) {
      port.note(
          "add "
              + Bot.withRegion(port.target())
              + " to the locales in skill.json, or the new model is not deployed");
    }
    if (!result.equals(own)) {
      String folder = source.substring(0, source.lastIndexOf('/') + 1);
      ported.put(
          ownName != null ? ownName : folder + Bot.withRegion(port.target()) + ".json",
          JsonTrees.bytes(result));
    }
    return ported;
  }

  /** Gives the intents and samples, in pairs, that people have labelled. */
  private static Set<List<String>> translateSamples(JsonNode model, Port port) {
    Set<List<String>> given = new HashSet<>();
    for (ObjectNode intent : objects(model.at("/languageModel/intents"))) {
      String name = intent.path("name").asText();
      for (ObjectNode holder : holders(intent)) {
        List<Utterance> examples = new ArrayList<>();
        samples(holder).forEach(sample -> port.example(name, sample).ifPresent(examples::add));
        // The intent itself comes first, and takes them all.
        examples.addAll(port.additions(name));
        Set<String> samples = new LinkedHashSet<>();
        for (Utterance example : examples) {
          String sample = template(example, port.target());
          if (sample.isEmpty() || !hasSlotsOf(intent, sample) || lacksCarrier(holder, sample)) {
            port.refuse(example);
          } else {
            samples.add(sample);
            if (port.isGiven(example)) {
              given.add(List.of(name, sample));
            }
          }
        }
        // A model whose custom intent has no sample does not build.
        if (!samples.isEmpty()) {
          JsonTrees.putStrings(holder, "samples", samples);
        } else if (!samples(holder).isEmpty()) {
          port.keep(name);
        }
      }
    }
    return given;
  }

  private static void translateValuesAndPrompts(JsonNode model, JsonNode own, Port port) {
    for (ObjectNode type : objects(model.at("/languageModel/types"))) {
      if (find(own.at("/languageModel/types"), "name", type).isEmpty()) {
        for (ObjectNode value : objects(type.path("values"))) {
          if (value.path("name") instanceof ObjectNode name) {
            List<String> synonyms =
                new ArrayList<>(port.wordings(type.path("name").asText(), wordsOf(value)));
            synonyms.remove(name.path("value").asText());
            if (!synonyms.isEmpty() || name.has("synonyms")) {
              JsonTrees.putStrings(name, "synonyms", synonyms);
            }
          }
        }
      }
    }
    for (ObjectNode prompt : objects(model.path("prompts"))) {
      if (find(own.path("prompts"), "id", prompt).isEmpty()) {
        objects(prompt.path("variations"))
            .forEach(
                variation ->
                    variation.put(
                        "value",
                        port.response(
                            prompt.path("id").asText(), variation.path("value").asText(""))));
      }
    }
  }

  /** Adds to a locale's own model what only the translated one has. */
  private static ObjectNode merged(ObjectNode own, JsonNode translated, Set<List<String>> given) {
    JsonNode model = modelOf(own);
    for (String list :
        List.of("/languageModel/intents", "/languageModel/types", "/dialog/intents", "/prompts")) {
      for (ObjectNode item : objects(translated.at(list))) {
        Optional<ObjectNode> twin = find(model.at(list), item.has("name") ? "name" : "id", item);
        if (twin.isEmpty()) {
          ArrayNode items = model.withArray(list);
          items.add(item);
        } else {
          addSamples(twin.get(), item, given);
        }
      }
    }
    return own;
  }

  private static void addSamples(ObjectNode own, JsonNode translated, Set<List<String>> given) {
    boolean needsMore = Port.needsMore(samples(own).size(), samples(translated).size());
    List<String> added =
        samples(translated).stream()
            .filter(
                sample -> needsMore || given.contains(List.of(own.path("name").asText(), sample)))
            .filter(sample -> hasSlotsOf(own, sample))
            .toList();
    if (!added.isEmpty()) {
      JsonTrees.putStrings(
          own, "samples", Stream.concat(samples(own).stream(), added.stream()).distinct().toList());
    }
  }

  private static boolean hasSlotsOf(JsonNode intent, String sample) {
    List<String> names = intent.path("slots").findValuesAsText("name");
    return SLOT.matcher(sample).results().allMatch(slot -> names.contains(slot.group(1)));
  }

  /** A model does not build if an intent's sample is a search query and nothing else. */
  private static boolean lacksCarrier(JsonNode holder, String sample) {
    return objects(holder.path("slots")).stream()
        .anyMatch(
            slot ->
                slot.path("type").asText("").equals("AMAZON.SearchQuery")
                    && sample.equals("{" + slot.path("name").asText("") + "}"));
  }

  private static Optional<ObjectNode> find(JsonNode list, String key, JsonNode like) {
    return objects(list).stream().filter(item -> item.path(key).equals(like.path(key))).findFirst();
  }

  private static List<String> fillers(
      String slot, String type, JsonNode model, Language language, Inventory inventory) {
    List<String> all = new ArrayList<>();
    for (ObjectNode defined : objects(model.path("types"))) {
      if (defined.path("name").asText("").equals(type)) {
        for (ObjectNode value : objects(defined.path("values"))) {
          all.addAll(wordsOf(value));
          wordsOf(value)
              .forEach(
                  words ->
                      inventory.addTerm(
                          slot, words, JsonTrees.optional(value.path("name"), "value")));
        }
      }
    }
    if (!all.isEmpty()) {
      return all;
    }
    SampleValues samples = SampleValues.of(type, language);
    samples.words().forEach(words -> inventory.addTerm(slot, words, null));
    if (samples.areFixed()) {
      inventory.addNaming(slot);
    }
    return samples.words();
  }

  /** The choice of words depends on the sample alone, so other edits leave it as it is. */
  private Marked filled(String sample, Map<String, List<String>> fillers, String file) {
    Marked.Builder example = new Marked.Builder();
    long choice = Ids.checksum(sample);
    int done = 0;
    for (Matcher slot = SLOT.matcher(sample); slot.find(); done = slot.end()) {
      List<String> words = fillers.get(slot.group(1));
      if (words == null) {
        throw new InputException(
            files.path(file),
            "the sample "
                + JsonTrees.quoted(sample)
                + " names a slot that its intent lacks; add "
                + slot.group(1)
                + " to \"slots\"");
      }
      example.append(sample.substring(done, slot.start()));
      Span span = example.append(words.get((int) (choice++ % words.size()))).orElseThrow();
      example.add(new Concept(slot.group(1), span));
    }
    example.append(sample.substring(done));
    return example.build();
  }

  private static String template(Utterance utterance, Language language) {
    List<String> parts = new ArrayList<>();
    Marked.split(
        utterance,
        (words, concepts) ->
            parts.add(
                concepts.isEmpty()
                    ? UNSPEAKABLE.matcher(words.replace('’', '\'')).replaceAll(" ")
                    : "{" + concepts.get(0).attribute() + "}"));
    return DIGITS
        .matcher(String.join(" ", parts).replaceAll(" +", " ").strip())
        .replaceAll(
            digits ->
                NumberSpelling.of(language)
                    .map(spelling -> spelling.spell(digits.group()))
                    .orElse(digits.group()));
  }

  private static List<String> wordsOf(JsonNode value) {
    return Stream.concat(
            Stream.of(value.at("/name/value").asText("")),
            strings(value.at("/name/synonyms")).stream())
        .filter(words -> !words.isBlank())
        .toList();
  }

  /** An intent has samples, and so has each slot that a dialog asks for. */
  private static List<ObjectNode> holders(ObjectNode intent) {
    return Stream.concat(Stream.of(intent), objects(intent.path("slots")).stream()).toList();
  }

  private static List<String> samples(JsonNode holder) {
    return strings(holder.path("samples")).stream()
        .map(String::strip)
        .filter(sample -> !sample.isEmpty())
        .toList();
  }

  private static JsonNode modelOf(ObjectNode file) {
    return file.has("interactionModel") ? file.path("interactionModel") : file;
  }
}
