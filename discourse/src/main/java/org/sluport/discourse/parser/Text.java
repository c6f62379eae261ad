package org.sluport.discourse.parser;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;

/** A document as the stages see it: hashed columns, with only the syntax that the model uses. */
final class Text {
  /** Between paragraphs or turns, and at the document's ends. */
  static final int MAJOR_BREAK = 2;

  private static final int ENDING = 2;

  final Document document;
  final Column token;

  /** The token in lower case. */
  final Column word;

  final Column lemma;

  /** What the token adds to its lemma, as "ed" in "flashed". */
  final Column inflection;

  final Column pos;

  /** The part of speech, or without tags the word's ending. */
  final Column tag;

  /** The IOB-chain, from dependencies if there are no trees. */
  final Column chain;

  /** The mark that a written style would put after the word; all 0 without one. */
  final Column pause;

  final Dependencies dependencies;
  final Constituents trees;

  private final Set<Layer> layers;
  private final BitSet punctuation = new BitSet();
  private final int[] sentences;

  Text(Document document, Set<Layer> layers, @Nullable WrittenStyle style) {
    this.document = document;
    this.layers = layers;
    List<Word> words = document.words();
    int size = words.size();
    boolean tagged = layers.contains(Layer.TAGS);
    boolean parsed = layers.contains(Layer.DEPENDENCIES);
    List<String> forms = words.stream().map(each -> each.form().toLowerCase(Locale.ROOT)).toList();
    List<String> lemmas =
        IntStream.range(0, size)
            .mapToObj(
                at ->
                    parsed
                        ? Objects.requireNonNullElse(words.get(at).lemma(), forms.get(at))
                            .toLowerCase(Locale.ROOT)
                        : forms.get(at))
            .toList();
    IntStream.range(0, size).filter(document::isPunctuation).forEach(punctuation::set);
    sentences = IntStream.range(0, size).map(document::sentenceOf).toArray();
    token = Column.of(size, at -> hash(words.get(at).form()));
    word = Column.of(size, at -> hash(forms.get(at)));
    lemma = Column.of(size, at -> hash(lemmas.get(at)));
    inflection = Column.of(size, at -> inflection(forms.get(at), lemmas.get(at)));
    pos = Column.of(size, at -> tagged ? hash(words.get(at).pos()) : 0);
    tag = tagged ? pos : Column.of(size, at -> ending(forms.get(at)));
    dependencies = new Dependencies(document, parsed, punctuation);
    trees = new Constituents(document, layers.contains(Layer.TREES));
    chain =
        parsed && !layers.contains(Layer.TREES)
            ? Column.of(size, dependencies::chain)
            : trees.chain;
    pause = style == null ? new Column(new long[0]) : Pauses.of(this, style);
  }

  static long hash(@Nullable String text) {
    return text == null ? 0 : Features.of(text);
  }

  boolean has(Layer layer) {
    return layers.contains(layer);
  }

  int size() {
    return sentences.length;
  }

  boolean isPunctuation(int at) {
    return at >= 0 && punctuation.get(at);
  }

  /** The root of the dependencies, or without them the verb that heads the tree. */
  boolean isMainVerb(int at) {
    return has(Layer.DEPENDENCIES) ? dependencies.head(at) < 0 : trees.isMainVerb(at);
  }

  int sentenceCount() {
    return document.sentences().size();
  }

  /** The index of the sentence of a word, or -1 beyond the document. */
  int sentenceOf(int at) {
    return at >= 0 && at < sentences.length ? sentences[at] : -1;
  }

  TokenRange sentence(int index) {
    return document.sentences().get(index).words();
  }

  List<TokenRange> sentences() {
    return document.sentences().stream().map(Sentence::words).toList();
  }

  /**
   * What comes between a word and the one before: 0 nothing, 1 a sentence, 2 a paragraph or turn.
   */
  int breakBefore(int at) {
    if (at <= 0 || at >= size()) {
      return MAJOR_BREAK;
    }
    if (sentences[at] == sentences[at - 1]) {
      return 0;
    }
    Sentence before = document.sentences().get(sentences[at - 1]);
    Sentence after = document.sentences().get(sentences[at]);
    return before.paragraph() == after.paragraph() && before.turn() == after.turn()
        ? 1
        : MAJOR_BREAK;
  }

  /** The word nearest to the root, punctuation aside, or {@link Word#NO_HEAD}. */
  int top(IntStream words) {
    return dependencies.top(words.filter(at -> !isPunctuation(at)));
  }

  /** The explicit relations that have a connective. */
  List<Relation> explicit() {
    return document.relations().stream()
        .filter(relation -> relation.isExplicit() && !relation.connective().isEmpty())
        .toList();
  }

  /** The lemmas of the longer words, which mostly carry the content. */
  LongSet contentOf(WordSet words) {
    LongSet content = new LongLinkedOpenHashSet();
    words.stream()
        .filter(at -> document.words().get(at).form().length() > 3)
        .forEach(at -> content.add(lemma.at(at)));
    return content;
  }

  private static long ending(String form) {
    return Features.of(form, Math.max(0, form.length() - ENDING), form.length());
  }

  private static long inflection(String form, String lemma) {
    int shared = Arrays.mismatch(form.toCharArray(), lemma.toCharArray());
    return shared < 0 ? 0 : Features.of(form, shared, form.length());
  }
}
