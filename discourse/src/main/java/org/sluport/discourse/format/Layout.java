package org.sluport.discourse.format;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;

/** Gathers a document's words and sentences. */
final class Layout {
  private final List<Word> words = new ArrayList<>();
  private final List<Sentence> sentences = new ArrayList<>();

  /** Lays out {@code drafts} as a new text, a sentence a line. */
  static Document ofDrafts(String id, List<Draft> drafts) {
    Layout layout = new Layout();
    StringBuilder text = new StringBuilder();
    for (Draft draft : drafts) {
      List<Span> spans = new ArrayList<>();
      for (Draft.Item item : draft.items()) {
        text.append(spans.isEmpty() ? "" : " ");
        spans.add(new Span(text.length(), text.length() + item.form().length()));
        text.append(item.form());
      }
      text.append('\n');
      layout.add(draft, spans, draft.paragraph());
    }
    return layout.document(id, text.toString());
  }

  void add(Draft draft, List<Span> spans, int paragraph) {
    int first = words.size();
    for (int at = 0; at < spans.size(); at++) {
      words.add(draft.items().get(at).placed(spans.get(at), first));
    }
    if (!spans.isEmpty()) {
      sentences.add(
          new Sentence(
              new TokenRange(first, words.size()), paragraph, draft.turn(), draft.speaker(), null));
    }
  }

  Document document(String id, String text) {
    return new Document(
        id, text, "", Partition.UNASSIGNED, words, sentences, Coverage.NONE, List.of());
  }
}
