package org.sluport.discourse.parser;

import org.jspecify.annotations.Nullable;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.Document;
import org.sluport.discourse.Sentence;
import org.sluport.learn.Features;

/** What the constituency trees say about each word; all 0 where they are missing or not used. */
final class Constituents {
  /** The IOB-chain: the categories from the root down, each marked if the word begins it. */
  final Column chain;

  /** The largest constituent that starts at a word with its parent, and that which ends there. */
  final Column opening;

  final Column closing;

  private final @Nullable Constituent[] leaves;

  Constituents(Document document, boolean used) {
    int size = document.words().size();
    leaves = new Constituent[size];
    long[] chains = new long[size];
    long[] openings = new long[size];
    long[] closings = new long[size];
    for (Sentence sentence : document.sentences()) {
      Constituent tree = sentence.tree();
      for (int word = sentence.words().from();
          used && tree != null && word < sentence.words().to();
          word++) {
        Constituent node = tree.leaf(word);
        leaves[word] = node;
        for (Constituent parent = node.parent();
            parent != null;
            node = parent, parent = node.parent()) {
          long both = Features.join(category(node), category(parent));
          openings[word] = node.words().from() == word ? both : openings[word];
          closings[word] = node.words().to() == word + 1 ? both : closings[word];
          chains[word] =
              Features.join(
                  chains[word], category(parent), Evidence.flag(parent.words().from() == word));
        }
      }
    }
    chain = new Column(chains);
    opening = new Column(openings);
    closing = new Column(closings);
  }

  /** The lowest node that holds both words, or else the root above the first. */
  @Nullable Constituent covering(int first, int last) {
    Constituent node = leaves[first];
    while (node != null && !node.words().contains(last) && node.parent() != null) {
      node = node.parent();
    }
    return node;
  }

  /** In Penn's categories: whether the word opens the innermost verb phrase of a main clause. */
  boolean isMainVerb(int word) {
    Constituent phrase = parent(leaves[word]);
    if (phrase == null
        || !isVerbPhrase(phrase)
        || phrase.words().from() != word
        || phrase.children().stream().anyMatch(Constituents::isVerbPhrase)) {
      return false;
    }
    while (phrase != null && isVerbPhrase(phrase)) {
      phrase = phrase.parent();
    }
    // What is left above is the clause, and at most a root.
    return parent(parent(phrase)) == null;
  }

  private static boolean isVerbPhrase(Constituent node) {
    return node.category().equals("VP");
  }

  static long category(@Nullable Constituent node) {
    return node == null ? 0 : node.category().hashCode();
  }

  static @Nullable Constituent parent(@Nullable Constituent node) {
    return node == null ? null : node.parent();
  }

  /** The child of the same parent that stands {@code offset} places on. */
  static @Nullable Constituent sibling(@Nullable Constituent node, int offset) {
    Constituent parent = parent(node);
    if (parent == null) {
      return null;
    }
    int place = parent.children().indexOf(node) + offset;
    return place >= 0 && place < parent.children().size() ? parent.children().get(place) : null;
  }

  /** A node's category with those of its children. */
  static long production(@Nullable Constituent node) {
    return node == null
        ? 0
        : node.children().stream()
            .mapToLong(Constituents::category)
            .reduce(category(node), Features::join);
  }

  /** The categories from {@code node} to the root, with those that repeat given once. */
  static long compressedPath(@Nullable Constituent node) {
    long path = 0;
    for (Constituent above = node; above != null; above = above.parent()) {
      path =
          category(above) == category(above.parent()) ? path : Features.join(path, category(above));
    }
    return path;
  }
}
