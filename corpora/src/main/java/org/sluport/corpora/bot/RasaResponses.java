package org.sluport.corpora.bot;

import static org.sluport.corpora.bot.YamlFile.items;
import static org.sluport.corpora.bot.YamlFile.textOf;
import static org.sluport.corpora.bot.YamlFile.values;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;

/** Translates the responses of one YAML file. */
final class RasaResponses {
  private final Port port;
  private final YamlEdits edits;

  /** What several responses share through an alias is translated, and reviewed, once. */
  private final Set<Node> seen = new HashSet<>();

  RasaResponses(Port port, YamlEdits edits) {
    this.port = port;
    this.edits = edits;
  }

  void translate(NodeTuple response) {
    String place = textOf(response.getKeyNode());
    for (Node variation : unseenItems(response.getValueNode())) {
      translate(variation, place, "text");
      translateButtons(variation, place);
      for (Node card : listed(variation, "elements")) {
        translate(card, place, "title");
        translate(card, place, "subtitle");
        translateButtons(card, place);
      }
      if (values(variation, "custom").findAny().isPresent()) {
        port.keepPayload(place);
      }
    }
  }

  private void translateButtons(Node holder, String place) {
    for (String key : List.of("buttons", "quick_replies")) {
      for (Node button : listed(holder, key)) {
        translate(button, place, "title");
        values(button, "payload")
            .filter(seen::add)
            .forEach(payload -> edits.replace(payload, port.input(place, textOf(payload))));
      }
    }
  }

  private void translate(Node holder, String place, String key) {
    for (Node text : values(holder, key).filter(seen::add).toList()) {
      String translation = port.response(place, textOf(text));
      edits.replace(text, translation);
      if (!translation.equals(textOf(text)) && !port.isReviewed(place, textOf(text))) {
        edits.comment(text, "review: machine translation of: " + textOf(text));
      }
    }
  }

  private List<Node> listed(Node holder, String key) {
    return values(holder, key).flatMap(list -> unseenItems(list).stream()).toList();
  }

  private List<Node> unseenItems(Node list) {
    return seen.add(list) ? items(list) : List.of();
  }
}
