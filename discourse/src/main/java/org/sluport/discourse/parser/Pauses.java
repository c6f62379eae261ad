package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.adapt.style.Restyled;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.discourse.Word;
import org.sluport.learn.Features;

/** The style adaptation of section 8.4.3: the marks that a writer would put into a transcript. */
final class Pauses {
  private Pauses() {}

  /** For each word, the mark that {@code style} puts after it, or 0. Offsets stay as they are. */
  static Column of(Text text, WrittenStyle style) {
    List<Word> words = text.document.words();
    Tokenizer tokenizer = new Tokenizer(style.language());
    long[] marks = new long[words.size()];
    int from = 0;
    for (int to = 1; to <= words.size(); to++) {
      if (text.breakBefore(to) < Text.MAJOR_BREAK) {
        continue;
      }
      int start = words.get(from).span().start();
      TokenizedText turn =
          tokenizer.tokenize(text.document.text().substring(start, words.get(to - 1).span().end()));
      Restyled written = style.punctuate(turn);
      int word = from;
      for (int token = 0; token < written.text().size(); token++) {
        if (written.origin(token) == Restyled.INSERTED) {
          marks[word] = Features.of(written.text().tokens().get(token).form());
          continue;
        }
        int end = start + turn.tokens().get(written.origin(token)).span().end();
        while (word + 1 < to && words.get(word + 1).span().start() < end) {
          word++;
        }
      }
      from = to;
    }
    return new Column(marks);
  }
}
