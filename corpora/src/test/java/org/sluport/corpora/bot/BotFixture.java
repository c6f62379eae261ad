package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Place;
import org.sluport.corpora.format.ReadOptions;

/** Writes bots, and ports them with a translator that writes in capitals. */
abstract class BotFixture {
  static final Language ENGLISH = new Language("en");
  static final Language SPANISH = new Language("es");

  @TempDir Path folder;
  final List<String> notices = new ArrayList<>();
  ResponseSheet reviewed = ResponseSheet.EMPTY;

  Path file(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.writeString(file, text);
  }

  /** Single quotes stand for double ones. */
  Path json(String name, String text) throws IOException {
    return file(name, text.replace('\'', '"'));
  }

  Bot read(Path path, Language language) {
    return Bot.read(path, new ReadOptions(UTF_8, language, notices::add));
  }

  PortedBot port(Bot bot, UnaryOperator<String> machine) {
    List<Utterance> ported =
        bot.utterances().stream()
            .map(
                each ->
                    new Utterance(each.id(), shout(each.text()), each.intent(), each.concepts()))
            .toList();
    Map<String, String> phrases = new HashMap<>();
    for (Phrase phrase : bot.phrases(SPANISH)) {
      StringBuilder text = new StringBuilder(shout(phrase.text()));
      phrase
          .placeholders()
          .forEach(span -> text.replace(span.start(), span.end(), span.in(phrase.text())));
      phrases.put(phrase.text(), machine.apply(text.toString()));
    }
    return bot.port(SPANISH, ported, each -> false, phrases, reviewed, notices::add);
  }

  /** Ports with nothing but what people have labelled. */
  PortedBot portWith(Bot bot, Utterance... labels) {
    return bot.port(SPANISH, List.of(labels), each -> true, Map.of(), reviewed, notices::add);
  }

  static Utterance label(String id, String intent, String example) {
    Marked marked = RasaMarkup.parse(example, new Place(Path.of(""), 1));
    return new Utterance(id, marked.text(), intent, marked.concepts());
  }

  PortedBot port(Path path) {
    return port(read(path, ENGLISH), UnaryOperator.identity());
  }

  static String text(PortedBot bot, String name) {
    return new String(requireNonNull(bot.files().get(name), name), UTF_8);
  }

  static JsonNode tree(PortedBot bot, String name) throws IOException {
    return JsonTrees.JSON.readTree(text(bot, name));
  }

  static String compact(JsonNode node) {
    return node.toString().replace('"', '\'');
  }

  static List<String> marked(List<Utterance> utterances) {
    return utterances.stream()
        .map(each -> each.intent() + ": " + RasaMarkup.write(each).orElseThrow())
        .toList();
  }

  private static String shout(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
