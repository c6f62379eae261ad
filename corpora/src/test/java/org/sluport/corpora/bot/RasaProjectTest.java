package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Utterance;

class RasaProjectTest extends BotFixture {
  private static final String NLU =
      "nlu:\n- intent: order\n  examples: |\n    - a [big](size) one\n";

  @Test
  void aButtonSendsWordsThatThePortedBotUnderstands() throws IOException {
    file("nlu.yml", NLU);
    file("actions.py", "if text == 'start over': pass\n");
    file(
        "domain.yml",
        """
        slots:
          crust: {values: [thin], mappings: [{type: from_text}]}
        responses:
          utter_ask:
          - buttons:
            - payload: A big one
            - payload: the menu
            - payload: thin
            - payload: start over
            - payload: '/order{{"size": "big"}}'
            - payload: open_site
            - payload: https://example.org/menu
        """);
    Bot bot = read(folder, ENGLISH);
    assertThat(text(port(folder), "domain.yml"))
        .contains(
            "\"THE MENU\"",
            ": thin",
            ": start over",
            "'/order{{\"size\": \"big\"}}'",
            "open_site",
            "/menu");
    Utterance corrected = label(bot.utterances().get(0).id(), "order", "una [grande](size)");
    assertThat(text(portWith(bot, corrected), "domain.yml")).contains("payload: \"una grande\"");
  }

  @Test
  void translatesCardsAndListsWhatItCannot() throws IOException {
    file(
        "nlu.yml",
        NLU
            + """
        responses:
          utter_card:
          - elements:
            - {title: Pie, subtitle: "Hot :fire:", buttons: [{title: Buy}]}
          utter_blocks:
          - custom: {text: Pick}
        """);
    file("stories.yml", "stories:\n- steps:\n  - user: hello\n");
    assertThat(text(port(folder), "nlu.yml")).contains("PIE", "HOT :fire:", "BUY", "Pick");
    assertThat(notices)
        .anyMatch(notice -> notice.contains("custom payload") && notice.endsWith("utter_blocks"))
        .anyMatch(notice -> notice.contains("stories.yml has end-to-end steps"));
  }

  @Test
  void whatAliasesShareIsTranslatedAndListedOnce() throws IOException {
    String responses =
        IntStream.range(0, 60)
            .mapToObj(number -> "  utter_" + number + ": [{<<: *base}]\n")
            .collect(Collectors.joining());
    PortedBot bot =
        port(
            file(
                "nlu.yml",
                NLU
                    + "shared: &base {<<: *base, buttons: [{title: Back}]}\nresponses:\n"
                    + responses));
    assertThat(text(bot, "nlu.yml")).contains("{title: \"BACK\"}");
    assertThat(bot.sheet()).containsOnlyOnce("BACK");
  }

  @Test
  void theEnvironmentStillFillsItsVariables() throws IOException {
    Path path =
        file("nlu.yml", NLU + "responses:\n  a:\n  - text: Mail ${TO}\n  - text: Call ${TO}\n");
    PortedBot bot = port(read(path, ENGLISH), text -> text.replace("CALL", "CALL:"));
    assertThat(text(bot, "nlu.yml"))
        .contains("text: MAIL ${TO}\n", "text: !env_var \"CALL: ${TO}\"");
  }

  @Test
  void aZipWithATopFolderIsTheSameProject() throws IOException {
    byte[] heldOut = NLU.replace("order", "test").getBytes(UTF_8);
    Path zip =
        Files.write(
            folder.resolve("a.zip"),
            BotFiles.zip(
                Map.of(
                    "shop/data/nlu.yml",
                    NLU.getBytes(UTF_8),
                    "shop/tests/nlu.yml",
                    heldOut,
                    "shop/train_test_split/test_data.yml",
                    heldOut,
                    "shop/credentials.yml",
                    new byte[0])));
    assertThat(read(zip, ENGLISH).utterances())
        .extracting(Utterance::intent)
        .containsExactly("order");
    port(zip);
    assertThat(notices).anyMatch(notice -> notice.contains("credentials.yml is a copy"));
  }

  @Test
  void aVirtualEnvironmentOfAnyNameIsLeftBehind() throws IOException {
    file("nlu.yml", NLU);
    file("py310/pyvenv.cfg", "");
    file("py310/lib/rasa/nlu.yml", NLU);
    assertThat(port(folder).files()).containsOnlyKeys("nlu.yml");
  }

  @Test
  void aRuleBesideTheExamplesFixesTheirValues() throws IOException {
    Path path = file("nlu.yml", NLU + "rules:\n- steps:\n  - entities:\n    - size: big\n");
    assertThat(text(port(path), "nlu.yml")).contains("\"value\": \"big\"");
  }

  @Test
  void translatesALookupFile() throws IOException {
    Path path =
        json(
            "data/nlu.json",
            "{'rasa_nlu_data': {'common_examples': [{'text': 'hi', 'intent': 'a'}], 'lookup_tables': [{'name': 'dish', 'elements': 'data/dishes.txt'}]}}");
    file("data/dishes.txt", "\uFEFFsoup\r\n\r\nrice\r\n");
    assertThat(compact(tree(port(folder.resolve("data")), "nlu.json"))).contains("['SOUP','RICE']");
    port(path);
    assertThat(notices).singleElement().asString().contains("dishes.txt", "give the folder");
  }

  @Test
  void listsIntentsThatTranslationRunsTogether() throws IOException {
    Bot bot =
        read(file("nlu.yml", NLU + "- intent: other\n  examples: '- a large one'\n"), ENGLISH);
    List<String> ids = bot.utterances().stream().map(Utterance::id).toList();
    portWith(
        bot, label(ids.get(0), "order", "una grande"), label(ids.get(1), "other", "Una grande"));
    assertThat(notices).singleElement().asString().endsWith(String.join(" = ", ids));
  }

  @Test
  void aTranslationOfSeveralValuesGetsTheCommonest() throws IOException {
    // The translator's capitals make one wording of these.
    Path path =
        file(
            "nlu.yml",
            """
      nlu:
      - intent: a
        examples: |
          - a [high](level:3) one
          - so [high](level:3)
          - too [High](level:9)
      - synonym: top
        examples: |
          - peak
      """);
    PortedBot bot = port(read(path, ENGLISH), text -> text.replace("PEAK", "HIGH"));
    assertThat(text(bot, "nlu.yml"))
        .contains("TOO [HIGH]{\"entity\": \"level\", \"value\": \"3\"}")
        .endsWith("|\n    - TOP\n");
    assertThat(notices).singleElement().asString().endsWith("commonest (1): HIGH");
  }

  @Test
  void faultsSayWhatRasaExpects() throws IOException {
    Path list = file("a.yml", NLU + "- lookup: size\n  examples:\n  - big\n");
    assertThatThrownBy(() -> port(list)).hasMessageContainingAll("a.yml:7", "'examples: |'");
    Path comment = json("a.json", "// exported\n{'rasa_nlu_data': {}}");
    assertThatThrownBy(() -> port(comment)).hasMessageContaining("a.json:1: not valid JSON");
  }

  @Test
  void writesNoBracketThatRasaWouldTakeIntoAnEntity() {
    assertThat(RasaMarkup.write(label("1", "a", "sad :[ in [Rome](city)"))).isEmpty();
    assertThat(RasaMarkup.write(label("1", "a", "[live] in [Rome](city)"))).isPresent();
  }
}
