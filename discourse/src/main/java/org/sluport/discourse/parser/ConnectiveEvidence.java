package org.sluport.discourse.parser;

import static org.sluport.discourse.parser.Evidence.flag;
import static org.sluport.discourse.parser.Evidence.scale;

import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.WordSet;

/** The default recipe's features of a connective, or of words that may be one. */
final class ConnectiveEvidence {
  private static final int NEAR = 5;

  private final Text text;
  private final WordSet words;
  private final int first;

  /** The last word of the first part. */
  private final int last;

  private final long name;
  private final Evidence evidence = new Evidence();

  private ConnectiveEvidence(Text text, WordSet words) {
    this.text = text;
    this.words = words;
    first = words.first();
    last = words.ranges().get(0).to() - 1;
    name = text.word.across(words);
  }

  static Evidence of(Text text, WordSet words) {
    ConnectiveEvidence connective = new ConnectiveEvidence(text, words);
    connective.addWords();
    if (text.has(Layer.DEPENDENCIES)) {
      connective.addDependencies();
    }
    if (text.has(Layer.TREES)) {
      connective.addTree();
    }
    if (!text.has(Layer.TREES)) {
      connective.addSurroundings();
    }
    return connective.evidence;
  }

  /** The word that the connective depends on, which mostly heads Arg2. */
  static int anchor(Text text, WordSet connective) {
    int top = text.dependencies.top(WordSet.of(connective.ranges().get(0)).stream());
    return text.dependencies.head(top) < 0 ? top : text.dependencies.head(top);
  }

  private void add(String feature, long... values) {
    evidence.addAlsoIn(name, feature, values);
  }

  private void addWords() {
    TokenRange sentence = text.sentence(text.sentenceOf(first));
    evidence.add("name", name);
    evidence.add("spelling", text.token.across(words));
    add("tags", text.tag.across(words));
    add("word before", text.word.at(first - 1));
    add("word after", text.word.at(last + 1));
    add("tag before", text.tag.at(first - 1));
    add("tag after", text.tag.at(last + 1));
    add("tags before", text.tag.at(first - 2), text.tag.at(first - 1));
    add("tags after", text.tag.at(last + 1), text.tag.at(last + 2));
    add("tags around", text.tag.at(first - 1), text.tag.at(last + 1));
    add("breaks", text.breakBefore(first), text.breakBefore(last + 1));
    add("from start", scale(first - sentence.from()));
    add("to end", scale(sentence.to() - last - 1));
    WordEvidence.addPauses(evidence, text, first, last);
    add("second before", text.word.at(first - 2));
    add("second after", text.word.at(last + 2));
  }

  /** Without a parse, the words nearby must show whether clauses meet here. */
  private void addSurroundings() {
    evidence.add("words before", name, text.word.at(first - 2), text.word.at(first - 1));
    evidence.add("words after", name, text.word.at(last + 1), text.word.at(last + 2));
    add("same ending", flag(text.tag.at(first - 1) == text.tag.at(last + 1)));
    for (int distance = 1; distance <= NEAR; distance++) {
      evidence.add("near before", text.word.at(first - distance));
      evidence.add("near after", text.word.at(last + distance));
      evidence.add("ending near after", text.tag.at(last + distance));
    }
  }

  private void addDependencies() {
    Dependencies parse = text.dependencies;
    int anchor = anchor(text, words);
    int above = parse.head(anchor);
    long own = parse.relation.across(words);
    long role = parse.relation.at(anchor);
    add("relation", own);
    add("anchor tag", own, text.tag.at(anchor));
    add("anchor role", own, role);
    add("anchor", role, text.tag.at(anchor), text.tag.at(above));
    add("anchor lemma", text.lemma.at(anchor));
    add("above lemma", text.lemma.at(above));
    add("above role", role, parse.relation.at(above));
    add("anchor frame", parse.frame.at(anchor));
    add("anchor distance", scale(anchor - first));
    add("above distance", above < 0 ? 0 : scale(above - first));
    add("opens anchor", role, flag(parse.first(anchor) == first));
    for (int dependent : parse.dependents(anchor)) {
      add("anchor has", parse.relation.at(dependent), flag(dependent < first));
      if (dependent < anchor && !words.contains(dependent)) {
        add("anchor has word", text.word.at(dependent));
      }
    }
    for (int dependent : parse.dependents(above)) {
      add("above has", role, parse.relation.at(dependent), flag(dependent < anchor));
    }
  }

  private void addTree() {
    Constituent self = text.trees.covering(first, last);
    Constituent parent = Constituents.parent(self);
    long left = Constituents.category(Constituents.sibling(self, -1));
    long right = Constituents.category(Constituents.sibling(self, 1));
    add("parent", Constituents.category(self), Constituents.category(parent));
    add("parent label", parent == null ? 0 : parent.label().hashCode());
    add(
        "grandparent",
        Constituents.category(parent),
        Constituents.category(Constituents.parent(parent)));
    add("siblings", left, Constituents.category(parent), right);
    add("right", right);
    add("right production", Constituents.production(Constituents.sibling(self, 1)));
    add("production", Constituents.production(parent));
    add(
        "uncles",
        Constituents.category(Constituents.sibling(parent, -1)),
        Constituents.category(parent),
        Constituents.category(Constituents.sibling(parent, 1)));
    add("path", Constituents.compressedPath(parent));
  }
}
