package org.sluport.corpora.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.io.XmlCursor;

/** Reads the {@code <utterance>} or {@code <turn>} elements of an XML file, at any depth. */
final class LunaReader {

  private static final Set<String> UTTERANCE_ELEMENTS = Set.of("utterance", "turn");
  private static final String CONCEPT = "concept";
  private static final Pattern DOCTYPE =
      Pattern.compile("((?:[^<]++|<[?!](?!DOCTYPE))*+)(<!DOCTYPE[^>\\[]*+>)");

  private final Path file;
  private final XMLStreamReader xml;
  private final XmlCursor cursor;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> otherElements = new LinkedHashSet<>();
  private final Set<String> linesOfStrayText = new LinkedHashSet<>();
  private @Nullable MarkedUtterance utterance;

  private LunaReader(Path file, XmlCursor cursor) {
    this.file = file;
    this.cursor = cursor;
    xml = cursor.event();
  }

  /** The encoding that the file declares, unless the user named one other than the default. */
  static Charset charsetOf(Path file, Charset named) {
    return named.equals(UTF_8) && Files.isRegularFile(file)
        ? XmlCursor.declaredCharset(file).orElse(named)
        : named;
  }

  static List<Entry> read(Path file, List<String> lines, Notices notices) {
    List<Entry> entries = new ArrayList<>();
    XmlCursor.read(
        file,
        withoutDoctype(String.join("\n", lines).stripLeading()),
        (int) lines.stream().takeWhile(String::isBlank).count(),
        "close every element, and write & as &amp; and < as &lt;",
        cursor -> entries.addAll(new LunaReader(file, cursor).readAll(notices)));
    return entries;
  }

  /** A parser told of a DTD that it does not read drops unknown entities from attributes unsaid. */
  private static String withoutDoctype(String document) {
    Matcher doctype = DOCTYPE.matcher(document);
    return doctype.lookingAt()
        ? doctype.group(1)
            + doctype.group(2).replaceAll("[^\n]", "")
            + document.substring(doctype.end())
        : document;
  }

  private List<Entry> readAll(Notices notices) throws XMLStreamException {
    while (cursor.advance()) {
      switch (xml.getEventType()) {
        case XMLStreamConstants.START_ELEMENT -> open();
        case XMLStreamConstants.END_ELEMENT -> close();
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> addText();
        default -> {}
      }
    }
    if (entries.isEmpty()) {
      throw new InputException(
          file, "has no <utterance> or <turn> elements; put each utterance in one");
    }
    notices.addCases(
        file + ": elements inside utterances whose tags are left out", List.copyOf(otherElements));
    notices.addCases(
        file + ": lines with text outside any utterance, left out", List.copyOf(linesOfStrayText));
    return entries;
  }

  private void open() {

    String name = name();
    if (UTTERANCE_ELEMENTS.contains(name)) {
      // A turn may be a mere wrapper of utterances.
      if (utterance != null && !utterance.isEmpty()) {
        throw place().fault("an utterance begins inside another; close that one first");
      }
      utterance = new MarkedUtterance(place(), attributes());
    } else if (name.equals(CONCEPT)) {
      if (utterance == null) {
        throw place()
            .fault(
                "the concept is outside any utterance; put each utterance in <utterance> or <turn>");
      }
      utterance.openConcept(place(), attributes());
    } else if (utterance != null) {
      otherElements.add(xml.getLocalName());
    }
  }

  private void close() {

    if (utterance != null && name().equals(CONCEPT)) {
      utterance.closeConcept();
    } else if (utterance != null && UTTERANCE_ELEMENTS.contains(name())) {
      entries.add(utterance.toEntry());
      utterance = null;
    }
  }

  private void addText() {
    if (utterance != null) {
      utterance.append(xml.getText());
    } else if (!xml.isWhiteSpace()) {
      linesOfStrayText.add(Long.toString(place().line()));
    }
  }

  private String name() {
    return xml.getLocalName().toLowerCase(Locale.ROOT);
  }

  private Map<String, String> attributes() {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    return attributes;
  }

  private Place place() {
    return new Place(file, cursor.line());
  }
}
