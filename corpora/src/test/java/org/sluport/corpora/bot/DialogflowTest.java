package org.sluport.corpora.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.Language;

class DialogflowTest extends BotFixture {
  @BeforeEach
  void writeAgent() throws IOException {
    json("agent.json", "{'language': 'en', 'supportedLanguages': ['es'], 'mlMinConfidence': 0.30}");
    json(
        "intents/book.json",
        """
        {'name': 'book', 'responses': [{
          'parameters': [{'value': '$day', 'prompts': [{'lang': 'en', 'value': 'When?'}]}],
          'messages': [{'type': 0, 'lang': 'en', 'speech': 'Booked for $day, #ctx.time.'},
            {'type': 4, 'lang': 'en', 'payload': {'text': 'raw'}}, {'type': 0, 'lang': 'es', 'speech': []}]}]}""");
    json(
        "intents/book_usersays_en.json",
        """
        [{'data': [{'text': 'repair', 'alias': 'job', 'meta': '@work'}, {'text': ' it', 'meta': '@sys.ignore'},
          {'text': ' today', 'alias': 'day', 'meta': '@sys.date'}]}]""");
    json(
        "intents/hi.json",
        "{'name': 'hi', 'responses': [{'messages': [{'lang': 'en', 'speech': 'Hi'}, {'lang': 'es', 'speech': 'Hola'}]}]}");
    json("intents/hi_usersays_en.json", "[{'data': [{'text': 'hello'}]}]");
    json("intents/hi_usersays_es.json", "[{'data': [{'text': 'buenas'}]}]");
    json("entities/work.json", "{'name': 'work'}");
    json("entities/work_entries_en.json", "[{'value': 'fix', 'synonyms': ['fix', 'repair']}]");
  }

  @Test
  void readsTheLanguageAskedFor() {
    assertThat(marked(read(folder, ENGLISH).utterances()))
        .containsExactly(
            "book: [repair]{\"entity\": \"job\", \"value\": \"fix\"} it [today](day)", "hi: hello");
    assertThat(marked(read(folder, SPANISH).utterances())).containsExactly("hi: buenas");
    assertThat(marked(read(folder, ENGLISH).utterancesIn(SPANISH))).containsExactly("hi: buenas");
    assertThatThrownBy(() -> read(folder, new Language("it")))
        .hasMessageEndingWith("languages: en, es");
  }

  @Test
  void addsTheLanguageBesideWhatIsThere() throws IOException {
    PortedBot bot = port(folder);
    assertThat(compact(tree(bot, "intents/book_usersays_es.json")))
        .contains("{'text':'TODAY','alias':'day','meta':'@sys.date'}");
    assertThat(compact(tree(bot, "intents/book.json")))
        .contains(
            "'Booked for $day, #ctx.time.'",
            "'lang':'es','speech':'BOOKED FOR $day, #ctx.time.'",
            "{'lang':'es','value':'WHEN?'}",
            "'lang':'es','payload':{'text':'raw'}")
        .doesNotContain("[]");
    assertThat(compact(tree(bot, "entities/work_entries_es.json")))
        .isEqualTo("[{'value':'fix','synonyms':['FIX','REPAIR']}]");
    assertThat(text(bot, "agent.json")).contains("0.30", "review");
    for (String name :
        List.of(
            "intents/hi.json", "intents/hi_usersays_es.json", "intents/book_usersays_en.json")) {
      assertThat(folder.resolve(name)).hasBinaryContent(bot.files().get(name));
    }
  }

  @Test
  void takesWhatPeopleHaveLabelled() throws IOException {
    Bot bot = read(folder, ENGLISH);
    PortedBot ported =
        portWith(
            bot,
            label(bot.utterances().get(1).id(), "hi", "hola"),
            label("es:own", "hi", "buenas"),
            label("new", "book", "cita para [hoy](day)"));
    assertThat(tree(ported, "intents/hi_usersays_es.json").findValuesAsText("text"))
        .containsExactly("buenas", "hola");
    assertThat(compact(tree(ported, "intents/book_usersays_es.json")))
        .contains("{'text':'hoy','alias':'day','meta':'@sys.date'}");
  }

  @Test
  void translatesTheWordsOfCompositeEntriesAndMergesTwins() throws IOException {
    json("entities/move.json", "{'name': 'move', 'isEnum': true}");
    json(
        "entities/move_entries_en.json",
        "[{'value': '@sys.number:count steps'}, {'value': 'hop'}, {'value': 'jump'}]");
    json("entities/work_entries_en.json", "[{'value': 'it@example.org', 'synonyms': ['help']}]");
    PortedBot bot = port(read(folder, ENGLISH), text -> text.replace("HOP", "JUMP"));
    assertThat(tree(bot, "entities/move_entries_es.json").findValuesAsText("value"))
        .containsExactly("@sys.number:count STEPS", "JUMP");
    assertThat(text(bot, "entities/work_entries_es.json")).contains("it@example.org", "HELP");
  }

  @Test
  void translatesWhatButtonsAndListsSend() throws IOException {
    json(
        "intents/hi.json",
        """
      {'name': 'hi', 'responses': [{'messages': [{'lang': 'en',
        'buttons': [{'postback': 'go back'}, {'postback': 'https://example.org'}],
        'items': [{'optionInfo': {'key': 'one', 'synonyms': ['first']}}]}]}]}""");
    assertThat(compact(tree(port(folder), "intents/hi.json")))
        .contains(
            "{'postback':'GO BACK'},{'postback':'https://example.org'}",
            "{'key':'one','synonyms':['FIRST']}");
    assertThat(notices)
        .anyMatch(notice -> notice.contains("custom payload") && notice.endsWith("book"));
  }

  @Test
  void aZipStaysAZip() {
    Bot original = read(folder, ENGLISH);
    Path zip = folder.resolve("a.zip");
    original.write(zip);
    assertThat(read(zip, ENGLISH).utterances()).isEqualTo(original.utterances());
    assertThat(port(zip).files()).containsOnlyKeys("a.zip");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x.json", "intents/../../x", "/x", "..\\x", "C:x"})
  void refusesAnEntryThatEscapes(String name) throws IOException {
    Path zip = Files.write(folder.resolve("a.zip"), BotFiles.zip(Map.of(name, new byte[1])));
    assertThatThrownBy(() -> read(zip, ENGLISH)).hasMessageContaining("leads out of");
  }

  @Test
  void refusesAnEntryThatExpandsTooFar() throws IOException {
    byte[] bytes = BotFiles.zip(Map.of("a", new byte[1]));
    // The size in the directory's only record, before the name and the archive's end.
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(bytes.length - 22 - 47 + 24, 1 << 30);
    Path zip = Files.write(folder.resolve("a.zip"), bytes);
    assertThatThrownBy(() -> read(zip, ENGLISH)).hasMessageContaining("over 200 MB");
  }
}
