package org.sluport.cli.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.sluport.corpora.io.FileNames;

/**
 * Reads a downloaded archive. An entry's name never becomes a path. Even so, an archive with a link
 * or a name that leaves its folder is not the publisher's, and is refused.
 */
final class Archive {
  /** Text shrinks to about a third, and repetitive JSON to a twentieth. */
  private static final int MOST_EXPANSION = 100;

  private static final long FREE_ALLOWANCE = 1 << 20;

  /** Reads as much of an entry as it needs. */
  @FunctionalInterface
  interface Visitor {
    void visit(String name, InputStream content) throws IOException;
  }

  private final Path file;
  private long allowance;

  private Archive(Path file) throws IOException {
    this.file = file;
    allowance = FREE_ALLOWANCE + MOST_EXPANSION * Files.size(file);
  }

  /** Visits the files of a {@code .zip} or {@code .tar.gz}, or the content of any other gzip. */
  static void read(Path file, Visitor visitor) {
    try {
      Archive archive = new Archive(file);
      if (file.toString().endsWith(".zip")) {
        archive.readZip(visitor);
      } else {
        archive.readGzip(visitor);
      }
    } catch (IOException e) {
      throw Downloader.reject(
          file,
          "is not a sound archive ("
              + Objects.requireNonNullElse(e.getMessage(), "it ends early")
              + ")");
    }
  }

  private void readZip(Visitor visitor) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        check(entry.getName(), entry.isUnixSymlink());
        try (CheckedInputStream in =
            new CheckedInputStream(bounded(zip.getInputStream(entry)), new CRC32())) {
          visitor.visit(entry.getName(), in);
          if (in.read() < 0 && in.getChecksum().getValue() != entry.getCrc()) {
            throw new IOException(entry.getName() + " fails its checksum");
          }
        }
      }
    }
  }

  private void readGzip(Visitor visitor) throws IOException {
    try (InputStream bytes = Files.newInputStream(file);
        InputStream in = bounded(new GZIPInputStream(bytes, 1 << 16))) {
      if (!file.toString().endsWith(".tar.gz")) {
        visitor.visit("", in);
        return;
      }
      TarArchiveInputStream tar = new TarArchiveInputStream(in, UTF_8.name());
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        check(entry.getName(), entry.isSymbolicLink() || entry.isLink() || entry.isSparse());
        visitor.visit(entry.getName(), tar);
        // Skipping would pass by the bound.
        tar.transferTo(OutputStream.nullOutputStream());
      }
    }
  }

  private static void check(String name, boolean isSpecial) throws IOException {
    if (FileNames.escapesFolder(name)) {
      throw new IOException(name + " leaves its folder");
    }
    if (isSpecial) {
      throw new IOException(name + " is a link or a sparse file");
    }
  }

  /** Counts the bytes that really come, whatever the headers claim. */
  private InputStream bounded(InputStream expanded) {
    return new ProxyInputStream(expanded) {
      @Override
      protected void afterRead(int count) throws IOException {
        allowance -= Math.max(0, count);
        if (allowance < 0) {
          throw new IOException("it expands to over " + MOST_EXPANSION + " times its size");
        }
      }
    };
  }
}
