package org.sluport.crowd.task;

import java.util.List;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;

/** The judgments' tables. Callers hold the transaction. */
record Judgments(Database database) {
  String textOf(String item) {
    return database.texts("SELECT text FROM items WHERE id = ?", item).stream()
        .findFirst()
        .orElseThrow(
            () -> new InputException("the task has no utterance " + item + "; check its id"));
  }

  List<Judgment> of(String item, String text) {
    return database
        .texts("SELECT worker FROM judgments WHERE item = ? ORDER BY worker", item)
        .stream()
        .map(
            worker ->
                new Judgment(
                    worker,
                    database.concepts(
                        text,
                        "SELECT label, start_offset, end_offset FROM spans WHERE item = ? AND worker = ?",
                        item,
                        worker)))
        .toList();
  }

  void requireFirst(String item, String worker) {
    if (database.number(
            "SELECT count(*) FROM judgments WHERE item = ? AND worker = ?", item, worker)
        > 0) {
      throw new InputException(
          "worker "
              + worker
              + " has already judged utterance "
              + item
              + "; the first judgment stands");
    }
  }

  void insert(String item, String text, Judgment judgment) {
    requireFirst(item, judgment.worker());
    database.update("INSERT INTO judgments VALUES (?, ?)", item, judgment.worker());
    Item.requireFew(item, database.number("SELECT count(*) FROM judgments WHERE item = ?", item));
    database.update(
        "DELETE FROM assignments WHERE item = ? AND worker = ?", item, judgment.worker());
    for (Concept concept : judgment.concepts()) {
      if (database.number("SELECT count(*) FROM labels WHERE name = ?", concept.attribute()) == 0) {
        throw new InputException(
            "utterance "
                + item
                + " has the label '"
                + concept.attribute()
                + "', which the task lacks; choose one of its labels");
      }
      database.update(
          "INSERT INTO spans VALUES (?, ?, ?, ?, ?)",
          item,
          judgment.worker(),
          concept.attribute(),
          concept.span().codePointStart(text),
          concept.span().codePointEnd(text));
    }
  }
}
