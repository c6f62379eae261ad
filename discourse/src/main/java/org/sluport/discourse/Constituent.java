package org.sluport.discourse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.TokenRange;

/** A node of a constituency tree. A leaf is one word, labelled with its part of speech. */
public final class Constituent {
  /** A tree that is not yet placed in a document. One without children stands for a word. */
  public record Shape(String label, List<Shape> children) {
    public Shape {
      children = List.copyOf(children);
    }
  }

  private final String label;
  private final String category;
  private final @Nullable Constituent parent;
  private final List<Constituent> children;
  private final TokenRange words;

  private Constituent(Shape shape, @Nullable Constituent parent, int firstWord) {
    this.parent = parent;
    label = shape.label();
    int dash = label.indexOf('-');
    category = dash > 0 ? label.substring(0, dash) : label;
    List<Constituent> placed = new ArrayList<>();
    int next = firstWord;
    for (Shape child : shape.children()) {
      Constituent node = new Constituent(child, this, next);
      placed.add(node);
      next = node.words.to();
    }
    children = List.copyOf(placed);
    words = new TokenRange(firstWord, Math.max(next, firstWord + 1));
  }

  /** The tree whose first leaf is the document's word {@code firstWord}. */
  public static Constituent root(Shape shape, int firstWord) {
    return new Constituent(shape, null, firstWord);
  }

  /** With its function tags: {@code NP-SBJ}. */
  public String label() {
    return label;
  }

  /** Without function tags: {@code NP}. */
  public String category() {
    return category;
  }

  public @Nullable Constituent parent() {
    return parent;
  }

  public List<Constituent> children() {
    return children;
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  public TokenRange words() {
    return words;
  }

  public Constituent leaf(int word) {
    return covering(word, word + 1);
  }

  /** The lowest node that holds the words from {@code from} up to {@code to}, or else this one. */
  public Constituent covering(int from, int to) {
    for (Constituent child : children) {
      if (child.words.from() <= from && to <= child.words.to()) {
        return child.covering(from, to);
      }
    }
    return this;
  }
}
