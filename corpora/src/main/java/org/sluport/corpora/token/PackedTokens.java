package org.sluport.corpora.token;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.sluport.corpora.Span;

/** Tokens without an object for each. Immutable. */
final class PackedTokens extends AbstractList<Token> implements RandomAccess {
  private final Span[] spans;
  private final String[] forms;

  /** Keeps the arrays, which must not change. */
  PackedTokens(Span[] spans, String[] forms) {
    this.spans = spans;
    this.forms = forms;
  }

  @Override
  public Token get(int index) {
    return new Token(spans[index], forms[index]);
  }

  @Override
  public int size() {
    return forms.length;
  }
}
