package org.sluport.corpora.format;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.io.XmlCursor;

/**
 * Writes an utterance as a line of XML. StAX's writer is not used, as it leaves tabs and line
 * breaks unescaped, and a parser then turns them into blanks.
 */
final class LunaWriter {
  private static final Pattern METADATA_KEY =
      Pattern.compile("(?!(?:id|intent|partition|space|xml.*)$)[A-Za-z_][\\w.-]*");
  private static final Pattern LOOKS_LIKE_LAYOUT = Pattern.compile("^ | $|  |[\\x00-\\x1F]");

  /** The corpus and utterance elements take two levels. */
  private static final int DEEPEST_CONCEPT = XmlCursor.DEEPEST_NESTING - 2;

  private final Writer out;
  private final Utterance utterance;
  private final Losses losses;
  private final Deque<Span> open = new ArrayDeque<>();
  private int written;

  private LunaWriter(Writer out, Utterance utterance, Losses losses) {
    this.out = out;
    this.utterance = utterance;
    this.losses = losses;
  }

  static void write(Writer out, List<Utterance> corpus, Language language, Losses losses)
      throws IOException {
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    out.write(
        language.equals(Language.UNDETERMINED)
            ? "<corpus>\n"
            : "<corpus xml:lang=\"" + language + "\">\n");
    for (Utterance utterance : corpus) {
      new LunaWriter(out, utterance, losses).writeUtterance();
    }
    out.write("</corpus>\n");
  }

  private void writeUtterance() throws IOException {
    out.write("  <utterance");
    writeAttribute("id", utterance.id());
    writeAttribute("partition", PartitionNames.nameOf(utterance.partition()));
    writeAttribute("intent", utterance.intent());
    for (Map.Entry<String, String> field : losses.metadata(utterance, METADATA_KEY).entrySet()) {
      writeAttribute(field.getKey(), field.getValue());
    }
    writeAttribute("xml:space", hasFragileSpace() ? "preserve" : null);
    out.write('>');
    for (Concept concept : utterance.concepts()) {
      openConcept(concept);
    }
    advanceTo(utterance.text().length());
    out.write("</utterance>\n");
  }

  private boolean hasFragileSpace() {
    String text = utterance.text();
    return Stream.concat(
            Stream.of(text), utterance.concepts().stream().map(concept -> concept.span().in(text)))
        .anyMatch(LOOKS_LIKE_LAYOUT.asPredicate());
  }

  private void openConcept(Concept concept) throws IOException {
    advanceTo(concept.span().start());
    if (!open.isEmpty() && !open.element().contains(concept.span())) {
      throw losses.refusal(utterance, "concepts that overlap without nesting");
    }
    if (open.size() == DEEPEST_CONCEPT) {
      throw losses.refusal(utterance, "concepts nested more than " + DEEPEST_CONCEPT + " deep");
    }
    if ("".equals(concept.value()) || "".equals(concept.role()) || "".equals(concept.group())) {
      losses.note("empty values, roles and groups", utterance);
    }
    open.push(concept.span());
    out.write("<concept");
    writeAttribute("attribute", concept.attribute());
    writeAttribute("value", concept.value());
    writeAttribute("role", concept.role());
    writeAttribute("group", concept.group());
    out.write('>');
  }

  /** Writes the text up to {@code end}, closing the concepts that end on the way. */
  private void advanceTo(int end) throws IOException {
    while (!open.isEmpty() && open.element().end() <= end) {
      writeTextTo(open.pop().end());
      out.write("</concept>");
    }
    writeTextTo(end);
  }

  private void writeTextTo(int end) throws IOException {
    writeEscaped(utterance.text().substring(written, end));
    written = end;
  }

  private void writeAttribute(String name, @Nullable String value) throws IOException {
    if (value != null) {
      out.write(" " + name + "=\"");
      writeEscaped(value);
      out.write('"');
    }
  }

  private void writeEscaped(String text) throws IOException {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      switch (c) {
        case '&' -> out.write("&amp;");
        case '<' -> out.write("&lt;");
        case '>' -> out.write("&gt;");
        case '"' -> out.write("&quot;");
        case '\t', '\n', '\r' -> out.write("&#" + (int) c + ";");
        default -> {
          boolean isForbidden = c < ' ' || c >= '\uFFFE';
          if (isForbidden) {
            losses.note("control characters", utterance);
          }
          out.write(isForbidden ? ' ' : c);
        }
      }
    }
  }
}
