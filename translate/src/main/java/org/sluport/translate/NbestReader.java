package org.sluport.translate;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.io.TextLines;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.translate.align.Links;
import org.sluport.translate.lm.WordEscapes;

/**
 * Reads the lists of {@link NbestLines}, as Moses and Joshua write them too. The features and the
 * score may be left out; links are ignored.
 */
public final class NbestReader implements AutoCloseable {
  private static final int LONGEST_LIST = 10_000;
  private static final int WIDEST_GAP = 100_000;
  private static final Pattern FIELDS = Pattern.compile("\\|\\|\\|");
  private static final Pattern BLANKS = Pattern.compile("\\s+");

  private record Line(long index, Hypothesis hypothesis) {}

  private final Path file;
  private final TextLines lines;
  private final Tokenizer tokenizer;
  private @Nullable Line ahead;
  private long index;

  /** {@code language} is that of the translations. */
  public NbestReader(Path file, Charset charset, Language language) {
    this.file = file;
    tokenizer = new Tokenizer(language);
    lines = TextLines.open(file, charset);
  }

  /** The next segment's list, best first. It is empty if the file skips it, and null at the end. */
  public @Nullable List<Hypothesis> next() {
    ahead = ahead == null ? readLine() : ahead;
    if (ahead == null) {
      return null;
    }
    List<Hypothesis> list = new ArrayList<>();
    for (; ahead != null && ahead.index() == index; ahead = readLine()) {
      list.add(ahead.hypothesis());
      if (list.size() > LONGEST_LIST) {
        throw fault("the list has over " + LONGEST_LIST + " translations; shorten it");
      }
    }
    index++;
    list.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.score()));
    return list;
  }

  @Override
  public void close() {
    lines.close();
  }

  private @Nullable Line readLine() {
    String line = lines.next();
    while (line != null && line.isBlank()) {
      line = lines.next();
    }
    if (line == null) {
      return null;
    }
    List<String> fields = Stream.of(FIELDS.split(line, -1)).map(String::strip).toList();
    if (fields.size() < 2 || !fields.get(0).matches("\\d{1,15}")) {
      throw fault("this is not an n-best line; write '0 ||| text ||| lm= -4.1 ||| -1.9'");
    }
    long number = Long.parseLong(fields.get(0));
    if (number < index || number > index + WIDEST_GAP) {
      throw fault(
          "list " + number + " follows list " + index + "; number the lists in order, from 0");
    }
    String text =
        BLANKS
            .splitAsStream(fields.get(1))
            .map(WordEscapes::unescape)
            .collect(Collectors.joining(" "));
    Scores features = fields.size() > 2 ? features(fields.get(2)) : Scores.NONE;
    double score = fields.size() > 3 ? finite(fields.get(3)) : 0;
    return new Line(number, new Hypothesis(tokenizer.tokenize(text), Links.NONE, features, score));
  }

  /** The further values of one name are called {@code name_1} and so on. */
  private Scores features(String field) {
    Map<String, Double> features = new LinkedHashMap<>();
    String name = "feature";
    int position = 0;
    for (String word :
        BLANKS.splitAsStream(field.replace("=", "= ")).filter(each -> !each.isEmpty()).toList()) {
      if (word.endsWith("=") || word.endsWith(":")) {
        name = word.substring(0, word.length() - 1);
        position = 0;
      } else {
        features.put(position == 0 ? name : name + "_" + position, finite(word));
        position++;
      }
    }
    return Scores.of(features);
  }

  private double finite(String word) {
    try {
      double value = Double.parseDouble(word);
      if (Float.isFinite((float) value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      throw notANumber(word);
    }
    throw notANumber(word);
  }

  private InputException notANumber(String word) {
    return fault("the score '" + word + "' is not a finite number; correct it, or remove the line");
  }

  private InputException fault(String message) {
    return new InputException(file, lines.lineNumber(), message);
  }
}
