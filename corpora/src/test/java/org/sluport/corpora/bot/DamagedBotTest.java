package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.InputException;

/** Damages a bot at random. It must be ported and load again, or its fault be named. */
class DamagedBotTest extends BotFixture {
  private static final int TRIALS = Integer.getInteger("trials", 300);

  /** JSON of the wrong shape gets past the parser, as damaged text would not. */
  private static final List<String> ODDITIES =
      List.of(
          "null",
          "[]",
          "{}",
          "[[]]",
          "[{}]",
          "[null]",
          "['']",
          "''",
          "' '",
          "-1",
          "1e999",
          "true",
          "'es'",
          "'en'",
          "'../x'",
          "'@'",
          "'@work'",
          "'$'",
          "'🎵'",
          "'\u0301'",
          "'a\\nb'",
          "'#2'");

  private static final Map<String, String> AGENT =
      new TreeMap<>(
          Map.of(
              "agent.json",
              "{'language': 'en', 'supportedLanguages': ['es'], 'description': 'A shop'}",
              "intents/a.json",
              """
      {'name': 'a', 'responses': [{
        'parameters': [{'name': 'job', 'dataType': '@work', 'prompts': [{'lang': 'en', 'value': 'What?'}]}],
        'messages': [{'type': '0', 'lang': 'en', 'speech': ['Booked $job. Bye!']},
          {'type': '1', 'lang': 'en', 'buttons': [{'text': 'Again', 'postback': 'repair it'}]},
          {'type': '0', 'lang': 'es', 'speech': []}]}]}""",
              "intents/a_usersays_en.json",
              "[{'isTemplate': false, 'data': [{'text': 'repair', 'alias': 'job', 'meta': '@work'}, {'text': ' it'}]}, {'data': [{'text': 'go'}]}]",
              "intents/a_usersays_es.json",
              "[]",
              "entities/work.json",
              "{'name': 'work', 'isEnum': false, 'isRegexp': false}",
              "entities/work_entries_en.json",
              "[{'value': 'fix', 'synonyms': ['fix', 'repair']}, {'value': 'do @work:job'}]"));

  private static final String RASA =
      """
    nlu:
    - intent: a
      examples: &lines |
        - a [big](size) one 🎵
        - go
    - intent: b
      examples:
      - text: &word stop
        metadata: {language: en}
      - text: |
          halt
    - synonym: big
      examples: "- huge"
    responses:
      utter_a:
      - &base
        text: >-
          Hi {name}.
          Ready?
        buttons: [{title: *word, payload: go}]
      - <<: *base
        text: Mail ${TO}  # why
    """;

  private static final List<String> YAML_ODDITIES =
      List.of(
          "\n", " ", "  ", "- ", "|", ">+", "|2", "&x ", "*word", "*base", "*lines", "!!str ", "\"",
          "#", "---\n", "[", "{", ":");

  /** Its text is edited in place, so any layout that parses has to come out as one that does. */
  @Test
  void aRasaFileIsPortedOrRefusedWithAMessage() throws IOException {
    Random random = new Random(1);
    int ported = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      List<String> pieces = new ArrayList<>(List.of(RASA.split("(?<=\\s)", -1)));
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        int at = random.nextInt(pieces.size());
        String oddity = YAML_ODDITIES.get(random.nextInt(YAML_ODDITIES.size()));
        pieces.set(at, random.nextBoolean() ? oddity : oddity + pieces.get(at));
      }
      Path path = file("nlu.yml", String.join("", pieces));
      try {
        file("nlu.yml", text(port(path), "nlu.yml"));
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("nlu.yml");
        continue;
      }
      assertThat(catchThrowable(() -> read(path, SPANISH))).as(String.join("", pieces)).isNull();
      ported++;
    }
    assertThat(ported).isBetween(TRIALS / 10, TRIALS - 1);
  }

  @Test
  void anAgentIsPortedOrRefusedWithAMessage() throws IOException {
    Random random = new Random(1);
    List<String> names = List.copyOf(AGENT.keySet());
    int ported = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Map<String, byte[]> files = new TreeMap<>();
      AGENT.forEach((name, text) -> files.put(name, text.replace('\'', '"').getBytes(UTF_8)));
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        String name = names.get(random.nextInt(names.size()));
        files.put(name, JsonTrees.bytes(damaged(JsonTrees.JSON.readTree(files.get(name)), random)));
      }
      Path zip = Files.write(folder.resolve("agent.zip"), BotFiles.zip(files));
      try {
        Files.write(zip, requireNonNull(port(zip).files().get("agent.zip")));
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("agent.zip");
        continue;
      }
      assertThat(read(zip, SPANISH).utterances()).noneMatch(each -> each.text().isBlank());
      ported++;
    }
    assertThat(ported).isBetween(TRIALS / 4, TRIALS - 1);
  }

  private static JsonNode damaged(JsonNode node, Random random) throws IOException {
    if (node.isEmpty() || random.nextInt(8) == 0) {
      return JsonTrees.JSON.readTree(
          ODDITIES.get(random.nextInt(ODDITIES.size())).replace('\'', '"'));
    }
    int at = random.nextInt(node.size());
    if (node instanceof ArrayNode list) {
      list.set(at, damaged(list.get(at), random));
    } else {
      Map.Entry<String, JsonNode> field = List.copyOf(node.properties()).get(at);
      field.setValue(damaged(field.getValue(), random));
    }
    return node;
  }
}
