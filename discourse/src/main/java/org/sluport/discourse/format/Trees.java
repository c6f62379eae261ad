package org.sluport.discourse.format;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.Document;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;

/** Reads bracketed trees, and gives each to the sentence that has its words. */
final class Trees {
  private static final int DEEPEST = 500;
  private static final Pattern PART = Pattern.compile("[()]|[^\\s()]++");
  private static final Pattern ESCAPE = Pattern.compile("-[LR][RSC]B-|\\\\[/*]");
  private static final Map<String, String> ESCAPED =
      Map.of(
          "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}", "\\/",
          "/", "\\*", "*");
  private static final Set<String> QUOTES = Set.of("``", "''", "`", "'", "\"", "“", "”", "‘", "’");

  /** A tree, and its leaves as a sentence. */
  record Tree(Constituent.Shape shape, Draft leaves) {}

  private static final class Open {
    private final List<Constituent.Shape> children = new ArrayList<>();
    private String label = "";
    private String word = "";
  }

  private Trees() {}

  static boolean isQuote(String form) {
    return QUOTES.contains(form);
  }

  /** Empty elements, such as traces, are dropped. */
  static List<Tree> read(Path file, List<String> lines) {
    List<Tree> trees = new ArrayList<>();
    Deque<Open> open = new ArrayDeque<>();
    List<Draft.Item> leaves = new ArrayList<>();
    int firstLine = 0;
    for (int line = 1; line <= lines.size(); line++) {
      for (Matcher parts = PART.matcher(lines.get(line - 1)); parts.find(); ) {
        String part = parts.group();
        if (part.equals("(")) {
          firstLine = open.isEmpty() ? line : firstLine;
          open.push(new Open());
          if (open.size() > DEEPEST) {
            throw new InputException(
                file, line, "the tree is over " + DEEPEST + " levels deep; check its brackets");
          }
        } else if (open.isEmpty()) {
          throw new InputException(
              file, line, "'" + part + "' is outside any tree; check the brackets");
        } else if (part.equals(")")) {
          Constituent.Shape shape = close(open.pop(), leaves);
          if (shape != null && open.isEmpty()) {
            trees.add(
                new Tree(
                    shape,
                    new Draft(
                        List.copyOf(leaves),
                        0,
                        Sentence.NO_TURN,
                        null,
                        Faults.at(file, firstLine))));
            leaves.clear();
          } else if (shape != null) {
            open.element().children.add(shape);
          }
        } else if (open.element().label.isEmpty()) {
          open.element().label = part;
        } else {
          open.element().word += part;
        }
      }
    }
    if (!open.isEmpty()) {
      throw new InputException(file, firstLine, "the tree is never closed; check its brackets");
    }
    return trees;
  }

  private static Constituent.@Nullable Shape close(Open node, List<Draft.Item> leaves) {
    if (node.children.isEmpty()) {
      if (node.word.isEmpty() || node.label.equals("-NONE-")) {
        return null;
      }
      leaves.add(Draft.Item.tagged(unescaped(node.word), node.label));
    }
    return new Constituent.Shape(node.label.isEmpty() ? "ROOT" : node.label, node.children);
  }

  private static String unescaped(String word) {
    return ESCAPE.matcher(word).replaceAll(match -> ESCAPED.getOrDefault(match.group(), ""));
  }

  static Document attach(Document document, List<Tree> trees, Faults faults) {
    Map<List<String>, Deque<Tree>> byWords = new LinkedHashMap<>();
    for (Tree tree : trees) {
      byWords
          .computeIfAbsent(
              key(tree.leaves().items().stream().map(Draft.Item::form)),
              unused -> new ArrayDeque<>())
          .add(tree);
    }
    List<Sentence> sentences = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      TokenRange range = sentence.words();
      Deque<Tree> fitting =
          byWords.get(
              key(document.words().subList(range.from(), range.to()).stream().map(Word::form)));
      sentences.add(
          fitting == null || fitting.isEmpty()
              ? sentence
              : sentence.withTree(Constituent.root(fitting.remove().shape(), range.from())));
    }
    byWords
        .values()
        .forEach(rest -> rest.forEach(tree -> faults.add(Fault.TREE, tree.leaves().where())));
    return document.withSentences(sentences);
  }

  /** Treebanks respell quotes and brackets, and not all in one way. */
  private static List<String> key(Stream<String> forms) {
    return forms
        .map(
            form ->
                isQuote(form)
                    ? "\""
                    : unescaped(form).replace('[', '(').replace(']', ')').replace(" ", ""))
        .toList();
  }

  /** The tree in brackets, on one line. */
  static String write(Constituent node, List<Word> words) {
    String inside =
        node.isLeaf()
            ? words.get(node.words().from()).form().replace("(", "-LRB-").replace(")", "-RRB-")
            : node.children().stream()
                .map(child -> write(child, words))
                .collect(Collectors.joining(" "));
    return "(" + node.label() + " " + inside + ")";
  }
}
