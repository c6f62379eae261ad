package org.sluport.crowd.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One connection, used by one thread at a time, whose faults name the file. */
final class Database implements AutoCloseable {
  private static final int PATIENCE_MILLISECONDS = 20_000;

  /** Reads the current row. */
  @FunctionalInterface
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Path file;
  private final Connection connection;

  /** The file must exist, and may be empty. */
  Database(Path file) {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // With a write-ahead log, a copy of the one file could lack acknowledged judgments.
    config.setJournalMode(SQLiteConfig.JournalMode.DELETE);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(PATIENCE_MILLISECONDS);
    try {
      connection = config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  /** Does all of {@code work} or none of it, with no other writer in between. */
  synchronized <T> T inTransaction(Supplier<T> work) {
    update("BEGIN IMMEDIATE");
    try {
      T result = work.get();
      update("COMMIT");
      return result;
    } catch (RuntimeException e) {
      try {
        update("ROLLBACK");
      } catch (UncheckedIOException rolledBackAlready) {
        e.addSuppressed(rolledBackAlready);
      }
      throw e;
    }
  }

  /** Returns how many rows changed. */
  synchronized int update(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, values);
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  synchronized <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, values);
      List<T> results = new ArrayList<>();
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          results.add(reader.read(rows));
        }
      }
      return results;
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  List<String> texts(String sql, Object... values) {
    return query(sql, row -> row.getString(1), values);
  }

  int number(String sql, Object... values) {
    return query(sql, row -> row.getInt(1), values).get(0);
  }

  /** From a query for the label, start and end, which count code points of {@code text}. */
  List<Concept> concepts(String text, String sql, Object... values) {
    return query(
        sql,
        row -> new Concept(row.getString(1), Span.ofCodePoints(text, row.getInt(2), row.getInt(3))),
        values);
  }

  private static void bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    for (int index = 0; index < values.length; index++) {
      statement.setObject(index + 1, values[index]);
    }
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  private UncheckedIOException fault(SQLException cause) {
    return new UncheckedIOException(new IOException(file + ": " + cause.getMessage(), cause));
  }
}
