package org.sluport.discourse.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.TextLines;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;

/** The JSON of the CoNLL-2015 shared task: a relation a line, as gold or as system output. */
public final class Conll2015 {
  public static final String RELATIONS = "relations.json";
  public static final String PARSES = "parses.json";

  private static final List<String> PARTS =
      List.of("Connective", "Arg1", "Arg2", "Attribution", "Sup1", "Sup2");
  private static final int REQUIRED_PARTS = 3;

  private Conll2015() {}

  /** A line of system output. {@code RawText} is for people; scorers read {@code TokenList}. */
  public static String systemLine(Document document, Relation relation) {
    return line(document, relation, null).toString();
  }

  /** Fills {@code folder} with {@value #RELATIONS}, {@value #PARSES} and the raw texts. */
  public static void writeGold(List<Document> documents, Path folder) {
    ObjectNode parses = WholeFiles.JSON.createObjectNode();
    StringBuilder lines = new StringBuilder();
    int id = 0;
    try {
      Path raw = Files.createDirectories(folder.resolve("raw"));
      for (Document document : documents) {
        if (!document.id().matches("[^/\\\\:.\\x00][^/\\\\:\\x00]*")) {
          throw new InputException(
              "'" + document.id() + "' cannot be a file's name; rename the document");
        }
        parses.set(
            document.id(),
            ConllParses.write(document)
                .put("genre", document.genre())
                .put("coverage", document.coverage().name()));
        Files.writeString(raw.resolve(document.id()), document.text(), UTF_8);
        CodePoints offsets = new CodePoints(document.text());
        for (Relation relation : document.relations()) {
          if (relation.type() != RelationType.NO_REL) {
            lines.append(line(document, relation, offsets).put("ID", id++)).append('\n');
          }
        }
      }
      Files.writeString(folder.resolve(RELATIONS), lines, UTF_8);
      Files.writeString(folder.resolve(PARSES), parses + "\n", UTF_8);
    } catch (IOException e) {
      throw InputException.of(folder, e);
    }
  }

  /** Gold has offsets, and system output none. */
  private static ObjectNode line(
      Document document, Relation relation, @Nullable CodePoints offsets) {
    ObjectNode line =
        WholeFiles.JSON
            .createObjectNode()
            .put("DocID", document.id())
            .put("Type", relation.type().label());
    relation.senses().stream()
        .limit(offsets != null ? Long.MAX_VALUE : 1)
        .forEach(line.putArray("Sense")::add);
    List<WordSet> parts = relation.parts();
    for (int at = 0; at < parts.size(); at++) {
      WordSet words = parts.get(at);
      if (at >= REQUIRED_PARTS && words.isEmpty()) {
        continue;
      }
      ObjectNode part = line.putObject(PARTS.get(at)).put("RawText", document.textOf(words));
      ArrayNode tokens = part.putArray("TokenList");
      if (offsets != null) {
        ArrayNode spans = part.putArray("CharacterSpanList");
        document
            .spansOf(words)
            .forEach(
                span -> spans.addArray().add(offsets.of(span.start())).add(offsets.of(span.end())));
        words.stream().forEach(word -> addAddress(document, offsets, word, tokens.addArray()));
      } else {
        words.stream().forEach(tokens::add);
      }
    }
    return line;
  }

  private static void addAddress(
      Document document, CodePoints offsets, int word, ArrayNode address) {
    Span span = document.words().get(word).span();
    int sentence = document.sentenceOf(word);
    address
        .add(offsets.of(span.start()))
        .add(offsets.of(span.end()))
        .add(word)
        .add(sentence)
        .add(word - document.sentences().get(sentence).words().from());
  }

  /** A parser's relations for each of {@code documents}, in their order. */
  public static List<List<Relation>> readOutput(
      Path file, List<Document> documents, ReadOptions options) {
    Set<String> unknown = new LinkedHashSet<>();
    Map<String, Document> byId =
        documents.stream().collect(Collectors.toMap(Document::id, document -> document));
    Map<String, List<Relation>> found = new HashMap<>();
    read(
        file,
        documents,
        options.charset(),
        (line, id, relation, json) -> {
          if (relation == null) {
            unknown.add(id);
          } else if (!spellsItsWords(json, relation, Objects.requireNonNull(byId.get(id)))) {
            throw new InputException(
                file,
                line,
                "\"RawText\" is not what its \"TokenList\" marks in the gold, whose words are split in another way; parse the same files that are scored, with the same --language");
          } else {
            found.computeIfAbsent(id, unused -> new ArrayList<>()).add(relation);
          }
        },
        (line, fault) -> {
          throw new InputException(
              file,
              line,
              fault == Fault.UNKNOWN_TYPE
                  ? "\"Type\" is missing or unknown; write one such as Explicit or Implicit"
                  : "a \"TokenList\" is malformed or points outside its document; parse the same files that are scored");
        });
    if (found.isEmpty() && !unknown.isEmpty()) {
      throw new InputException(
          file,
          "has none of the gold documents, but others such as "
              + unknown.iterator().next()
              + "; parse the same files that are scored");
    }
    options
        .notices()
        .addCases(
            file + ": documents that are not in the gold were left out", List.copyOf(unknown));
    return documents.stream()
        .map(document -> found.getOrDefault(document.id(), List.of()))
        .toList();
  }

  /** Output may give a part's text, or its words' forms, or neither. Gold has offsets instead. */
  private static boolean spellsItsWords(JsonNode line, Relation relation, Document document) {
    for (int at = 0; at < PARTS.size(); at++) {
      JsonNode part = line.path(PARTS.get(at));
      WordSet words = relation.parts().get(at);
      String stated = Document.lettersOf(part.path("RawText").asText(""));
      if (!stated.isEmpty()
          && part.path("TokenList").path(0).isNumber()
          && !stated.equals(Document.lettersOf(document.textOf(words)))
          && !stated.equals(
              Document.lettersOf(
                  words.stream()
                      .mapToObj(word -> document.words().get(word).form())
                      .collect(Collectors.joining())))) {
        return false;
      }
    }
    return true;
  }

  static List<Document> annotate(
      List<Document> documents, Path file, Charset charset, Faults faults) {
    Map<String, List<Relation>> found = new HashMap<>();
    Set<String> partial =
        documents.stream()
            .filter(document -> document.coverage() == Coverage.CONNECTIVES)
            .map(Document::id)
            .collect(Collectors.toSet());
    read(
        file,
        documents,
        charset,
        (line, id, relation, json) -> {
          if (relation == null) {
            throw new InputException(
                file,
                line,
                "the document '" + id + "' has no parse; put its " + PARSES + " beside this file");
          }
          List<Relation> relations = found.computeIfAbsent(id, unused -> new ArrayList<>());
          if (partial.contains(id)) {
            relations.add(relation);
          } else {
            faults.admit(relation, Faults.at(file, line), relations);
          }
        },
        (line, fault) -> faults.add(fault, Faults.at(file, line)));
    return documents.stream()
        .map(document -> document.withRelations(found.getOrDefault(document.id(), List.of())))
        .toList();
  }

  private interface Receiver {
    /** The relation is null if its document is unknown. */
    void accept(long line, String id, @Nullable Relation relation, JsonNode json);
  }

  private static void read(
      Path file,
      List<Document> documents,
      Charset charset,
      Receiver receiver,
      BiConsumer<Long, Fault> faults) {
    Map<String, Integer> sizes = new HashMap<>();
    documents.forEach(document -> sizes.put(document.id(), document.words().size()));
    try (TextLines lines = TextLines.open(file, charset)) {
      for (String text = lines.next(); text != null; text = lines.next()) {
        if (text.isBlank()) {
          continue;
        }
        long number = lines.lineNumber();
        JsonNode line = WholeFiles.json(text, file, number);
        if (!line.hasNonNull("DocID")) {
          throw new InputException(
              file, number, "\"DocID\" is missing; write a CoNLL-2015 relation on each line");
        }
        String id = line.path("DocID").asText();
        Integer size = sizes.get(id);
        if (size == null) {
          receiver.accept(number, id, null, line);
          continue;
        }
        Optional<RelationType> type = RelationType.parse(line.path("Type").asText(""));
        List<WordSet> parts =
            PARTS.stream().flatMap(name -> words(line.path(name), size).stream()).toList();
        if (type.isEmpty() || parts.size() < PARTS.size()) {
          faults.accept(number, type.isEmpty() ? Fault.UNKNOWN_TYPE : Fault.BAD_OFFSETS);
          continue;
        }
        JsonNode sense = line.path("Sense");
        List<String> senses =
            SenseNames.of(
                type.get(),
                (sense.isArray() ? sense.valueStream() : Stream.of(sense))
                    .map(name -> name.asText("")));
        receiver.accept(
            number,
            id,
            new Relation(
                type.get(),
                senses,
                parts.get(0),
                parts.get(1),
                parts.get(2),
                parts.get(3),
                parts.get(4),
                parts.get(5)),
            line);
      }
    }
  }

  private static Optional<WordSet> words(JsonNode part, int size) {
    JsonNode tokens = part.path("TokenList");
    int[] words =
        tokens
            .valueStream()
            .mapToInt(token -> WholeFiles.index(token.isArray() ? token.path(2) : token))
            .toArray();
    return (tokens.isArray() || !part.hasNonNull("TokenList"))
            && Arrays.stream(words).allMatch(word -> word >= 0 && word < size)
        ? Optional.of(WordSet.of(words))
        : Optional.empty();
  }
}
