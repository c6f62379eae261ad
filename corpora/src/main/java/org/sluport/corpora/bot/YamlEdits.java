package org.sluport.corpora.bot;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Replaces scalars in the text of a YAML file, so that comments, anchors and layout survive. */
final class YamlEdits {
  private static final Pattern ANCHOR_AND_TAG = Pattern.compile("(?:[&!]\\S*+\\s++)*+");
  private static final Pattern KEY = Pattern.compile("( *+)(?:- ++)*+\\w++: ++");

  private static final Pattern ANCHOR = Pattern.compile("[-:] ++&\\S");
  private static final Pattern DASH = Pattern.compile(" *+- ++");

  private static final Pattern NEEDS_QUOTES =
      Pattern.compile("^[^\\p{L}$¿¡]|:(?: |$)| #|\\s$|\\p{Cc}");

  private record Edit(int end, String replacement) {}

  private final String text;

  /** Marks count code points. These are the ones that take two characters. */
  private final int[] widePoints;

  /** By start. A node that has aliases is edited once. */
  private final SortedMap<Integer, Edit> edits = new TreeMap<>();

  YamlEdits(String text) {
    this.text = text;
    int[] wide =
        IntStream.range(0, text.length())
            .filter(at -> Character.isHighSurrogate(text.charAt(at)))
            .toArray();
    widePoints = IntStream.range(0, wide.length).map(count -> wide[count] - count).toArray();
  }

  void replace(Node node, String value) {
    if (!(node instanceof ScalarNode scalar)
        || scalar.getValue().isBlank()
        || scalar.getValue().strip().equals(value.strip())) {
      return;
    }
    int from = offset(node.getStartMark().getIndex());
    String old = text.substring(from, offset(node.getEndMark().getIndex())).stripTrailing();
    Matcher properties = ANCHOR_AND_TAG.matcher(old);
    int start = properties.lookingAt() ? properties.end() : 0;
    String replacement = JsonTrees.quoted(value);
    DumperOptions.ScalarStyle style = scalar.getScalarStyle();
    if (style == DumperOptions.ScalarStyle.LITERAL || style == DumperOptions.ScalarStyle.FOLDED) {
      start = old.length() - old.substring(old.indexOf('\n', start)).stripLeading().length();
      String indent = old.substring(old.lastIndexOf('\n', start), start);
      String lineBreak = style == DumperOptions.ScalarStyle.FOLDED ? "\n" + indent : indent;
      replacement = value.strip().replace("\n", lineBreak);
    } else if (scalar.isPlain() && scalar.getValue().contains("${")) {
      // Rasa fills in the environment's variables only where it finds no quotes, or this tag.
      replacement = NEEDS_QUOTES.matcher(value).find() ? "!env_var " + replacement : value;
    }
    edits.putIfAbsent(from + start, new Edit(from + old.length(), replacement));
  }

  /** Puts a comment above the line on which a value's key stands, unless others share the line. */
  void comment(Node node, String comment) {
    int start = offset(node.getStartMark().getIndex());
    int line = lineOf(node);
    Matcher key = KEY.matcher(text).region(line, start);
    if (key.matches()) {
      edits.putIfAbsent(
          line, new Edit(line, key.group(1) + "# " + RasaMarkup.oneLine(comment) + "\n"));
    }
  }

  /** Whether a list's item follows a dash that starts its line. */
  boolean isOnOwnLine(Node item) {
    return DASH.matcher(text)
        .region(lineOf(item), offset(item.getStartMark().getIndex()))
        .matches();
  }

  /** Adds an item above one that {@link #isOnOwnLine}. */
  void insertBefore(Node item, String yaml) {
    int line = lineOf(item);
    String dash = text.substring(line, offset(item.getStartMark().getIndex()));
    edits.merge(line, new Edit(line, dash + yaml + "\n"), YamlEdits::joined);
  }

  /** Takes an item out of its list, unless it shares its line or an alias may need it. */
  boolean remove(Node item) {
    int start = offset(item.getStartMark().getIndex());
    if (!isOnOwnLine(item)) {
      return false;
    }
    int line = lineOf(item);
    // The item goes on for as long as lines are blank or indented beyond its dash.
    Matcher next =
        Pattern.compile("(?m)^ {0," + (text.indexOf('-', line) - line) + "}\\S").matcher(text);
    int end = next.find(start) ? next.start() : text.length();
    if (ANCHOR.matcher(text).region(line, end).find()) {
      return false;
    }
    edits.merge(line, new Edit(end, ""), YamlEdits::joined);
    return true;
  }

  private static Edit joined(Edit first, Edit second) {
    return new Edit(
        Math.max(first.end(), second.end()), first.replacement() + second.replacement());
  }

  private int lineOf(Node node) {
    return text.lastIndexOf('\n', offset(node.getStartMark().getIndex()) - 1) + 1;
  }

  String result() {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
      result.append(text, done, edit.getKey()).append(edit.getValue().replacement());
      done = edit.getValue().end();
    }
    return result.append(text, done, text.length()).toString();
  }

  private int offset(int codePoint) {
    int found = Arrays.binarySearch(widePoints, codePoint);
    return codePoint + (found < 0 ? -found - 1 : found);
  }
}
