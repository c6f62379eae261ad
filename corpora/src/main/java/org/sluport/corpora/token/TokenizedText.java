package org.sluport.corpora.token;

import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Span;

/** A text and its tokens, which converts between character spans and token ranges. */
public record TokenizedText(String text, List<Token> tokens) {
  public TokenizedText {
    tokens = tokens instanceof PackedTokens ? tokens : List.copyOf(tokens);
  }

  public int size() {
    return tokens.size();
  }

  public List<String> forms() {
    return forms(0, size());
  }

  public List<String> forms(TokenRange range) {
    return forms(range.from(), range.to());
  }

  private List<String> forms(int from, int to) {
    String[] forms = new String[to - from];
    for (int i = from; i < to; i++) {
      forms[i - from] = tokens.get(i).form();
    }
    return List.of(forms);
  }

  public Span span(TokenRange range) {
    return new Span(
        tokens.get(range.from()).span().start(), tokens.get(range.to() - 1).span().end());
  }

  /**
   * The tokens that {@code span} touches: an edge inside a token widens to the whole token. Empty
   * if the span covers only blanks.
   */
  public Optional<TokenRange> range(Span span) {
    int from = 0;
    while (from < size() && tokens.get(from).span().end() <= span.start()) {
      from++;
    }
    int to = from;
    while (to < size() && tokens.get(to).span().start() < span.end()) {
      to++;
    }
    return to > from ? Optional.of(new TokenRange(from, to)) : Optional.empty();
  }
}
