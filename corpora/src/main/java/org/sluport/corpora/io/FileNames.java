package org.sluport.corpora.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file's name says about it, whatever its case and whether or not it is compressed. */
public final class FileNames {
  public static final String GZIP_SUFFIX = ".gz";

  private static final Pattern ESCAPE =
      Pattern.compile("^([/\\\\]|[A-Za-z]:)|(^|[/\\\\])\\.\\.([/\\\\]|$)|\\p{Cntrl}");

  private FileNames() {}

  /** Whether an archive's entry could land outside its folder, on any system. */
  public static boolean escapesFolder(String entry) {
    return ESCAPE.matcher(entry).find();
  }

  public static boolean isGzipped(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(GZIP_SUFFIX);
  }

  /** The last part of the path without {@code .gz}. */
  public static String plainName(Path file) {
    String name = Objects.toString(file.getFileName(), "");
    return isGzipped(file) ? name.substring(0, name.length() - GZIP_SUFFIX.length()) : name;
  }

  /** {@code tsv} for {@code a.TSV.gz}; empty if there is none. */
  public static String extension(Path file) {
    String name = plainName(file);
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** {@code file} if it exists, or else its compressed twin if that does. */
  public static Optional<Path> plainOrGzipped(Path file) {
    return Stream.of(file, file.resolveSibling(file.getFileName() + GZIP_SUFFIX))
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
