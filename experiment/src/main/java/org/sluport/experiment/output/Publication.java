package org.sluport.experiment.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/**
 * Moves staged files into place, in a way that can be resumed after any rename. A manifest has a
 * line for each result, with its checksum and name. Writing the pending manifest is the commitment.
 */
final class Publication {
  private static final Pattern NAME_PART = Pattern.compile("[^.\\\\\\p{Cntrl}][^\\\\\\p{Cntrl}]*");

  private final Path folder;
  private final Path staging;
  private final Path pending;
  private final Path published;

  Publication(Path folder, Path ownFolder) {
    this.folder = folder;
    staging = ownFolder.resolve("staging");
    pending = ownFolder.resolve("pending");
    published = ownFolder.resolve("published");
  }

  /** Whether {@code name} stays inside the folder and clear of hidden files. */
  static boolean isResultName(String name) {
    return Arrays.stream(name.split("/", -1)).allMatch(part -> NAME_PART.matcher(part).matches());
  }

  Path stagingFolder() {
    return staging;
  }

  void commit() throws IOException {
    Map<String, String> earlier = read(published);
    List<String> lines = new ArrayList<>();
    earlier.forEach(
        (name, checksum) -> {
          if (isInUntouchedFolder(name)) {
            lines.add(checksum + " " + name);
          }
        });
    for (Path file : Folders.tree(staging)) {
      String name =
          staging.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
      if (Files.isRegularFile(file)) {
        Path target = folder.resolve(name);
        boolean free =
            !Files.exists(target, NOFOLLOW_LINKS)
                || (earlier.containsKey(name) && Files.isRegularFile(target, NOFOLLOW_LINKS));
        if (!free || !hasPlainFolders(name)) {
          throw new InputException(
              target,
              "something that sluport did not write is in the way of this result; move it and run again");
        }
        lines.add(checksum(file) + " " + name);
      }
    }
    Path draft = Files.createDirectories(staging).resolve(".manifest");
    Files.move(Files.write(draft, lines), pending, ATOMIC_MOVE);
  }

  /** Carries out a commitment, if there is one, and drops whatever else is staged. */
  void settle() throws IOException {
    if (Files.exists(pending)) {
      Map<String, String> results = read(pending);
      Map<String, String> before = read(published);
      for (String name : results.keySet()) {
        if (Files.exists(staging.resolve(name))) {
          Path target = folder.resolve(name);
          Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
          setAsideIfEdited(name, Arrays.asList(before.get(name), results.get(name)));
          Files.move(staging.resolve(name), target, ATOMIC_MOVE);
        }
      }
      for (Map.Entry<String, String> earlier : before.entrySet()) {
        if (!results.containsKey(earlier.getKey())) {
          removeUnlessEdited(earlier.getKey(), earlier.getValue());
        }
      }
      Files.move(pending, published, ATOMIC_MOVE);
    }
    for (Path leftover : Folders.tree(staging)) {
      Files.delete(leftover);
    }
  }

  /** A run that adds one language must not cost the folder another. */
  private boolean isInUntouchedFolder(String name) {
    int slash = name.indexOf('/');
    return slash > 0 && Files.notExists(staging.resolve(name.substring(0, slash)));
  }

  /**
   * It goes no deeper than a language's folder: inside a bot, its platform would read both files.
   */
  private void setAsideIfEdited(String name, List<@Nullable String> knownChecksums)
      throws IOException {
    Path file = folder.resolve(name);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      String checksum = checksum(file);
      if (!knownChecksums.contains(checksum)) {
        int inside = name.indexOf('/') + 1;
        String aside = "edited-" + checksum + "-" + name.substring(inside).replace('/', '-');
        Files.move(file, folder.resolve(name.substring(0, inside) + aside), ATOMIC_MOVE);
      }
    }
  }

  private void removeUnlessEdited(String name, String checksum) throws IOException {
    Path file = folder.resolve(name);
    if (!hasPlainFolders(name)) {
      return;
    }
    if (Files.isRegularFile(file, NOFOLLOW_LINKS) && checksum(file).equals(checksum)) {
      Files.delete(file);
    }
    for (Path parent : foldersOf(name)) {
      Folders.deleteIfEmpty(parent);
    }
  }

  /** Whether no file or link stands where a folder of this result belongs. */
  private boolean hasPlainFolders(String name) {
    return foldersOf(name).stream()
        .allMatch(
            parent ->
                Files.isDirectory(parent, NOFOLLOW_LINKS) || !Files.exists(parent, NOFOLLOW_LINKS));
  }

  /** The sub-folders that hold a result, innermost first. */
  private List<Path> foldersOf(String name) {
    return Stream.iterate(Path.of(name).getParent(), Objects::nonNull, Path::getParent)
        .map(folder::resolve)
        .toList();
  }

  /** Checksums by name. A damaged line is passed over, so its file counts as the user's. */
  private static Map<String, String> read(Path manifest) throws IOException {
    Map<String, String> checksums = new LinkedHashMap<>();
    String text = Files.exists(manifest) ? new String(Files.readAllBytes(manifest), UTF_8) : "";
    for (String line : text.lines().toList()) {
      String[] fields = line.split(" ", 2);
      if (fields.length == 2 && isResultName(fields[1])) {
        checksums.put(fields[1], fields[0]);
      }
    }
    return checksums;
  }

  private static String checksum(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return Long.toHexString(in.getChecksum().getValue());
    }
  }
}
