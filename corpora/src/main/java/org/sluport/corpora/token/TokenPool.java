package org.sluport.corpora.token;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.sluport.corpora.Span;

/** Makes many texts share their equal forms and spans, so that a token takes two references. */
public final class TokenPool {
  private final Map<String, String> forms = new ConcurrentHashMap<>();
  private final Map<Span, Span> spans = new ConcurrentHashMap<>();

  /** A text equal to {@code text}. Thread-safe. */
  public TokenizedText shared(TokenizedText text) {
    Span[] ownSpans = new Span[text.size()];
    String[] ownForms = new String[text.size()];
    for (int index = 0; index < ownForms.length; index++) {
      Token token = text.tokens().get(index);
      ownSpans[index] = shared(token.span(), spans);
      ownForms[index] = shared(token.form(), forms);
    }
    return new TokenizedText(text.text(), new PackedTokens(ownSpans, ownForms));
  }

  private static <T> T shared(T value, Map<T, T> pool) {
    // Nearly every value is known, and only reading takes no lock.
    T known = pool.get(value);
    return known != null ? known : pool.computeIfAbsent(value, Function.identity());
  }
}
