package org.sluport.corpora.bot;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.format.Place;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A YAML text and its nodes. No object is built of them, so {@code no} and {@code 007} stay text.
 */
record YamlFile(Path path, String text, List<Node> documents) {
  /** The parser's own 50 are too few for a domain whose responses share their buttons. */
  private static final int MOST_ALIASES = 10_000;

  static YamlFile read(BotFiles files, String name) {
    String text = files.text(name);
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(MOST_ALIASES);
    List<Node> documents = new ArrayList<>();
    try {
      new Yaml(options).composeAll(new StringReader(text)).forEach(documents::add);
    } catch (MarkedYAMLException e) {
      Mark mark = e.getProblemMark();
      throw new InputException(
          files.path(name),
          mark == null ? 1 : mark.getLine() + 1,
          "not valid YAML (" + RasaMarkup.oneLine(String.valueOf(e.getProblem())) + "); mend it");
    } catch (YAMLException e) {
      throw new InputException(
          files.path(name),
          "not valid YAML (" + RasaMarkup.oneLine(String.valueOf(e.getMessage())) + "); mend it");
    }
    return new YamlFile(files.path(name), text, documents);
  }

  /** The values of a top-level key. */
  List<Node> sections(String key) {
    return documents.stream().flatMap(document -> values(document, key)).toList();
  }

  Place place(Node node) {
    return new Place(path, node.getStartMark().getLine() + 1L);
  }

  static List<NodeTuple> entries(Node node) {
    return node instanceof MappingNode mapping ? mapping.getValue() : List.of();
  }

  static List<Node> items(Node node) {
    return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
  }

  /** A mapping's own values of a key, or else those of the mappings that {@code <<} merges in. */
  static Stream<Node> values(Node node, String key) {
    Deque<Node> waiting = new ArrayDeque<>(List.of(node));
    // A mapping may merge itself.
    Set<Node> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      Node mapping = waiting.pop();
      List<Node> own = ownValues(mapping, key).toList();
      if (!own.isEmpty()) {
        return own.stream();
      }
      if (seen.add(mapping)) {
        ownValues(mapping, "<<")
            .forEach(
                merged ->
                    waiting.addAll(
                        merged instanceof SequenceNode ? items(merged) : List.of(merged)));
      }
    }
    return Stream.empty();
  }

  private static Stream<Node> ownValues(Node node, String key) {
    return entries(node).stream()
        .filter(entry -> textOf(entry.getKeyNode()).equals(key))
        .map(NodeTuple::getValueNode);
  }

  /** Empty for anything but a scalar. */
  static String textOf(Node node) {
    return node instanceof ScalarNode scalar ? scalar.getValue() : "";
  }

  static String textOf(Node node, String key) {
    return values(node, key).map(YamlFile::textOf).findFirst().orElse("");
  }
}
