package org.sluport.discourse.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.Document;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;

/** Reads and writes the {@code parses.json} of CoNLL-2015. */
final class ConllParses {
  private static final Pattern NUMBERED = Pattern.compile("-(\\d{1,6})$");
  private static final int LAST_OFFSET = 20_000_000;
  private static final int MOST_RESPELT = 3;

  private ConllParses() {}

  /** A document; without {@code raw}, its text is its words at their offsets. */
  static Document read(String id, JsonNode parse, @Nullable String raw, Path file, Faults faults) {
    Layout layout = new Layout();
    List<Trees.Tree> trees = new ArrayList<>();
    boolean fits = raw != null && holdsWords(raw, parse);
    if (raw != null && !fits) {
      faults.add(Fault.OTHER_RAW, id);
    }
    String text = raw != null && fits ? raw : rebuild(parse);
    CodePoints offsets = new CodePoints(text);
    int paragraph = 0;
    int previousStart = 0;
    for (JsonNode sentence : parse.path("sentences")) {
      List<Span> spans = new ArrayList<>();
      for (JsonNode word : sentence.path("words")) {
        int start = startOf(word);
        int end = endOf(word);
        if (start < previousStart
            || end <= start
            || end > offsets.count()
            || !WholeFiles.isWord(word.path(0))) {
          throw new InputException(
              file,
              "the word "
                  + word.path(0)
                  + " of "
                  + id
                  + " is empty or not valid Unicode, or has offsets that are missing or out of order; mend it");
        }
        previousStart = start;
        spans.add(offsets.span(start, end));
      }
      paragraph = sentence.path("paragraph").asInt(paragraph);
      layout.add(
          new Draft(
              items(sentence),
              paragraph,
              sentence.path("turn").asInt(Sentence.NO_TURN),
              sentence.path("speaker").textValue(),
              id),
          spans,
          paragraph);
      trees.addAll(Trees.read(file, List.of(sentence.path("parsetree").asText(""))));
    }
    return Trees.attach(layout.document(id, text), trees, faults);
  }

  private static int startOf(JsonNode word) {
    return WholeFiles.index(word.path(1).path("CharacterOffsetBegin"));
  }

  private static int endOf(JsonNode word) {
    return WholeFiles.index(word.path(1).path("CharacterOffsetEnd"));
  }

  /** Whether the words are at their offsets. Parsers respell some, but seldom several in a row. */
  private static boolean holdsWords(String raw, JsonNode parse) {
    CodePoints offsets = new CodePoints(raw);
    int misses = 0;
    for (JsonNode sentence : parse.path("sentences")) {
      for (JsonNode word : sentence.path("words")) {
        int start = startOf(word);
        int end = endOf(word);
        if (start < 0 || end < start || end > offsets.count()) {
          return false;
        }
        String written = offsets.span(start, end).in(raw);
        String form = word.path(0).asText("");
        if (form.equals(written)) {
          misses = 0;
        } else if (form.length() == written.length()
            && form.codePoints().anyMatch(Character::isLetter)
            && ++misses > MOST_RESPELT) {
          return false;
        }
      }
    }
    return true;
  }

  private static String rebuild(JsonNode parse) {
    StringBuilder text = new StringBuilder();
    int length = 0;
    for (JsonNode sentence : parse.path("sentences")) {
      for (JsonNode word : sentence.path("words")) {
        int start = startOf(word);
        int end = Math.min(endOf(word), LAST_OFFSET);
        if (length <= start && start < end) {
          text.append(" ".repeat(start - length));
          (word.path(0).asText("") + " ".repeat(end - start))
              .codePoints()
              .limit(end - start)
              .forEach(text::appendCodePoint);
          length = end;
        }
      }
    }
    return text.toString();
  }

  private static List<Draft.Item> items(JsonNode sentence) {
    int size = sentence.path("words").size();
    int[] heads = new int[size + 1];
    Map<Integer, String> labels = new HashMap<>();
    for (JsonNode link : sentence.path("dependencies")) {
      int head = numberOf(link.path(1));
      int dependent = numberOf(link.path(2));
      // Collapsed dependencies are a graph; a tree is kept of them.
      if (head >= 0
          && head <= size
          && dependent > 0
          && dependent <= size
          && !labels.containsKey(dependent)
          && !descends(head, dependent, heads)) {
        heads[dependent] = head;
        labels.put(dependent, link.path(0).asText(""));
      }
    }
    List<Draft.Item> items = new ArrayList<>();
    for (JsonNode word : sentence.path("words")) {
      int number = items.size() + 1;
      items.add(
          new Draft.Item(
              word.path(0).asText(),
              word.path(1).path("PartOfSpeech").textValue(),
              word.path(1).path("Lemma").textValue(),
              heads[number],
              labels.get(number),
              null));
    }
    return items;
  }

  private static boolean descends(int word, int ancestor, int[] heads) {
    int at = word;
    while (at != 0 && at != ancestor) {
      at = heads[at];
    }
    return at == ancestor;
  }

  private static int numberOf(JsonNode word) {
    Matcher number = NUMBERED.matcher(word.asText(""));
    return number.find() ? Integer.parseInt(number.group(1)) : -1;
  }

  /** Lemmas, paragraphs, turns and speakers go into fields that other readers pass over. */
  static ObjectNode write(Document document) {
    ObjectNode parse = WholeFiles.JSON.createObjectNode();
    ArrayNode sentences = parse.putArray("sentences");
    List<Word> all = document.words();
    CodePoints offsets = new CodePoints(document.text());
    for (Sentence sentence : document.sentences()) {
      ObjectNode node = sentences.addObject();
      ArrayNode links = node.putArray("dependencies");
      Constituent tree = sentence.tree();
      node.put("parsetree", tree == null ? "(())" : Trees.write(tree, all));
      node.put("paragraph", sentence.paragraph())
          .put("turn", sentence.turn())
          .put("speaker", sentence.speaker());
      ArrayNode words = node.putArray("words");
      int before = sentence.words().from() - 1;
      for (int at = before + 1; at < sentence.words().to(); at++) {
        Word word = all.get(at);
        words
            .addArray()
            .add(word.form())
            .addObject()
            .put("CharacterOffsetBegin", offsets.of(word.span().start()))
            .put("CharacterOffsetEnd", offsets.of(word.span().end()))
            .put("PartOfSpeech", word.pos())
            .put("Lemma", word.lemma())
            .putArray("Linkers");
        if (word.dependency() != null) {
          String head =
              word.head() == Word.NO_HEAD
                  ? "ROOT-0"
                  : all.get(word.head()).form() + "-" + (word.head() - before);
          links.addArray().add(word.dependency()).add(head).add(word.form() + "-" + (at - before));
        }
      }
    }
    return parse;
  }
}
