package org.sluport.discourse.format;

import com.ibm.icu.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sluport.corpora.Language;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.discourse.Document;
import org.sluport.discourse.Sentence;

/** Finds the words and sentences of a text: those of its syntax files, and otherwise ICU's. */
public final class RawText {
  /** A longer stretch without a full stop is cut, as the parser's work grows with its square. */
  private static final int LONGEST_SENTENCE = 400;

  /** How far past its expected place a parsed sentence is looked for. */
  private static final int REACH = 2000;

  private static final Pattern BLANK_LINE =
      Pattern.compile("\\n[ \\t\\r]*+\\n\\s*+|\\r[ \\t]*+\\r(?!\\n)\\s*+");
  private static final Pattern WRAPPED_LINE =
      Pattern.compile("(?:\\r?\\n|\\r)(?=[ \\t]*+\\p{Ll})|(?<=[,;])(?:\\r?\\n|\\r)");

  private final String text;
  private final Tokenizer tokenizer;
  private final Layout layout = new Layout();
  private final int[] paragraphStarts;

  private RawText(String text, Language language) {
    this.text = text;
    tokenizer = new Tokenizer(language);
    paragraphStarts = BLANK_LINE.matcher(text).results().mapToInt(match -> match.end()).toArray();
  }

  /** A document without syntax. A blank line ends a paragraph. */
  public static Document document(String id, String text, Language language) {
    return document(id, text, language, List.of(), new Faults());
  }

  static Document document(
      String id, String text, Language language, List<Draft> drafts, Faults faults) {
    RawText raw = new RawText(text, language);
    boolean marksParagraphs = drafts.stream().anyMatch(draft -> draft.paragraph() > 0);
    int done = 0;
    int paragraph = 0;
    for (Draft draft : drafts) {
      List<Span> spans = raw.find(draft, done);
      if (spans.isEmpty()) {
        faults.add(Fault.NOT_IN_TEXT, draft.where());
        continue;
      }
      int start = spans.get(0).start();
      raw.split(done, start, marksParagraphs ? paragraph : -1);
      paragraph = marksParagraphs ? draft.paragraph() : raw.paragraphAt(start);
      raw.layout.add(draft, spans, paragraph);
      done = spans.get(spans.size() - 1).end();
    }
    raw.split(done, text.length(), marksParagraphs ? paragraph : -1);
    return raw.layout.document(id, text);
  }

  private int paragraphAt(int offset) {
    int found = Arrays.binarySearch(paragraphStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private List<Span> find(Draft draft, int from) {
    for (int start = from; start < Math.min(text.length(), from + REACH); start++) {
      if (start == from || !Character.isLetterOrDigit(text.charAt(start - 1))) {
        List<Span> spans = match(draft.items(), start);
        if (!spans.isEmpty()) {
          return spans;
        }
      }
    }
    return List.of();
  }

  private List<Span> match(List<Draft.Item> items, int start) {
    List<Span> spans = new ArrayList<>();
    int at = start;
    while (spans.size() < items.size()) {
      while (at < text.length()
          && (Tokenizer.isBlank(text.charAt(at)) || text.charAt(at) == '\uFEFF')) {
        at++;
      }
      Draft.Item item = items.get(spans.size());
      Draft.Contraction whole = item.contraction();
      if (whole != null
          && text.startsWith(whole.form(), at)
          && !isSpeltOut(items, spans.size(), whole)) {
        Span shared = new Span(at, at + whole.form().length());
        do {
          spans.add(shared);
        } while (spans.size() < Math.min(whole.lastPart(), items.size()));
      } else if (text.startsWith(item.form(), at)) {
        spans.add(new Span(at, at + item.form().length()));
      } else if (Trees.isQuote(item.form())
          && at < text.length()
          && Trees.isQuote(text.substring(at, at + 1))) {
        spans.add(new Span(at, at + 1));
      } else {
        return List.of();
      }
      at = spans.get(spans.size() - 1).end();
    }
    return spans;
  }

  private static boolean isSpeltOut(List<Draft.Item> items, int first, Draft.Contraction whole) {
    return items.stream()
        .limit(whole.lastPart())
        .skip(first)
        .map(Draft.Item::form)
        .collect(Collectors.joining())
        .equals(whole.form());
  }

  /** Splits a stretch that has no syntax; a negative {@code paragraph} is taken from the text. */
  private void split(int from, int to, int paragraph) {
    String part = text.substring(from, to);
    if (part.isBlank()) {
      return;
    }
    String joined =
        WRAPPED_LINE.matcher(part).replaceAll(match -> " ".repeat(match.group().length()));
    // "ss" keeps a sentence together after an abbreviation; ICU lists those by language.
    Language language =
        tokenizer.language().equals(Language.UNDETERMINED)
            ? new Language("en")
            : tokenizer.language();
    BreakIterator breaks =
        BreakIterator.getSentenceInstance(language.locale().setKeywordValue("ss", "standard"));
    breaks.setText(joined);
    for (int start = 0, end = breaks.next();
        end != BreakIterator.DONE;
        start = end, end = breaks.next()) {
      int shift = from + start;
      List<Span> spans =
          tokenizer.tokenize(joined.substring(start, end)).tokens().stream()
              .map(token -> new Span(shift + token.span().start(), shift + token.span().end()))
              .toList();
      for (int first = 0; first < spans.size(); first += LONGEST_SENTENCE) {
        List<Span> piece = spans.subList(first, Math.min(spans.size(), first + LONGEST_SENTENCE));
        List<Draft.Item> items =
            piece.stream().map(span -> Draft.Item.tagged(span.in(text), null)).toList();
        layout.add(
            new Draft(items, 0, Sentence.NO_TURN, null, ""),
            piece,
            paragraph < 0 ? paragraphAt(piece.get(0).start()) : paragraph);
      }
    }
  }
}
