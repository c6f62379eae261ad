package org.sluport.translate.align;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** Numbers words from 1 in order of appearance. Number 0 stands for every word that it lacks. */
public final class Vocabulary {
  public static final int UNKNOWN = 0;

  private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
  private final List<String> words = new ArrayList<>();

  public static Vocabulary read(ModelInput in) {
    Vocabulary vocabulary = new Vocabulary();
    List<String> words = in.readStrings();
    vocabulary.numbers.ensureCapacity(words.size());
    words.forEach(vocabulary::add);
    return vocabulary;
  }

  public void write(ModelOutput out) {
    out.writeStrings(words);
  }

  public int add(String word) {
    int number = find(word);
    if (number == UNKNOWN) {
      words.add(word);
      number = words.size();
      numbers.put(word, number);
    }
    return number;
  }

  public int find(String word) {
    return numbers.getOrDefault(word, UNKNOWN);
  }

  public String word(int number) {
    return words.get(number - 1);
  }

  /** One more than the highest number. */
  public int limit() {
    return words.size() + 1;
  }
}
