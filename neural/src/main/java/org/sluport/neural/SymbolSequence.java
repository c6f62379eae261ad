package org.sluport.neural;

/** Words with a tag each, under one context. It keeps the arrays that it is given. */
public final class SymbolSequence {
  /** The context of a sequence whose context is missing or new. */
  public static final int UNKNOWN_CONTEXT = 0;

  private final int context;
  private final int[] words;
  private final int[] tags;

  public SymbolSequence(int context, int[] words, int[] tags) {
    this.context = context;
    this.words = words;
    this.tags = tags;
  }

  public int context() {
    return context;
  }

  public int length() {
    return words.length;
  }

  public int word(int position) {
    return words[position];
  }

  public int tag(int position) {
    return tags[position];
  }
}
