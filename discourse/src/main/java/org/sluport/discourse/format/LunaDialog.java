package org.sluport.discourse.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;

/** Reads a dialog of LUNA Discourse. Its blocks are the sentences, and its groups the turns. */
final class LunaDialog {
  private static final List<String> PARTS = List.of("conn", "arg1", "arg2", "sup1", "sup2");

  private LunaDialog() {}

  static Document read(String id, Path file, JsonNode dialog, Faults faults) {
    List<Draft.Item> items = new ArrayList<>();
    for (JsonNode token : dialog.path("tokens")) {
      if (!WholeFiles.isWord(token)) {
        throw new InputException(
            file,
            "token "
                + items.size()
                + " is empty or not valid Unicode; give each token as a string");
      }
      items.add(Draft.Item.tagged(token.asText(), null));
    }
    int size = items.size();
    BitSet turnStarts = starts(dialog.path("groups"), size, file);
    BitSet starts = starts(dialog.path("blocks"), size, file);
    starts.or(turnStarts);
    starts.set(size);
    List<Draft> drafts = new ArrayList<>();
    int turn = Sentence.NO_TURN;
    for (int from = 0; from < size; from = starts.nextSetBit(from + 1)) {
      turn += turnStarts.get(from) ? 1 : 0;
      drafts.add(new Draft(items.subList(from, starts.nextSetBit(from + 1)), 0, turn, null, id));
    }
    List<Relation> relations = new ArrayList<>();
    int number = 0;
    for (JsonNode relation : dialog.path("relations")) {
      number++;
      String where = file.getFileName() + " relation " + number;
      Optional<RelationType> type = RelationType.parse(relation.path("label").asText(""));
      List<WordSet> parts =
          PARTS.stream().flatMap(name -> words(relation.path(name), size).stream()).toList();
      if (type.isEmpty() || parts.size() < PARTS.size()) {
        faults.add(type.isEmpty() ? Fault.UNKNOWN_TYPE : Fault.BAD_OFFSETS, where);
      } else {
        List<String> senses =
            SenseNames.of(type.get(), Stream.of(relation.path("sense").asText("")));
        faults.admit(
            new Relation(
                type.get(),
                senses,
                parts.get(0),
                parts.get(1),
                parts.get(2),
                WordSet.EMPTY,
                parts.get(3),
                parts.get(4)),
            where,
            relations);
      }
    }
    return Layout.ofDrafts(id, drafts)
        .withRelations(
            dialog.path("relations").isArray() ? Coverage.RELATIONS : Coverage.NONE, relations);
  }

  private static BitSet starts(JsonNode ranges, int size, Path file) {
    BitSet starts = new BitSet();
    for (JsonNode range : ranges) {
      if (!isRange(range, size)) {
        throw new InputException(
            file,
            "the block or group " + range + " is not a range of its " + size + " tokens; mend it");
      }
      starts.set(range.path(0).asInt());
    }
    return starts;
  }

  private static boolean isRange(JsonNode range, int size) {
    int from = WholeFiles.index(range.path(0));
    int to = WholeFiles.index(range.path(1));
    return 0 <= from && from <= to && to <= size;
  }

  private static Optional<WordSet> words(JsonNode ranges, int size) {
    WordSet words = WordSet.EMPTY;
    for (JsonNode range : ranges) {
      if (!isRange(range, size)) {
        return Optional.empty();
      }
      words = words.union(WordSet.range(range.path(0).asInt(), range.path(1).asInt()));
    }
    return Optional.of(words);
  }
}
