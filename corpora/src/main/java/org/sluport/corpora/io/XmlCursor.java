package org.sluport.corpora.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;

/** Walks the elements of an XML file. It never reads a DTD. */
public final class XmlCursor {
  public static final int DEEPEST_NESTING = 100;
  private static final Pattern BLANKS = Pattern.compile("\\s+");

  /** These hold the formatting codes of the original document, not text. */
  private static final Set<String> CODES = Set.of("bpt", "ept", "it", "ph", "ut");

  /** Reads a whole file. */
  @FunctionalInterface
  public interface Walk {
    void through(XmlCursor xml) throws XMLStreamException;
  }

  private final Path file;
  private final XMLStreamReader xml;
  private final int linesAbove;
  private int depth;

  private XmlCursor(Path file, XMLStreamReader xml, int linesAbove) {
    this.linesAbove = linesAbove;
    this.file = file;
    this.xml = xml;
  }

  /** The file declares its encoding, unless {@code charset} is other than the default. */
  public static void read(Path file, Charset charset, Walk walk) {
    XMLInputFactory factory = factory();
    try (InputStream in = TextLines.bytesOf(file)) {
      XMLStreamReader xml =
          charset.equals(UTF_8)
              ? factory.createXMLStreamReader(in)
              : factory.createXMLStreamReader(new InputStreamReader(in, charset.newDecoder()));
      walk.through(new XmlCursor(file, xml, 0));
    } catch (IOException e) {
      throw InputException.of(file, e);
    } catch (XMLStreamException e) {
      throw malformed(file, 0, e, "export it again, or name its encoding with --encoding");
    }
  }

  /** Reads a document that is already text, and starts {@code linesAbove} lines down its file. */
  public static void read(Path file, String document, int linesAbove, String remedy, Walk walk) {
    try {
      walk.through(
          new XmlCursor(
              file, factory().createXMLStreamReader(new StringReader(document)), linesAbove));
    } catch (XMLStreamException e) {
      throw malformed(file, linesAbove, e, remedy);
    }
  }

  /** Empty if the file does not say, or has a fault that reading it will explain. */
  public static Optional<Charset> declaredCharset(Path file) {
    try (InputStream in = TextLines.bytesOf(file)) {
      return Optional.of(Charset.forName(factory().createXMLStreamReader(in).getEncoding()));
    } catch (IOException | XMLStreamException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Newer JDKs count each &amp; of a file toward these; without a DTD nothing can expand.
    for (String limit :
        List.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")) {
      factory.setProperty("jdk.xml." + limit, 0);
    }
    return factory;
  }

  private static InputException malformed(
      Path file, int linesAbove, XMLStreamException e, String remedy) {
    String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
    int line = e.getLocation() == null ? 1 : Math.max(e.getLocation().getLineNumber(), 1);
    return new InputException(
        file, linesAbove + line, "not well-formed XML (" + cause.strip() + "); " + remedy);
  }

  /** For a look at the current event. Only {@link #advance} may move it on. */
  public XMLStreamReader event() {
    return xml;
  }

  /** Moves to the next event, and says whether there was one. */
  public boolean advance() throws XMLStreamException {
    if (!xml.hasNext()) {
      return false;
    }
    int event = xml.next();
    if (event == XMLStreamConstants.START_ELEMENT && ++depth > DEEPEST_NESTING) {
      throw fault("elements nest more than " + DEEPEST_NESTING + " deep; flatten them");
    } else if (event == XMLStreamConstants.END_ELEMENT) {
      depth--;
    } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
      throw fault(
          "&" + xml.getLocalName() + "; needs a DTD, which is never read; write the text itself");
    }
    return true;
  }

  public boolean starts(String name) {
    return xml.isStartElement() && xml.getLocalName().equals(name);
  }

  public boolean ends(String name) {
    return xml.isEndElement() && xml.getLocalName().equals(name);
  }

  /** Of the element that has just started, in any namespace. */
  public @Nullable String attribute(String name) {
    return xml.getAttributeValue(null, name);
  }

  /** Reads to the end of the element that has just started. Runs of blanks become one. */
  public String text() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    for (int inside = depth; depth >= inside && advance(); ) {
      if (xml.isStartElement() && CODES.contains(xml.getLocalName())) {
        // A placeholder stands for a line break or an object, which parts words.
        text.append(starts("ph") ? " " : "");
        skipElement();
      } else if (xml.isCharacters()) {
        text.append(xml.getText());
      }
      if (text.length() > TextLines.LONGEST_LINE) {
        throw fault("the segment has over " + TextLines.LONGEST_LINE + " characters; split it");
      }
    }
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  public void skipElement() throws XMLStreamException {
    for (int inside = depth; depth >= inside; ) {
      advance();
    }
  }

  public long line() {
    return (long) linesAbove + xml.getLocation().getLineNumber();
  }

  public InputException fault(String message) {
    return new InputException(file, line(), message);
  }
}
