package org.sluport.corpora.bitext;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Row;
import org.sluport.corpora.io.XmlCursor;

/** Writes XLIFF 1.2, which every translation tool opens, and reads that or 2.x. */
final class Xliff {
  private static final String NAMESPACE = "urn:oasis:names:tc:xliff:document:1.2";
  private static final Set<String> EXTENSIONS =
      Set.of("xlf", "xliff", "sdlxliff", "mqxliff", "mxliff");

  /** A tool gives these to a unit that nobody has worked on, and may fill it with the source. */
  private static final Set<String> UNTOUCHED = Set.of("new", "needs-translation", "initial");

  private static final Pattern NOT_IN_XML = Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF]");

  private Xliff() {}

  static boolean isXliff(Path file) {
    return EXTENSIONS.contains(FileNames.extension(file));
  }

  static void write(Writer out, List<Utterance> utterances, Language from, Language to)
      throws IOException {
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, "xliff", "xmlns", NAMESPACE, "version", "1.2");
      start(
          xml,
          "file",
          "original",
          "utterances",
          "datatype",
          "plaintext",
          "source-language",
          from.tag(),
          "target-language",
          to.tag());
      start(xml, "body");
      for (Utterance utterance : utterances) {
        start(xml, "trans-unit", "id", utterance.id(), "resname", utterance.id());
        element(xml, "source", utterance.text());
        if (utterance.intent() != null) {
          element(xml, "note", "Intent: " + utterance.intent());
        }
        xml.writeEndElement();
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.flush();
      out.write('\n');
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  private static void start(XMLStreamWriter xml, String name, String... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
    for (int at = 0; at < attributes.length; at += 2) {
      xml.writeAttribute(attributes[at], NOT_IN_XML.matcher(attributes[at + 1]).replaceAll(" "));
    }
  }

  private static void element(XMLStreamWriter xml, String name, String text)
      throws XMLStreamException {
    start(xml, name);
    xml.writeCharacters(NOT_IN_XML.matcher(text).replaceAll(" "));
    xml.writeEndElement();
  }

  /** A row of id and translation for each unit. Tools that renumber the ids keep the names. */
  static List<Row> read(Path file, Charset charset, Language target) {
    List<Row> rows = new ArrayList<>();
    XmlCursor.read(
        file,
        charset,
        xml -> {
          while (xml.advance()) {
            if (xml.starts("file") || xml.starts("xliff")) {
              requireLanguage(xml, target);
            } else if (xml.starts("trans-unit") || xml.starts("unit")) {
              rows.add(readUnit(xml));
            }
          }
        });
    return rows;
  }

  private static void requireLanguage(XmlCursor xml, Language target) {
    String written = firstAttribute(xml, "target-language", "trgLang");
    String code = written.split("[-_]", -1)[0];
    if (!written.isEmpty() && !code.equalsIgnoreCase(target.code())) {
      throw xml.fault(
          "the translations are into "
              + written
              + ", not "
              + target
              + "; give another file, or change --to");
    }
  }

  private static Row readUnit(XmlCursor xml) throws XMLStreamException {
    long line = xml.line();
    String id = firstAttribute(xml, "resname", "name", "id");
    StringJoiner segments = new StringJoiner(" ");
    String source = "";
    String segmentState = "";
    while (xml.advance() && !xml.ends("trans-unit") && !xml.ends("unit")) {
      if (xml.starts("alt-trans") || xml.starts("matches")) {
        xml.skipElement();
      } else if (xml.starts("segment")) {
        segmentState = firstAttribute(xml, "state");
      } else if (xml.starts("source")) {
        source = xml.text();
      } else if (xml.starts("target")) {
        boolean untouched = UNTOUCHED.contains(segmentState + firstAttribute(xml, "state"));
        String text = xml.text();
        if (!text.isEmpty() && !(untouched && text.equals(source))) {
          segments.add(text);
        }
      }
    }
    return new Row(line, List.of(id, segments.toString()));
  }

  private static String firstAttribute(XmlCursor xml, String... names) {
    return Stream.of(names).map(xml::attribute).filter(Objects::nonNull).findFirst().orElse("");
  }
}
