package org.sluport.corpora.bot;

import static org.sluport.corpora.bot.YamlFile.entries;
import static org.sluport.corpora.bot.YamlFile.items;
import static org.sluport.corpora.bot.YamlFile.textOf;
import static org.sluport.corpora.bot.YamlFile.values;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
      // Stories branch on a categorical slot's values, which must outlive the words.
      for (NodeTuple slot : section("slots")) {
        values(slot.getValueNode(), "values")
            .flatMap(list -> items(list).stream())
            .forEach(
                value ->
                    inventory.addTerm(textOf(slot.getKeyNode()), textOf(value), textOf(value)));
      }
    }
  }

  String port(Port port) {
    YamlEdits edits = new YamlEdits(file.text());
    for (Block block : blocks()) {
      if (block.isIn(port.sourceTag()) && !block.kind().equals("regex")) {
        portBlock(block, port, edits);
      }
    }
    file.sections("nlu").stream()
        .flatMap(nlu -> items(nlu).stream())
        .flatMap(item -> values(item, "metadata"))
        .flatMap(metadata -> values(metadata, "language"))
        .filter(language -> textOf(language).equals(port.sourceTag()))
        .forEach(language -> edits.replace(language, port.target().tag()));
    file.sections("language").forEach(language -> edits.replace(language, port.target().code()));
    for (NodeTuple response : section("responses")) {
      for (Node variation : items(response.getValueNode())) {
        Stream<Node> titles =
            Stream.of("buttons", "quick_replies")
                .flatMap(key -> values(variation, key))
                .flatMap(list -> items(list).stream())
                .flatMap(button -> values(button, "title"));
        for (Node text : Stream.concat(values(variation, "text"), titles).toList()) {
          String translation = port.response(textOf(response.getKeyNode()), textOf(text));
          if (!translation.equals(textOf(text))) {
            edits.replace(text, translation);
            edits.comment(text, "review: machine translation of: " + textOf(text));
          }
        }
      }
    }
    return edits.result();
  }

  private void portBlock(Block block, Port port, YamlEdits edits) {
    Set<String> all = new LinkedHashSet<>();
    boolean isText = block.examples() instanceof ScalarNode;
    if (block.kind().equals("synonym") && isText) {
      all.addAll(port.wordings(Inventory.ANY_ENTITY, List.of(block.name())));
    }
    for (Line line : lines(block)) {
      List<String> translations =
          switch (block.kind()) {
            case "intent" ->
                port
                    .example(block.name(), RasaMarkup.parse(line.text(), line.place()).text())
                    .flatMap(RasaMarkup::write)
                    .stream()
                    .toList();
            case "lookup" -> port.wordings(block.name(), List.of(line.text()));
            default -> port.wordings(Inventory.ANY_ENTITY, List.of(line.text()));
          };
      all.addAll(translations);
      if (!isText && !translations.isEmpty()) {
        edits.replace(line.scalar(), translations.get(0));
      }
    }
    // An intent without examples would vanish, and break the stories that name it.
    if (isText && !all.isEmpty()) {
      edits.replace(
          block.examples(),
          all.stream()
              .map(text -> "- " + RasaMarkup.oneLine(text) + "\n")
              .collect(Collectors.joining()));
    }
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
