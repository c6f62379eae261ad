package org.sluport.discourse;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.TokenRange;

/**
 * A text with its words, sentences and relations.
 *
 * @param text as the file has it; where a format has only tokens, these with blanks between
 * @param genre empty if unknown
 * @param sentences in order; each word is in exactly one
 */
public record Document(
    String id,
    String text,
    String genre,
    Partition partition,
    List<Word> words,
    List<Sentence> sentences,
    Coverage coverage,
    List<Relation> relations) {
  public Document {
    words = List.copyOf(words);
    sentences = List.copyOf(sentences);
    relations = List.copyOf(relations);
  }

  /** The index of the sentence that holds {@code word}. */
  public int sentenceOf(int word) {
    int low = 0;
    int high = sentences.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sentences.get(middle).words().to() <= word) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The stretches of text that {@code set} covers. */
  public List<Span> spansOf(WordSet set) {
    return set.ranges().stream()
        .map(
            range ->
                new Span(
                    words.get(range.from()).span().start(), words.get(range.to() - 1).span().end()))
        .toList();
  }

  /** The text of {@code set}, with a blank for each gap. */
  public String textOf(WordSet set) {
    return spansOf(set).stream().map(span -> span.in(text)).collect(Collectors.joining(" "));
  }

  /** Whether {@code word} has neither a letter nor a digit. */
  public boolean isPunctuation(int word) {
    return words.get(word).form().codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** {@code set} without punctuation at the edges of its stretches, as the PDTB marks spans. */
  public WordSet trimmed(WordSet set) {
    IntStream.Builder kept = IntStream.builder();
    for (TokenRange range : set.ranges()) {
      int from = range.from();
      int to = range.to();
      while (from < to && isPunctuation(from)) {
        from++;
      }
      while (from < to && isPunctuation(to - 1)) {
        to--;
      }
      IntStream.range(from, to).forEach(kept);
    }
    return WordSet.of(kept.build());
  }

  /** The letters and digits alone, by which texts are compared whatever their spacing and marks. */
  public static String lettersOf(String text) {
    return text.codePoints()
        .filter(Character::isLetterOrDigit)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  public boolean hasTrees() {
    return sentences.stream().anyMatch(sentence -> sentence.tree() != null);
  }

  public boolean hasDependencies() {
    return words.stream().anyMatch(word -> word.dependency() != null);
  }

  public Document withRelations(List<Relation> others) {
    return withRelations(coverage, others);
  }

  public Document withRelations(Coverage covered, List<Relation> others) {
    return new Document(id, text, genre, partition, words, sentences, covered, others);
  }

  public Document withSentences(List<Sentence> others) {
    return new Document(id, text, genre, partition, words, others, coverage, relations);
  }
}
