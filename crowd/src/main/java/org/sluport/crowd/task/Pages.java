package org.sluport.crowd.task;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Utterance;
import org.sluport.crowd.Judgment;

/** Hands utterances out, and takes their judgments in. */
public final class Pages {
  private static final int SIZE = 10;

  /** After this long, a page that has not come back is offered to others too. */
  private static final Duration LEASE = Duration.ofHours(1);

  private static final String OPEN_ITEMS =
      """
      SELECT id FROM items
      WHERE NOT EXISTS (SELECT 1 FROM judgments WHERE item = id AND worker = ?1)
        AND (SELECT count(*) FROM judgments WHERE item = id)
          + (SELECT count(*) FROM assignments WHERE item = id AND seen_at > ?2)
          < (SELECT judgments FROM task)
      ORDER BY position LIMIT ?3""";

  /** A labelled span as a worker sends it, in code points. */
  public record Mark(String label, int start, int end) {}

  /** A worker's marks on the utterance with that id. */
  public record Answer(String id, List<Mark> marks) {}

  private final Database database;
  private final Judgments judgments;

  Pages(Database database, Judgments judgments) {
    this.database = database;
    this.judgments = judgments;
  }

  /** The worker's unfinished page, or else a new one. It is empty when nothing is left for them. */
  public List<Prompt> next(String worker, Instant now) {
    return database.inTransaction(
        () -> {
          if (database.update(
                  "UPDATE assignments SET seen_at = ? WHERE worker = ?",
                  now.getEpochSecond(),
                  worker)
              == 0) {
            for (String item :
                database.texts(OPEN_ITEMS, worker, now.minus(LEASE).getEpochSecond(), SIZE)) {
              database.update(
                  "INSERT INTO assignments VALUES (?, ?, ?)", worker, item, now.getEpochSecond());
            }
          }
          return database.query(
              "SELECT id, text, intent FROM items JOIN assignments ON item = id WHERE worker = ? ORDER BY position",
              row -> prompt(row.getString(1), row.getString(2), row.getString(3)),
              worker);
        });
  }

  /**
   * Stores all the answers, or refuses them all with an {@link InputException}. Returns their
   * count.
   */
  public int submit(String worker, List<Answer> answers) {
    return database.inTransaction(
        () -> {
          for (Answer answer : answers) {
            judgments.requireFirst(answer.id(), worker);
            if (database.number(
                    "SELECT count(*) FROM assignments WHERE worker = ? AND item = ?",
                    worker,
                    answer.id())
                == 0) {
              throw new InputException(
                  "utterance " + answer.id() + " is not on your page; reload it");
            }
            String text = judgments.textOf(answer.id());
            List<Concept> concepts =
                answer.marks().stream()
                    .map(mark -> Judgment.concept(text, mark.label(), mark.start(), mark.end()))
                    .toList();
            judgments.insert(answer.id(), text, new Judgment(worker, concepts));
          }
          return answers.size();
        });
  }

  public int judgedBy(String worker) {
    return database.number("SELECT count(*) FROM judgments WHERE worker = ?", worker);
  }

  private Prompt prompt(String id, String text, @Nullable String intent) {
    return new Prompt(
        new Utterance(
            id,
            text,
            intent,
            database.concepts(
                text,
                "SELECT label, start_offset, end_offset FROM suggestions WHERE item = ?",
                id)),
        database.texts("SELECT label FROM primes WHERE item = ? ORDER BY label", id));
  }
}
