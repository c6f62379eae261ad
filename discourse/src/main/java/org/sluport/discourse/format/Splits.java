package org.sluport.discourse.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluport.corpora.Partition;
import org.sluport.corpora.format.PartitionNames;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;

/** Tells a document's partition from the places where corpora state it. */
final class Splits {
  private static final String LIST = "splits.md";
  private static final Pattern NAMED =
      Pattern.compile("(?i)(?:^|[._-])(train|dev|test)(?:\\.[a-z]+)*$");
  private static final Pattern WALL_STREET = Pattern.compile("wsj_(\\d\\d)\\d\\d");
  private static final Map<String, Partition> LUNA_SECTIONS =
      Map.of("02", Partition.TRAIN, "01", Partition.DEV, "03", Partition.TEST);

  private final Map<Path, Map<String, Partition>> lists = new HashMap<>();

  Partition of(String id, Path file, FileKind kind) {
    Path folder = Bundles.folderOf(file);
    for (Path list :
        List.of(
            folder.resolve(LIST),
            folder.resolveSibling(LIST),
            folder.resolve("../../" + LIST).normalize())) {
      Partition listed = lists.computeIfAbsent(list, Splits::read).get(id);
      if (listed != null) {
        return listed;
      }
    }
    for (Path named : List.of(file, folder)) {
      Matcher name = NAMED.matcher(FileNames.plainName(named));
      if (name.find()) {
        return PartitionNames.parse(name.group(1)).orElseThrow();
      }
    }
    Matcher article = WALL_STREET.matcher(id);
    if (article.matches()) {
      int section = Integer.parseInt(article.group(1));
      return section == 22 ? Partition.DEV : section >= 23 ? Partition.TEST : Partition.TRAIN;
    }
    return kind == FileKind.LUNA
        ? LUNA_SECTIONS.getOrDefault(FileNames.plainName(folder), Partition.UNASSIGNED)
        : Partition.UNASSIGNED;
  }

  /** Headings such as "## dev", each with a list of documents. */
  private static Map<String, Partition> read(Path list) {
    Map<String, Partition> partitions = new HashMap<>();
    Partition current = Partition.UNASSIGNED;
    for (String line :
        Files.isRegularFile(list) ? TextLines.readAll(list, UTF_8) : List.<String>of()) {
      String text = line.strip();
      if (text.startsWith("#")) {
        current = PartitionNames.parse(text.replaceAll("[#\\d]", "")).orElse(Partition.UNASSIGNED);
      } else if (text.startsWith("* ") || text.startsWith("- ")) {
        partitions.put(text.substring(2).strip(), current);
      }
    }
    return partitions;
  }
}
