package org.sluport.cli.fetch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.AtomicFile;

/** Files that take their places together, once all are whole. Closing drops those that have not. */
final class Staging implements AutoCloseable {
  static final long ALL_LINES = Long.MAX_VALUE;

  private final Map<Path, Path> partials = new LinkedHashMap<>();

  /** Copies up to {@code mostLines} lines, and returns how many there were. */
  long add(Path destination, InputStream in, long mostLines) throws IOException {
    if (Files.isDirectory(destination)) {
      throw new InputException(destination, "is a folder; move it or choose another --out");
    }
    Path partial =
        destination.resolveSibling("." + destination.getFileName() + AtomicFile.PARTIAL_SUFFIX);
    if (partials.putIfAbsent(destination, partial) != null) {
      throw new IOException("it holds " + destination.getFileName() + " twice");
    }
    long lines = 0;
    boolean inLine = false;
    try (OutputStream out = create(partial)) {
      byte[] buffer = new byte[1 << 16];
      while (lines < mostLines) {
        int count = in.read(buffer);
        if (count < 0) {
          break;
        }
        int end = 0;
        while (end < count && lines < mostLines) {
          inLine = buffer[end++] != '\n';
          lines += inLine ? 0 : 1;
        }
        write(out, buffer, end, destination);
      }
    }
    return lines + (inLine ? 1 : 0);
  }

  boolean has(Path destination) {
    return partials.containsKey(destination);
  }

  /** Returns the files. */
  List<Path> publish() {
    partials.forEach(
        (destination, partial) -> {
          try {
            Files.move(partial, destination, StandardCopyOption.ATOMIC_MOVE);
          } catch (IOException e) {
            throw InputException.of(destination, e);
          }
        });
    return partials.keySet().stream().sorted().toList();
  }

  @Override
  public void close() throws IOException {
    for (Path partial : partials.values()) {
      if (Files.exists(partial)) {
        Files.delete(partial);
      }
    }
  }

  /** A fault in writing is not an IOException, so that nobody blames the archive for it. */
  private static OutputStream create(Path file) {
    try {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      return Files.newOutputStream(file);
    } catch (IOException e) {
      throw InputException.of(file, e);
    }
  }

  private static void write(OutputStream out, byte[] bytes, int count, Path destination) {
    try {
      out.write(bytes, 0, count);
    } catch (IOException e) {
      throw InputException.of(destination, e);
    }
  }
}
