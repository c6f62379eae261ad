package org.sluport.corpora.bitext;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Folders;
import org.sluport.corpora.io.XmlCursor;

/** Streams a translation memory: a pair for each unit, numbered from 1. */
final class TmxReader {

  private static final int MOST_LANGUAGES_NAMED = 10;

  private final Path file;
  private final XmlCursor xml;
  private final Language source;
  private final Language target;
  private final Set<String> languagesSeen = new TreeSet<>();
  private final Map<String, String> textByTag = new LinkedHashMap<>();

  private TmxReader(Path file, XmlCursor xml, Language source, Language target) {
    this.file = file;
    this.xml = xml;
    this.source = source;
    this.target = target;
  }

  static boolean isTmx(Path file) {
    return FileNames.extension(file).equals("tmx") && !Files.isDirectory(file);
  }

  /** The memories that {@code path} is or holds. A compressed twin is left out. */
  static List<Path> filesAt(Path path) {
    if (!Files.isDirectory(path)) {
      return isTmx(path) ? List.of(path) : List.of();
    }
    Set<String> names = new HashSet<>();
    return Folders.list(path).stream()
        .sorted()
        .filter(file -> isTmx(file) && !FileNames.plainName(file).startsWith("."))
        .filter(file -> names.add(FileNames.plainName(file)))
        .toList();
  }

  /** The file declares its encoding, unless {@code charset} is other than the default. */
  static void read(
      Path file, Language source, Language target, Charset charset, Consumer<TextPair> action) {
    XmlCursor.read(
        file, charset, xml -> new TmxReader(file, xml, source, target).readUnits(action));
  }

  private void readUnits(Consumer<TextPair> action) throws XMLStreamException {
    long units = 0;
    boolean anyPair = false;
    String tag = "";
    while (xml.advance()) {
      if (xml.starts("tuv")) {
        tag = variantTag();
      } else if (xml.starts("seg")) {
        String text = xml.text();
        if (!text.isEmpty()) {
          textByTag.putIfAbsent(tag, text);
        }
      } else if (xml.ends("tu")) {
        TextPair pair = new TextPair(++units, side(source, target), side(target, source));
        anyPair |= !pair.source().isEmpty() && !pair.target().isEmpty();
        textByTag.clear();
        action.accept(pair);
      }
    }
    if (!anyPair) {
      throw new InputException(
          file,
          "no unit has text in both "
              + source
              + " and "
              + target
              + "; its languages are "
              + languagesSeen);
    }
  }

  /** Version 1.1 of the format has {@code lang} for {@code xml:lang}. */
  private String variantTag() {
    String written = xml.attribute("lang");
    if (written == null) {
      throw xml.fault("the <tuv> has no language; give it an xml:lang");
    }
    if (languagesSeen.size() < MOST_LANGUAGES_NAMED) {
      languagesSeen.add(written);
    }
    return written.strip().replace('_', '-').toLowerCase(Locale.ROOT);
  }

  /** The variant asked for, or else the language's first, unless variants tell the sides apart. */
  private String side(Language language, Language other) {
    String exact = textByTag.get(language.tag().toLowerCase(Locale.ROOT));
    if (exact != null || language.code().equals(other.code())) {
      return exact == null ? "" : exact;
    }
    return textByTag.entrySet().stream()
        .filter(variant -> (variant.getKey() + "-").startsWith(language.code() + "-"))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }
}
