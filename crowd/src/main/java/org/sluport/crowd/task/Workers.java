package org.sluport.crowd.task;

import java.util.Optional;
import java.util.regex.Pattern;
import org.sluport.corpora.InputException;

/** Who may work on a task. */
public final class Workers {
  private static final Pattern NAME = Pattern.compile("[^\\p{Cntrl}\\s][^\\p{Cntrl}]{0,79}");

  private final Database database;

  Workers(Database database) {
    this.database = database;
  }

  public boolean isInvited(String name) {
    return database.number("SELECT count(key_hash) FROM workers WHERE name = ?", name) > 0;
  }

  /** Returns the worker's new key, which takes the place of any earlier one. */
  public String invite(String name) {
    requireName(name);
    String key = Keys.fresh();
    database.update(
        "INSERT INTO workers VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET key_hash = ?2",
        name,
        Keys.hash(key));
    return key;
  }

  public Optional<String> withKey(String key) {
    return database.texts("SELECT name FROM workers WHERE key_hash = ?", Keys.hash(key)).stream()
        .findFirst();
  }

  public static void requireName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new InputException(
          "'" + name + "' cannot name a worker; use up to 80 characters, and no blank first");
    }
  }
}
