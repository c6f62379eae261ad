package org.sluport.discourse.format;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Folders;

/** Finds the files under some paths, and groups those that belong to one document by name. */
final class Bundles {
  private static final int DEEPEST = 8;
  private static final Pattern PAPERWORK =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|copying|notice)([._-].*)?|\\..*|__MACOSX|thumbs\\.db|desktop\\.ini|.*\\.md|.*~");
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?i)\\.(txt|text|raw|pipe|ann|conllu|conll|tok|rels|ptb|mrg|trees?|json|jsonl)$");
  private static final List<String> COMPANION_FOLDERS =
      List.of("raw", "text", "txt", "const", "ptb", "trees", "dep", "conllu");

  /** The files of one name. */
  record Bundle(String name, Map<FileKind, Path> files) {}

  private final Charset charset;
  private final Map<String, Bundle> bundles = new LinkedHashMap<>();
  private final Set<Path> seen = new HashSet<>();
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

  private Bundles(Charset charset) {
    this.charset = charset;
  }

  static List<Bundle> find(List<Path> paths, Charset charset) {
    Bundles found = new Bundles(charset);
    paths.forEach(path -> found.add(path, 0));
    for (Bundle bundle : List.copyOf(found.bundles.values())) {
      Path pipes = bundle.files().get(FileKind.PIPES);
      if (pipes != null) {
        found.addCompanions(bundle, pipes);
      }
      for (FileKind kind : List.of(FileKind.CONLL_PARSES, FileKind.CONLL_RELATIONS)) {
        Path file = bundle.files().get(kind);
        if (file != null) {
          found.addTwin(bundle, folderOf(file));
        }
      }
    }
    return List.copyOf(found.bundles.values());
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  private static String nameOf(Path file) {
    return EXTENSION.matcher(FileNames.plainName(file)).replaceFirst("");
  }

  private void add(Path path, int depth) {
    if (!seen.add(path.toAbsolutePath().normalize())) {
      return;
    }
    if (Files.isDirectory(path)) {
      List<Path> children = Folders.list(path);
      boolean isConll =
          children.stream()
              .anyMatch(child -> FileNames.plainName(child).endsWith(Conll2015.PARSES));
      for (Path child : children) {
        // Beside a parses.json, the folders hold its own texts again.
        if (depth < DEEPEST
            && !PAPERWORK.matcher(FileNames.plainName(child)).matches()
            && !(isConll && Files.isDirectory(child))) {
          add(child, depth + 1);
        }
      }
      return;
    }
    FileKind kind = FileKind.of(path, charset);
    if (kind == FileKind.OTHER) {
      return;
    }
    String name =
        kind == FileKind.CONLL_PARSES || kind == FileKind.CONLL_RELATIONS
            ? folderOf(path).toString()
            : nameOf(path);
    Path other =
        bundles
            .computeIfAbsent(name, unused -> new Bundle(name, new EnumMap<>(FileKind.class)))
            .files()
            .putIfAbsent(kind, path);
    if (other != null) {
      throw new InputException(
          path, "gives the same documents as " + other + "; rename one, or name only one");
    }
  }

  private void addTwin(Bundle bundle, Path folder) {
    for (String name : List.of(Conll2015.PARSES, "pdtb-parses.json")) {
      FileNames.plainOrGzipped(folder.resolve(name))
          .ifPresent(file -> bundle.files().putIfAbsent(FileKind.CONLL_PARSES, file));
    }
  }

  /** Looks beside a pipe file, and where {@code gold/01/a} has {@code raw/01/a}. */
  private void addCompanions(Bundle bundle, Path pipes) {
    Path folder = folderOf(pipes);
    List<Path> folders = new ArrayList<>(List.of(folder));
    for (String name : COMPANION_FOLDERS) {
      folders.add(folder.resolveSibling(name));
      if (folder.getParent() != null) {
        folders.add(folder.getParent().resolveSibling(name).resolve(FileNames.plainName(folder)));
      }
    }
    for (Path candidate : folders) {
      for (Path file :
          listings
              .computeIfAbsent(candidate, Bundles::byName)
              .getOrDefault(bundle.name(), List.of())) {
        if (!seen.contains(file)) {
          bundle.files().putIfAbsent(FileKind.of(file, charset), file);
        }
      }
    }
  }

  private static Map<String, List<Path>> byName(Path folder) {
    return Files.isDirectory(folder)
        ? Folders.list(folder).stream()
            .filter(Files::isRegularFile)
            .collect(Collectors.groupingBy(Bundles::nameOf))
        : Map.of();
  }
}
