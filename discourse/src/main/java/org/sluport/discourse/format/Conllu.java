package org.sluport.discourse.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;

/**
 * Reads CoNLL-U, and DISRPT's connective files, which have its columns. Of the last column only
 * DISRPT's connective labels are read, and only as annotation.
 */
final class Conllu {
  private static final int COLUMNS = 10;
  private static final Pattern LABEL =
      Pattern.compile("(?:^|\\|)(?:Conn|Seg)=(O|[BI]-[Cc]onn)(?:$|\\|)");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
  private static final Pattern RANGE = Pattern.compile("\\d{1,6}-(\\d{1,6})");

  /** One document of a file. */
  static final class Part {
    String id = "";
    String genre = "";
    boolean labelled;
    final List<Draft> drafts = new ArrayList<>();
    final List<WordSet> connectives = new ArrayList<>();
    private int words;
    private int headless;
    private int paragraph;
    private int turn = Sentence.NO_TURN;
    private boolean marksTurns;
    private @Nullable String lastSpeaker;
  }

  private final Path file;
  private final Faults faults;
  private final List<Part> parts = new ArrayList<>();
  private final List<Draft.Item> items = new ArrayList<>();
  private Part part = new Part();
  private boolean misnumbered;
  private @Nullable String speaker;
  private Draft.@Nullable Contraction contraction;

  private Conllu(Path file, Faults faults) {
    this.file = file;
    this.faults = faults;
  }

  static List<Part> read(Path file, List<String> lines, Faults faults) {
    Conllu reader = new Conllu(file, faults);
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (line.isBlank()) {
        reader.endSentence(number);
      } else if (line.startsWith("#")) {
        reader.endSentence(number);
        reader.comment(line.substring(1).split("=", 2));
      } else {
        reader.word(line.split("\t", -1), number);
      }
    }
    reader.endSentence(lines.size() + 1);
    reader.endPart();
    return reader.parts;
  }

  private void comment(String[] sides) {
    String value = sides.length > 1 ? sides[1].strip() : "";
    switch (sides[0].strip()) {
      case "newdoc", "newdoc id", "newdoc_id" -> {
        endPart();
        part.id = value;
      }
      case "newpar", "newpar id" -> part.paragraph += part.drafts.isEmpty() ? 0 : 1;
      case "newturn", "newturn id", "newturn_id" -> {
        part.marksTurns = true;
        part.turn++;
      }
      case "speaker" -> speaker = value;
      case "genre", "meta::genre" -> part.genre = value;
      default -> {}
    }
  }

  private void word(String[] columns, int line) {
    if (columns.length < COLUMNS || columns[1].isEmpty()) {
      throw new InputException(
          file, line, "expected a word in the 10 columns of CoNLL-U, with tabs between them");
    }
    Matcher range = RANGE.matcher(columns[0]);
    if (range.matches()) {
      contraction = new Draft.Contraction(columns[1], Integer.parseInt(range.group(1)));
    }
    if (!NUMBER.matcher(columns[0]).matches()) {
      return;
    }
    int head = NUMBER.matcher(columns[6]).matches() ? Integer.parseInt(columns[6]) : 0;
    misnumbered |= Integer.parseInt(columns[0]) != items.size() + 1;
    String pos = given(columns[4]) != null ? columns[4] : given(columns[3]);
    items.add(
        new Draft.Item(columns[1], pos, given(columns[2]), head, given(columns[7]), contraction));
    contraction = null;
    Matcher label = LABEL.matcher(columns[9].strip());
    if (label.find()) {
      part.labelled = true;
      addLabel(label.group(1).charAt(0));
    }
    part.words++;
  }

  private void addLabel(char tag) {
    List<WordSet> found = part.connectives;
    if (tag == 'I' && !found.isEmpty() && found.get(found.size() - 1).last() == part.words - 1) {
      found.add(found.remove(found.size() - 1).union(WordSet.of(part.words)));
    } else if (tag != 'O') {
      found.add(WordSet.of(part.words));
    }
  }

  private static @Nullable String given(String column) {
    return column.equals("_") || column.isEmpty() ? null : column;
  }

  private void endSentence(int nextLine) {
    if (items.isEmpty()) {
      return;
    }
    String where = Faults.at(file, nextLine - 1L);
    int size = items.size();
    int highest = misnumbered ? 0 : size;
    if (items.stream().anyMatch(item -> item.head() > highest) || hasCycle()) {
      faults.add(Fault.HEADS, where);
      part.headless++;
      items.replaceAll(Draft.Item::withoutHead);
    }
    if (!part.marksTurns && speaker != null && !speaker.equals(part.lastSpeaker)) {
      part.turn++;
      part.lastSpeaker = speaker;
    }
    part.drafts.add(new Draft(List.copyOf(items), part.paragraph, part.turn, speaker, where));
    items.clear();
    misnumbered = false;
    speaker = null;
  }

  private boolean hasCycle() {
    int[] reachedFrom = new int[items.size() + 1];
    for (int start = 1; start <= items.size(); start++) {
      int word = start;
      while (word != 0 && reachedFrom[word] == 0) {
        reachedFrom[word] = start;
        word = items.get(word - 1).head();
      }
      if (word != 0 && reachedFrom[word] == start) {
        return true;
      }
    }
    return false;
  }

  private void endPart() {
    if (!part.drafts.isEmpty()) {
      // Then its heads are numbered in some other way, and those that fit do so by chance.
      if (2 * part.headless > part.drafts.size()) {
        part.drafts.replaceAll(Draft::withoutHeads);
      }
      parts.add(part);
      part = new Part();
    }
  }
}
