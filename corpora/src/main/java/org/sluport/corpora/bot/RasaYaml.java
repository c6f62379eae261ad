package org.sluport.corpora.bot;

import static org.sluport.corpora.bot.YamlFile.entries;
import static org.sluport.corpora.bot.YamlFile.items;
import static org.sluport.corpora.bot.YamlFile.textOf;
import static org.sluport.corpora.bot.YamlFile.values;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Place;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** One YAML file of a Rasa project: training data, a domain or the configuration. */
record RasaYaml(YamlFile file) {
  private static final List<String> KINDS = List.of("intent", "synonym", "lookup", "regex");

  /** An entry under {@code nlu}, with the language that its metadata states, if any. */
  private record Block(String kind, String name, String language, Node examples) {
    boolean isIn(@Nullable String tag) {
      return language.isEmpty() || language.equals(tag);
    }
  }

  /** An example, and the scalar that holds it, perhaps among others. */
  private record Line(String text, Place place, Node scalar) {}

  Stream<String> languages() {
    return blocks().stream().map(Block::language).filter(language -> !language.isEmpty());
  }

  /** Reads the blocks whose language is wanted, which is empty where they state none. */
  void read(Predicate<String> wanted, Inventory inventory) {
    for (Block block : blocks()) {
      if (!wanted.test(block.language())) {
        continue;
      }
      if (block.kind().equals("synonym")) {
        inventory.addTerm(Inventory.ANY_ENTITY, block.name(), block.name());
      }
      for (Line line : lines(block)) {
        switch (block.kind()) {
          case "intent" -> {
            Marked example = RasaMarkup.parse(line.text(), line.place());
            inventory.add(block.name(), example.text(), example);
          }
          case "synonym" -> inventory.addTerm(Inventory.ANY_ENTITY, line.text(), block.name());
          case "lookup" -> inventory.addTerm(block.name(), line.text(), null);
          default -> inventory.addPattern(block.name(), line.text());
        }
      }
    }
    if (wanted.test("")) {
      section("slots").forEach(slot -> readSlot(slot, inventory));
    }
  }

  /** Stories branch on a categorical slot's values, which must outlive the words. */
  private static void readSlot(NodeTuple slot, Inventory inventory) {
    List<Node> mappings = listUnder(slot.getValueNode(), "mappings");
    List<String> entities =
        Stream.concat(
                Stream.of(textOf(slot.getKeyNode())),
                mappings.stream()
                    .map(mapping -> textOf(mapping, "entity"))
                    .filter(entity -> !entity.isEmpty()))
            .toList();
    boolean takesText =
        mappings.stream().anyMatch(mapping -> textOf(mapping, "type").equals("from_text"));
    for (Node item : listUnder(slot.getValueNode(), "values")) {
      String value = textOf(item);
      entities.forEach(entity -> inventory.addTerm(entity, value, value));
      if (takesText) {
        inventory.addVerbatimInput(value);
      }
    }
  }

  private static List<Node> listUnder(Node node, String key) {
    return values(node, key).flatMap(list -> items(list).stream()).toList();
  }

  String port(Port port) {
    YamlEdits edits = new YamlEdits(file.text());
    for (Block block : blocks()) {
      if (block.isIn(port.sourceTag()) && block.kind().equals("intent")) {
        portExamples(block, port, edits);
      } else if (block.isIn(port.sourceTag()) && !block.kind().equals("regex")) {
        portWordings(block, port, edits);
      }
    }
    file.sections("nlu").stream()
        .flatMap(nlu -> items(nlu).stream())
        .flatMap(item -> values(item, "metadata"))
        .flatMap(metadata -> values(metadata, "language"))
        .filter(language -> textOf(language).equals(port.sourceTag()))
        .forEach(language -> edits.replace(language, port.target().tag()));
    file.sections("language").forEach(language -> edits.replace(language, port.target().code()));
    file.sections("pipeline").stream()
        .flatMap(list -> items(list).stream())
        .filter(
            component ->
                Stream.of("model", "model_weights", "locale")
                    .anyMatch(key -> !textOf(component, key).isEmpty()))
        .forEach(
            component ->
                port.note(
                    "the pipeline's "
                        + textOf(component, "name")
                        + " keeps its model or locale; give it one for "
                        + port.target()));
    section("responses").forEach(new RasaResponses(port, edits)::translate);
    return edits.result();
  }

  private void portExamples(Block block, Port port, YamlEdits edits) {
    List<Line> lines = lines(block);
    List<Optional<String>> translations =
        lines.stream()
            .map(
                line ->
                    port.example(block.name(), RasaMarkup.parse(line.text(), line.place()).text())
                        .flatMap(example -> written(example, port)))
            .toList();
    Set<String> all = new LinkedHashSet<>();
    translations.forEach(translation -> translation.ifPresent(all::add));
    List<Node> items = items(block.examples());
    List<String> added = new ArrayList<>();
    if (!lines.isEmpty() && (items.isEmpty() || edits.isOnOwnLine(items.get(0)))) {
      port.additions(block.name())
          .forEach(example -> written(example, port).filter(all::add).ifPresent(added::add));
    }
    if (all.isEmpty()) {
      // An intent without examples would vanish, and break the stories that name it.
      port.keep(block.name());
    } else if (items.isEmpty()) {
      edits.replace(block.examples(), listed(all));
    } else {
      added.forEach(text -> edits.insertBefore(items.get(0), "text: " + JsonTrees.quoted(text)));
      for (int index = 0; index < items.size(); index++) {
        Optional<String> translation = translations.get(index);
        if (translation.isPresent()) {
          edits.replace(lines.get(index).scalar(), translation.get());
        } else if (!edits.remove(items.get(index))) {
          port.keep(block.name());
        }
      }
    }
  }

  private static Optional<String> written(Utterance example, Port port) {
    Optional<String> text = RasaMarkup.write(port.withSettledValues(example));
    if (text.isEmpty()) {
      port.refuse(example);
    }
    return text;
  }

  private void portWordings(Block block, Port port, YamlEdits edits) {
    List<String> words = lines(block).stream().map(Line::text).toList();

    List<String> wordings =
        block.kind().equals("synonym")
            ? port.synonyms(
                block.name(), Stream.concat(Stream.of(block.name()), words.stream()).toList())
            : port.wordings(block.name(), words);
    if (!wordings.isEmpty()) {
      edits.replace(block.examples(), listed(wordings));
    }
  }

  private static String listed(Collection<String> examples) {
    return examples.stream()
        .map(text -> "- " + RasaMarkup.oneLine(text) + "\n")
        .collect(Collectors.joining());
  }

  private List<NodeTuple> section(String key) {
    return file.sections(key).stream().flatMap(section -> entries(section).stream()).toList();
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    for (Node item : file.sections("nlu").stream().flatMap(nlu -> items(nlu).stream()).toList()) {
      String kind =
          KINDS.stream()
              .filter(key -> !textOf(item, key).isBlank())
              .findFirst()
              .orElseThrow(
                  () ->
                      file.place(item)
                          .fault(
                              "the entry names no intent, synonym, lookup or regex; start it as in '- intent: greet'"));
      String language =
          values(item, "metadata")
              .map(metadata -> textOf(metadata, "language"))
              .findFirst()
              .orElse("");
      values(item, "examples")
          .forEach(examples -> blocks.add(new Block(kind, textOf(item, kind), language, examples)));
    }
    return blocks;
  }

  private List<Line> lines(Block block) {
    if (!block.kind().equals("intent") && !(block.examples() instanceof ScalarNode)) {
      throw file.place(block.examples())
          .fault("Rasa takes a " + block.kind() + "'s examples only as text; write 'examples: |'");
    }
    List<Line> lines = new ArrayList<>();
    for (Node item : items(block.examples())) {
      Node scalar = values(item, "text").findFirst().orElse(item);
      if (textOf(scalar).isBlank()) {
        throw file.place(item).fault("the example is not text; write 'examples: |' above the list");
      }
      lines.add(new Line(textOf(scalar).strip(), file.place(scalar), scalar));
    }
    long number = file.place(block.examples()).line();
    for (String written : textOf(block.examples()).split("\n", -1)) {
      Place place = new Place(file.path(), ++number);
      String line = written.strip();
      if (line.startsWith("-") && line.length() > 1) {
        lines.add(new Line(line.substring(1).strip(), place, block.examples()));
      } else if (line.length() > 1 && !line.startsWith("#")) {
        throw place.fault("the example does not start with '- ', so Rasa would skip it; add that");
      }
    }
    return lines;
  }
}
