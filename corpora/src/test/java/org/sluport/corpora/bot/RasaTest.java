package org.sluport.corpora.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

class RasaTest extends BotFixture {
  private static final String NLU =
      """
      version: "3.1"
      # 🎵 a comment
      nlu:
      - intent: 007
        examples: |  # kept
          - fly to [pisa]{"entity": "city", "role": "to", "value": "PSA"} 🎵
          - my [nest egg](account)
          - call [Will Smith](person)

      - intent: no
        metadata: {sentiment: bad}
        examples:
        - text: |
            never
          metadata: {a: 1}
      - synonym: savings
        examples: |
          - nest egg
      - lookup: person
        examples: "- Bill Gates"
      - regex: answer
        examples: |
          - (yes|no)\\d+
      responses:
        utter_balance:
        - text: &balance Your balance is {amount}. Bye!  # why
          buttons:
          - title: "More"
            payload: /more{"n":1}
        utter_again: [{text: *balance}]
      rules:
      - rule: say it
        steps: [{intent: no}]
      """;

  @Test
  void readsRolesValuesAndSynonyms() throws IOException {
    assertThat(marked(read(file("nlu.yml", NLU), ENGLISH).utterances()))
        .containsExactly(
            "007: fly to [pisa]{\"entity\": \"city\", \"role\": \"to\", \"value\": \"PSA\"} 🎵",
            "007: my [nest egg]{\"entity\": \"account\", \"value\": \"savings\"}",
            "007: call [Will Smith](person)",
            "no: never");
  }

  @Test
  void portChangesNothingButTheWords() throws IOException {
    String expected =
        NLU.replace("fly to [pisa]", "FLY TO [PISA]")
            .replace(
                "my [nest egg](account)",
                "MY [NEST EGG]{\"entity\": \"account\", \"value\": \"savings\"}")
            .replace("call [Will Smith]", "CALL [WILL SMITH]")
            .replace("never", "NEVER")
            .replace("- nest egg", "- SAVINGS\n    - NEST EGG")
            .replace(
                "  - text: &balance Your balance is {amount}. Bye!",
                "  # review: machine translation of: Your balance is {amount}. Bye!\n"
                    + "  - text: &balance \"YOUR BALANCE IS {amount}. BYE!\"")
            .replace(
                "    - title: \"More\"",
                "    # review: machine translation of: More\n    - title: \"MORE\"");
    assertThat(text(port(file("nlu.yml", NLU)), "nlu.yml")).isEqualTo(expected);
    assertThat(text(port(file("nlu.yml", "\uFEFF" + NLU.replace("\n", "\r\n"))), "nlu.yml"))
        .isEqualTo(expected);
  }

  @Test
  void aResponseThatLosesItsPlaceholderIsKeptAndListed() throws IOException {
    PortedBot bot =
        port(read(file("nlu.yml", NLU), ENGLISH), text -> text.replace("{amount}", "{suma}"));
    assertThat(text(bot, "nlu.yml")).contains("&balance Your balance is {amount}. Bye!");
    assertThat(bot.sheet())
        .contains(
            "utter_balance,Your balance is {amount}. Bye!,Your balance is {amount}. Bye!,not translated");
  }

  @Test
  void idsOutliveOtherEdits() throws IOException {
    List<String> before =
        read(file("a.yml", NLU), ENGLISH).utterances().stream().map(Utterance::id).toList();
    Path edited = file("b.yml", NLU.replace("    - fly", "    - go\n    - go\n    - fly"));
    assertThat(read(edited, ENGLISH).utterances())
        .extracting(Utterance::id)
        .containsAll(before)
        .doesNotHaveDuplicates()
        .hasSize(6);
  }

  @Test
  void aProjectPassesThrough() throws IOException {
    file(
        "bot/data/nlu.yml",
        "nlu:\n- intent: a\n  examples: |\n    - it is [low](level)\n"
            + "- intent: a\n  metadata: {language: es}\n  examples: |\n    - es bajo\n");
    file("bot/domain.yml", "slots:\n  level: {type: categorical, values: [low]}\n");
    file("bot/config.yml", "language: en\npipeline:\n");
    file("bot/chart.yml", "{{ not: yaml");
    file("bot/.env", "secret");
    PortedBot bot = port(folder.resolve("bot"));
    assertThat(bot.files())
        .containsOnlyKeys("data/nlu.yml", "domain.yml", "config.yml", "chart.yml");
    assertThat(text(bot, "config.yml")).startsWith("language: \"es\"");
    assertThat(text(bot, "data/nlu.yml"))
        .contains("[LOW]{\"entity\": \"level\", \"value\": \"low\"}", "- es bajo");
    assertThat(marked(read(folder.resolve("bot"), ENGLISH).utterancesIn(SPANISH)))
        .containsExactly("a: es bajo");
  }

  @Test
  void theOlderJsonCountsCodePoints() throws IOException {
    Path path =
        json(
            "a.json",
            """
        {'rasa_nlu_data': {'regex_features': [{'name': 'n', 'pattern': 'a+'}], 'common_examples': [
          {'text': '🎵 play jazz', 'intent': 'play', 'entities': [{'start': 7, 'end': 11, 'value': 'jazz', 'entity': 'genre'}]}]}}""");
    assertThat(marked(read(path, ENGLISH).utterances()))
        .containsExactly("play: 🎵 play [jazz](genre)");
    assertThat(compact(tree(port(path), "a.json")))
        .contains("'pattern':'a+'", "{'start':7,'end':11,'value':'JAZZ','entity':'genre'}");
  }

  @Test
  void writesAnyCorpusOrSaysWhatItCannot() {
    Path path = folder.resolve("out.yml");
    List<Concept> twins =
        List.of(new Concept("a:b", new Span(0, 1)), new Concept("c", new Span(0, 1)));
    RasaWriter.write(
        path,
        List.of(
            new Utterance("1", "3 [live] #1: \"x\"", "yes", twins),
            new Utterance("2", "[a](b)", "yes", List.of())),
        notices::add);
    Utterance back = read(path, ENGLISH).utterances().get(0);
    assertThat(back.withId("1")).isEqualTo(new Utterance("1", "3 [live] #1: \"x\"", "yes", twins));
    assertThat(notices).singleElement().asString().endsWith("ids (1): 2");
  }

  @Test
  void faultsNameTheirLine() throws IOException {
    Path label =
        file("a.yml", "nlu:\n- intent: a\n  examples: |\n    - hi\n    - [x]{entity: y}\n");
    assertThatThrownBy(() -> read(label, ENGLISH))
        .hasMessageContaining("a.yml:5: an entity's label");
    Path tab = file("b.yml", "nlu:\n\t- intent: a\n");
    assertThatThrownBy(() -> read(tab, ENGLISH)).hasMessageContaining("b.yml:2: not valid YAML");
    Path latin =
        Files.write(folder.resolve("c.yml"), new byte[] {'#', '\n', '#', (byte) 0xE9, '\n'});
    assertThatThrownBy(() -> read(latin, ENGLISH)).hasMessageContainingAll("c.yml:2", "--encoding");
  }

  @Test
  void loadsMoreThanTheParserAllowsByDefault() throws IOException {
    Path path =
        file(
            "big.yml",
            "nlu:\n- intent: a\n  examples: |\n"
                + ("    - " + "word ".repeat(80) + "\n").repeat(10_000));
    assertThat(read(path, ENGLISH).utterances()).hasSize(10_000);
  }
}
