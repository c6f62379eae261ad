package org.sluport.corpora.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;

class AlexaTest extends BotFixture {
  private static final String MODEL =
      """
      {'interactionModel': {'languageModel': {'invocationName': 'my box', 'intents': [
        {'name': 'AMAZON.StopIntent', 'samples': []},
        {'name': 'Play', 'samples': ['play {who} in the {room}?'], 'slots': [
          {'name': 'who', 'type': 'AMAZON.Artist'}, {'name': 'room', 'type': 'Room', 'samples': ['the {room}']}]},
        {'name': 'Hi', 'samples': ['hello']}],
        'types': [{'name': 'Room', 'values': [{'id': 'K', 'name': {'value': 'kitchen'}}]}]},
        'prompts': [{'id': 'ask', 'variations': [{'type': 'SSML', 'value': '<speak>Where is {who}?<break time=\\'1s\\'/></speak>'}]}]}}""";

  @Test
  void fillsSlotsWithOrWithoutListedValues() throws IOException {
    Bot bot = read(json("en-US.json", MODEL), ENGLISH);
    assertThat(marked(bot.utterances()).get(0))
        .matches("Play: play \\[[A-Z][\\w ]+]\\(who\\) in the \\[kitchen]\\(room\\)\\?");
    assertThat(bot.isName("who", "Queen")).isTrue();
    assertThat(bot.isName("room", "kitchen")).isFalse();
  }

  @Test
  void turnsTranslationsBackIntoTemplates() throws IOException {
    PortedBot bot = port(json("en-US.json", MODEL));
    assertThat(bot.files()).containsOnlyKeys("es-ES.json");
    assertThat(compact(tree(bot, "es-ES.json")))
        .contains(
            "['PLAY {who} IN THE {room}']",
            "['THE {room}']",
            "'AMAZON.Artist'",
            "'my box'",
            "{'id':'K','name':{'value':'kitchen','synonyms':['KITCHEN']}}",
            "<speak>WHERE IS {who}?<break time=");
  }

  @Test
  void aLocaleThatIsThereGainsOnlyWhatItLacks() throws IOException {
    json("en-US.json", MODEL);
    json(
        "es-ES.json",
        "{'interactionModel': {'languageModel': {'invocationName': 'mi caja', 'intents': [{'name': 'Hi', 'samples': ['buenas']}]}}}");
    assertThat(compact(tree(port(folder), "es-ES.json")))
        .contains("'mi caja'", "['buenas']", "PLAY {who}", "'KITCHEN'", "WHERE IS")
        .doesNotContain("HELLO");
  }

  @Test
  void aSampleWhoseSlotIsLostGivesWayToTheNextTranslation() throws IOException {
    Bot bot = read(json("en-US.json", MODEL), ENGLISH);
    String id = bot.utterances().get(1).id();
    List<Utterance> ported =
        List.of(
            new Utterance(id, "la cocina", "Play", List.of()),
            new Utterance(
                id + "#2",
                "en cocina",
                "Play",
                List.of(new Concept("room", new Span(3, 9), "kitchen", null, null))));
    assertThat(
            compact(
                tree(
                    bot.port(SPANISH, ported, each -> false, Map.of(), reviewed, notices::add),
                    "es-ES.json")))
        .contains("['en {room}']", "'synonyms':['cocina']", "Where is {who}");
  }

  @Test
  void peoplesLabelsJoinALocaleThatHasEnoughOfItsOwn() throws IOException {
    json("en-US.json", MODEL);
    json(
        "es-ES.json",
        "{'interactionModel': {'languageModel': {'intents': [{'name': 'Hi', 'samples': ['buenas']}]}}}");
    PortedBot bot =
        portWith(
            read(folder, ENGLISH),
            label("a", "Hi", "qué tal"),
            label("b", "Hi", "hola [Ana](who)"),
            label("c", "Play", "pon [Queen](who)"));
    assertThat(compact(tree(bot, "es-ES.json"))).contains("['buenas','qué tal']", "['pon {who}']");
    assertThat(notices)
        .anyMatch(notice -> notice.contains("lacks their intent") && notice.endsWith("b"));
  }

  @Test
  void writesOnlySamplesThatBuild() throws IOException {
    json("en-US.json", MODEL.replace("AMAZON.Artist", "AMAZON.SearchQuery"));
    json("skill.json", "{}");
    PortedBot bot =
        portWith(
            read(folder, ENGLISH),
            label("a", "Play", "[Queen](who)"),
            label("b", "Play", "pon 22 de 007 [Queen](who)"));
    assertThat(compact(tree(bot, "es-ES.json")))
        .contains("['pon veintidós de cero cero siete {who}']");
    assertThat(notices).anyMatch(notice -> notice.contains("add es-ES to the locales"));
  }

  @Test
  void speechThatIsTiedToItsWordsKeepsThem() throws IOException {
    String speech = "Type <say-as interpret-as=\\'spell-out\\'>cat</say-as> now";
    assertThat(
            text(port(json("en-US.json", MODEL.replace("Where is {who}?", speech))), "es-ES.json"))
        .contains("TYPE <say-as", ">cat</say-as> NOW");
  }

  @Test
  void refusesAnUndeclaredSlot() throws IOException {
    Path path = json("en-US.json", MODEL.replace("hello", "hello {x}"));
    assertThatThrownBy(() -> read(path, ENGLISH)).hasMessageContaining("add x to");
    Path untyped = json("en-US.json", MODEL.replace("'type': 'Room'", "'type': 'room'"));
    assertThatThrownBy(() -> read(untyped, ENGLISH))
        .hasMessageContaining("\"room\" is not defined");
  }
}
