package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ReadOptions;

class RasaLabelsTest extends BotFixture {
  private static final String NLU =
      """
      nlu:
      - intent: fix
        examples: |
          - the [screen](device) is dark
          - who are you
      - intent: name
        examples:
        - text: your name
          metadata:
            tone: curt
        - text: |
            name please
        - text: say it
      - lookup: device
        examples: |
          - iPhone
      """;

  @Test
  void correctionsAndAdditionsReachTheBot() throws IOException {
    Bot bot = read(file("nlu.yml", NLU), ENGLISH);
    List<String> ids = bot.utterances().stream().map(Utterance::id).toList();
    PortedBot ported =
        portWith(
            bot,
            label(ids.get(0), "fix", "no se ve nada"),
            label(ids.get(1), "name", "quién eres"),
            label(ids.get(3), "name", "nombre"),
            label("new", "fix", "falla el [ratón](device)"),
            label("odd", "unknown", "adiós"));
    assertThat(marked(read(file("nlu.yml", text(ported, "nlu.yml")), SPANISH).utterances()))
        .containsExactly(
            "fix: no se ve nada",
            "fix: falla el [ratón](device)",
            "name: quién eres",
            "name: nombre");
    assertThat(notices)
        .anyMatch(notice -> notice.contains("lacks their intent") && notice.endsWith("odd"));
    assertThat(notices).noneMatch(notice -> notice.contains(ids.get(1)));
  }

  @Test
  void theOlderJsonTakesAdditionsToo() throws IOException {
    Bot bot =
        read(
            json(
                "a.json",
                "{'rasa_nlu_data': {'common_examples': [{'text': 'hi', 'intent': 'greet'}]}}"),
            ENGLISH);
    assertThat(compact(tree(portWith(bot, label("new", "greet", "hola [Ana](who)")), "a.json")))
        .contains("'text':'hola Ana'", "'start':5,'end':8")
        .doesNotContain("'hi'");
  }

  @Test
  void correctedResponsesAndValuesStandInEveryLaterRound() throws IOException {
    Path path =
        file(
            "nlu.yml",
            NLU
                + "    - mouse\nresponses:\n  a:\n  - text: Hi {name}\n  - text: Bye {name}\n  - text: Fine\n");
    String sheet =
        port(path)
            .sheet()
            .replace("HI {name}", "\"Hola,\\n{name}\"")
            .replace("BYE {name}", "Adiós {nombre}")
            .replace("MOUSE", "ratón | mouse");
    for (int round = 0; round < 2; round++) {
      reviewed =
          ResponseSheet.EMPTY.with(
              file("responses.csv", sheet), new ReadOptions(UTF_8, SPANISH, notices::add));
      PortedBot bot = port(path);
      assertThat(text(bot, "nlu.yml"))
          .contains(
              "\"Hola,\\n{name}\"", "BYE {name}", "translation of: Fine", "- ratón\n    - mouse")
          .doesNotContain("translation of: Hi");
      sheet = bot.sheet();
    }
    assertThat(notices).anyMatch(notice -> notice.contains("placeholder that the source lacks"));
  }

  @Test
  void saysWhatIsLeftToDo() throws IOException {
    file("nlu.yml", NLU);
    file("credentials.yml", "rest:\n");
    file("config.yml", "pipeline:\n- name: SpacyNLP\n  model: en_core_web_md\n");
    portWith(read(folder, ENGLISH));
    assertThat(String.join("\n", notices))
        .contains("keep source examples", "credentials.yml is a copy", "SpacyNLP keeps its model");
  }

  @Test
  void keepsTheValuesThatTheBotExpects() throws IOException {
    file(
        "nlu.yml",
        """
        nlu:
        - intent: ask
          examples: |
            - [low](priority) [red](colour) [big](size) [tea](drink) [cats](query)
            - [on](state) [on](state) [off](state) [off](state)
        """);
    file(
        "domain.yml",
        "slots:\n  urgency:\n    values: [low]\n    mappings:\n    - entity: priority\n");
    file("stories.yml", "stories:\n- steps:\n  - entities:\n    - colour: red\n");
    file("actions/actions.py", "if size == 'big' or drink == \"tea\": pass\n");
    assertThat(
            read(folder, ENGLISH).utterances().stream()
                .flatMap(each -> each.concepts().stream())
                .map(Concept::value))
        .containsExactly("low", "red", "big", "tea", null, "on", "on", "off", "off");
  }

  @Test
  void addressesCommandsBrandsAndEmphasisSurvive() throws IOException {
    Path path =
        file(
            "nlu.yml",
            NLU
                + "responses:\n  utter_help:\n  - text: Mail **me** at a.b@example.com or type /restart\n");
    PortedBot bot = port(read(path, ENGLISH), text -> text.replace("ME**", "ME **"));
    assertThat(text(bot, "nlu.yml"))
        .contains("MAIL **ME** AT a.b@example.com OR TYPE /restart", "- iPhone")
        .doesNotContain("IPHONE");
    assertThat(bot.sheet()).startsWith("\uFEFFkind,");
  }
}
