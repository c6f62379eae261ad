package org.sluport.corpora.bot;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;

/** The files of a bot, in memory, by names with forward slashes. */
final class BotFiles {
  private static final int MOST_MEGABYTES = 200;
  private static final int MOST_FILES = 100_000;

  /** What tools leave in a project, none of which belongs in a ported one. */
  private static final Pattern BY_PRODUCT =
      Pattern.compile("\\..*|__MACOSX|__pycache__|node_modules|venv|.*\\.tar\\.gz");

  private final Path root;
  private final Charset charset;
  private final SortedMap<String, byte[]> contents = new TreeMap<>();
  private int room = MOST_MEGABYTES << 20;

  private BotFiles(Path root, Charset charset) {
    this.root = root;
    this.charset = charset;
  }

  static BotFiles read(Path root, ReadOptions options) {
    BotFiles files = new BotFiles(root, options.charset());
    try {
      if (Files.isDirectory(root)) {
        for (Path file : list(root, Integer.MAX_VALUE, options.notices())) {
          try (InputStream in = Files.newInputStream(file)) {
            files.add(root.relativize(file).toString(), Files.size(file), in);
          }
        }
      } else if (isZip(root)) {
        files.unzip();
      } else {
        try (InputStream in = TextLines.bytesOf(root)) {
          files.add(FileNames.plainName(root), Files.size(root), in);
        }
      }
    } catch (ZipException e) {
      throw new InputException(root, "is cut short, damaged or not an archive; export it again");
    } catch (IOException e) {
      throw InputException.of(root, e);
    }
    return files;
  }

  static boolean isZip(Path path) {
    return FileNames.extension(path).equals("zip") && !Files.isDirectory(path);
  }

  /** The files below a folder, without by-products and sluport's own results. */
  static List<Path> list(Path root, int depth, Notices notices) {
    List<Path> files = new ArrayList<>();
    List<String> links = new ArrayList<>();
    try {
      Path real = root.toRealPath();
      Files.walkFileTree(
          real,
          Set.of(),
          depth,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              boolean foreign =
                  isByProduct(folder)
                      || Files.exists(folder.resolve(".sluport-output"))
                      || Files.exists(folder.resolve("pyvenv.cfg"));
              return foreign && !folder.equals(real)
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (attributes.isSymbolicLink()) {
                links.add(real.relativize(file).toString());
              } else if (attributes.isRegularFile() && !isByProduct(file)) {
                files.add(root.resolve(real.relativize(file)));
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw InputException.of(root, e);
    }
    notices.addCases(root + ": links, which are not followed", links);
    return files;
  }

  static byte[] zip(Map<String, byte[]> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        // One bot gives the same bytes at any time.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  Path root() {
    return root;
  }

  boolean isSingle() {
    return !Files.isDirectory(root) && !isZip(root);
  }

  SortedMap<String, byte[]> contents() {
    return Collections.unmodifiableSortedMap(contents);
  }

  /** The names of the files that are recognised as a platform's. */
  List<String> namesOf(BotFormat format) {
    return contents.entrySet().stream()
        .filter(file -> isSingle() || BotFormat.isData(file.getKey()))
        .filter(file -> BotFormat.of(file.getKey(), file.getValue()).equals(Optional.of(format)))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Where a file is, for messages. */
  Path path(String name) {
    return isSingle() ? root : root.resolve(name);
  }

  /** Without a byte-order mark, and with line feeds. */
  String text(String name) {
    byte[] bytes = requireNonNull(contents.get(name));
    try {
      String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.indexOf('\0') < 0) {
        return TextLines.withoutMark(text).replace("\r\n", "\n").replace('\r', '\n');
      }
    } catch (CharacterCodingException e) {
      throw undecodable(name, bytes);
    }
    throw undecodable(name, bytes);
  }

  /** Reading by lines finds the one at fault. */
  private InputException undecodable(String name, byte[] bytes) {
    try (TextLines lines = TextLines.of(new ByteArrayInputStream(bytes), path(name), charset)) {
      String line;
      do {
        line = lines.next();
      } while (line != null);
      return new InputException(path(name), "is not text; name its encoding with --encoding");
    } catch (InputException e) {
      return e;
    }
  }

  private static boolean isByProduct(Path path) {
    return BY_PRODUCT.matcher(String.valueOf(path.getFileName())).matches();
  }

  private void unzip() throws IOException {
    try (ZipFile zip = new ZipFile(root.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().replace('\\', '/');
        if (FileNames.escapesFolder(name)) {
          throw new InputException(
              root,
              "the entry '"
                  + name.replaceAll("\\p{Cntrl}", "?")
                  + "' leads out of the archive's folder; export the bot again");
        }
        if (!name.endsWith("/")
            && Stream.of(name.split("/", -1))
                .noneMatch(part -> !part.equals(".") && BY_PRODUCT.matcher(part).matches())) {
          try (InputStream in = zip.getInputStream(entry)) {
            add(name, entry.getSize(), in);
          }
        }
      }
    }
  }

  /** An archive may lie about a size, so the bytes are counted too. */
  private void add(String name, long statedSize, InputStream in) throws IOException {
    byte[] bytes = statedSize > room ? null : in.readNBytes(room + 1);
    if (bytes == null || bytes.length > room || contents.size() == MOST_FILES) {
      throw new InputException(
          root,
          "holds over "
              + MOST_MEGABYTES
              + " MB or "
              + MOST_FILES
              + " files; give only the bot's own files");
    }
    room -= bytes.length;
    contents.put(name.replace('\\', '/'), bytes);
  }
}
