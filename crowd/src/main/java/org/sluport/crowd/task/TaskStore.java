package org.sluport.crowd.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.crowd.Item;
import org.sluport.crowd.Judgment;

/** A task's file. Thread-safe, and several processes may have it open. */
public final class TaskStore implements AutoCloseable {
  private static final int VERSION = 1;

  /** "slup", which tells a task from any other SQLite file. */
  private static final int APPLICATION_ID = 0x736C7570;

  private static final byte[] MAGIC = "SQLite format 3\0".getBytes(UTF_8);

  /** How far the task has come; {@code byWorker} counts judgments. */
  public record Progress(
      int utterances, int complete, int judgmentsEach, Map<String, Integer> byWorker) {}

  private final Database database;
  private final Judgments judgments;

  private TaskStore(Database database) {
    this.database = database;
    judgments = new Judgments(database);
  }

  /** Whether this is an SQLite file. */
  public static boolean isStore(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
    } catch (IOException e) {
      throw InputException.of(file, e);
    }
  }

  public static TaskStore open(Path file) {
    if (!isStore(file)) {
      throw new InputException(
          file,
          (Files.exists(file) ? "is not an annotation task" : "no such task")
              + "; name one that 'annotate serve' made");
    }
    Database database = new Database(file);
    try {
      if (database.number("PRAGMA application_id") != APPLICATION_ID) {
        throw new InputException(file, "is another program's database; name an annotation task");
      }
      if (database.number("PRAGMA user_version") > VERSION) {
        throw new InputException(file, "is from a newer sluport; upgrade to open it");
      }
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
    return new TaskStore(database);
  }

  /** Makes {@code file}, which must not exist, whole or not at all. */
  public static TaskStore create(Path file, TaskPlan plan) {
    if (Files.exists(file)) {
      throw new InputException(file, "exists; name a new file");
    }
    AtomicFile.write(
        file,
        partial -> {
          try (Database database = new Database(partial);
              InputStream schema =
                  requireNonNull(TaskStore.class.getResourceAsStream("schema.sql"))) {
            String statements = new String(schema.readAllBytes(), UTF_8);
            database.inTransaction(() -> fill(database, statements, plan));
          }
        });
    return open(file);
  }

  private static int fill(Database database, String schema, TaskPlan plan) {
    Stream.of(schema.split(";", -1)).forEach(database::update);
    database.update("PRAGMA application_id = " + APPLICATION_ID);
    database.update("PRAGMA user_version = " + VERSION);
    plan.labels().forEach(label -> database.update("INSERT INTO labels VALUES (?)", label));
    for (Prompt prompt : plan.prompts()) {
      Utterance utterance = prompt.utterance();
      String text = utterance.text();
      database.update(
          "INSERT INTO items (id, text, intent) VALUES (?, ?, ?)",
          utterance.id(),
          text,
          utterance.intent());
      prompt
          .primes()
          .forEach(
              label -> database.update("INSERT INTO primes VALUES (?, ?)", utterance.id(), label));
      for (Concept concept : utterance.concepts()) {
        database.update(
            "INSERT INTO suggestions VALUES (?, ?, ?, ?)",
            utterance.id(),
            concept.attribute(),
            concept.span().codePointStart(text),
            concept.span().codePointEnd(text));
      }
    }
    return database.update(
        "INSERT INTO task VALUES (?, ?)", plan.language().tag(), plan.judgments());
  }

  public Language language() {
    return new Language(database.texts("SELECT language FROM task").get(0));
  }

  public List<String> labels() {
    return database.texts("SELECT name FROM labels ORDER BY name");
  }

  public void setJudgmentsEach(int count) {
    database.update("UPDATE task SET judgments = ?", count);
  }

  public Workers workers() {
    return new Workers(database);
  }

  public Pages pages() {
    return new Pages(database, judgments);
  }

  /** Every utterance with its judgments, in the order in which they are handed out. */
  public List<Item> items() {
    return database.query(
        "SELECT id, text, intent FROM items ORDER BY position",
        row ->
            new Item(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                judgments.of(row.getString(1), row.getString(2))));
  }

  /** Adds judgments from elsewhere, all or none. Returns how many were not there already. */
  public int add(List<Item> items) {
    return database.inTransaction(
        () -> {
          int added = 0;
          for (Item item : items) {
            if (!judgments.textOf(item.id()).equals(item.text())) {
              throw new InputException(
                  "utterance "
                      + item.id()
                      + " has another text in the task; import judgments of its own utterances");
            }
            List<Judgment> known = judgments.of(item.id(), item.text());
            for (Judgment judgment : item.judgments()) {
              if (!known.contains(judgment)) {
                database.update(
                    "INSERT OR IGNORE INTO workers (name) VALUES (?)", judgment.worker());
                judgments.insert(item.id(), item.text(), judgment);
                added++;
              }
            }
          }
          return added;
        });
  }

  public Progress progress() {
    Map<String, Integer> byWorker = new LinkedHashMap<>();
    database
        .query(
            "SELECT name, (SELECT count(*) FROM judgments WHERE worker = name) FROM workers ORDER BY name",
            row -> Map.entry(row.getString(1), row.getInt(2)))
        .forEach(entry -> byWorker.put(entry.getKey(), entry.getValue()));
    int each = database.number("SELECT judgments FROM task");
    return new Progress(
        database.number("SELECT count(*) FROM items"),
        database.number(
            "SELECT count(*) FROM (SELECT 1 FROM judgments GROUP BY item HAVING count(*) >= ?)",
            each),
        each,
        byWorker);
  }

  @Override
  public void close() {
    database.close();
  }
}
