package org.sluport.rerank.joint;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.SymbolCounts;
import org.sluport.neural.SymbolSequence;

/** Numbers intents, tags and words. The lowest numbers stand for what training never saw. */
final class Symbols {
  /** Unknown words are told apart as: with a digit, without a letter, short, or long. */
  static final int UNKNOWN_CLASSES = 4;

  static final int UNKNOWN_INTENT = SymbolSequence.UNKNOWN_CONTEXT;

  private static final int UNKNOWN_TAG = 0;
  private static final int LONGEST_SHORT_WORD = 6;

  /** A class is shared among that many forms, lest an unknown word beat a rare known one. */
  private static final double FORMS_PER_CLASS = 10_000;

  private final Numbering intents;
  private final Numbering tags;
  private final Numbering words;

  private Symbols(List<String> intents, List<String> tags, List<String> words) {
    this.intents = new Numbering(intents, UNKNOWN_INTENT + 1);
    this.tags = new Numbering(tags, UNKNOWN_TAG + 1);
    this.words = new Numbering(words, UNKNOWN_CLASSES);
  }

  static Symbols of(List<JointSentence> sentences) {
    return new Symbols(
        commonestFirst(
            sentences.stream().flatMap(sentence -> Stream.ofNullable(sentence.intent()))),
        commonestFirst(sentences.stream().flatMap(sentence -> sentence.tags().stream())),
        commonestFirst(sentences.stream().flatMap(sentence -> sentence.words().stream())));
  }

  static Symbols read(ModelInput in) {
    return new Symbols(in.readStrings(), in.readStrings(), in.readStrings());
  }

  void write(ModelOutput out) {
    out.writeStrings(intents.names);
    out.writeStrings(tags.names);
    out.writeStrings(words.names);
  }

  SymbolCounts counts() {
    return new SymbolCounts(intents.size(), tags.size(), words.size());
  }

  List<SymbolSequence> number(Collection<JointSentence> sentences) {
    return sentences.stream().map(this::number).toList();
  }

  private SymbolSequence number(JointSentence sentence) {
    int[] wordNumbers = new int[sentence.words().size()];
    int[] tagNumbers = new int[wordNumbers.length];
    List<String> tagNames = sentence.tags();
    for (int position = 0; position < wordNumbers.length; position++) {
      String word = sentence.words().get(position);
      Integer known = words.numbers.get(word);
      wordNumbers[position] = known != null ? known : unknownClass(word);
      tagNumbers[position] = tags.numbers.getOrDefault(tagNames.get(position), UNKNOWN_TAG);
    }
    return new SymbolSequence(
        intents.numbers.getOrDefault(sentence.intent(), UNKNOWN_INTENT), wordNumbers, tagNumbers);
  }

  /** The log probability of the unknown words' forms, given their classes. */
  static double logSpelling(SymbolSequence sequence) {
    int unknown = 0;
    for (int position = 0; position < sequence.length(); position++) {
      unknown += sequence.word(position) < UNKNOWN_CLASSES ? 1 : 0;
    }
    return -unknown * Math.log(FORMS_PER_CLASS);
  }

  /** By word: the class that it would have if it were unknown. */
  int[] unknownClasses() {
    return IntStream.concat(
            IntStream.range(0, UNKNOWN_CLASSES),
            words.names.stream().mapToInt(Symbols::unknownClass))
        .toArray();
  }

  private static int unknownClass(String word) {
    if (word.codePoints().anyMatch(Character::isDigit)) {
      return 0;
    }
    if (word.codePoints().noneMatch(Character::isLetter)) {
      return 1;
    }
    return word.length() <= LONGEST_SHORT_WORD ? 2 : 3;
  }

  private static List<String> commonestFirst(Stream<String> names) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    names.forEach(name -> counts.merge(name, 1, Integer::sum));
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static final class Numbering {
    private final List<String> names;
    private final int reserved;
    private final Map<String, Integer> numbers = new HashMap<>();

    Numbering(List<String> names, int reserved) {
      this.names = names;
      this.reserved = reserved;
      names.forEach(name -> numbers.put(name, reserved + numbers.size()));
    }

    int size() {
      return reserved + names.size();
    }
  }
}
