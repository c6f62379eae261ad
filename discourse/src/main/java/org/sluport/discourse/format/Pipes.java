package org.sluport.discourse.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Span;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;

/** Reads pipe files: those of the PDTB 3 annotator and BioDRB, and the 48 columns of PDTB 2. */
final class Pipes {
  private static final int FEWEST_COLUMNS = 21;
  private static final int PDTB_2_COLUMNS = 48;

  /** So many ill-fitting relations may be slips of the annotator, however short the file. */
  private static final int MOST_SLIPS = 4;

  private static final Pattern SPAN = Pattern.compile("(\\d{1,9})\\.\\.(\\d{1,9})");

  private enum Part {
    CONNECTIVE(List.of(1), List.of(3)),
    ARG1(List.of(14), List.of(22)),
    ARG2(List.of(20), List.of(32)),
    ATTRIBUTION(List.of(6, 19, 25), List.of(19, 29, 39)),
    SUP1(List.of(13), List.of(42)),
    SUP2(List.of(26), List.of(45));

    @SuppressWarnings("ImmutableEnumChecker") // Both lists come from List.of.
    private final List<List<Integer>> columns;

    Part(List<Integer> usual, List<Integer> pdtb2) {
      columns = List.of(usual, pdtb2);
    }
  }

  private record Line(
      String where, RelationType type, List<String> senses, Map<Part, List<Span>> parts) {
    List<Span> spans() {
      return parts.values().stream().flatMap(List::stream).toList();
    }

    WordSet words(Part part, Offsets offsets) {
      return offsets.wordsOf(parts.getOrDefault(part, List.of()));
    }
  }

  private Pipes() {}

  static boolean fits(String line) {
    return line.chars().filter(c -> c == '|').count() >= FEWEST_COLUMNS - 1;
  }

  static Document annotate(Document document, Path file, List<String> lines, Faults faults) {
    if (lines.stream().anyMatch(Pipes::fits)
        && lines.stream().allMatch(line -> RelationType.parse(line.split("\\|", 2)[0]).isEmpty())) {
      throw new InputException(
          file,
          "no line starts with a type such as Explicit; save it without quotes or other columns in front");
    }
    List<Line> parsed = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      if (fits(line)) {
        parse(List.of(line.split("\\|", -1)), Faults.at(file, number), faults)
            .ifPresent(parsed::add);
      } else if (!line.isBlank()) {
        throw new InputException(
            file,
            number,
            "expected a relation of at least "
                + FEWEST_COLUMNS
                + " columns with | between them; mend or remove the line");
      }
    }
    Offsets offsets =
        new Offsets(
            document,
            parsed.stream().flatMap(line -> line.spans().stream()).toList(),
            document.id(),
            faults);
    long misfits =
        parsed.stream()
            .filter(
                line ->
                    line.spans().stream()
                        .anyMatch(span -> !offsets.isInText(span) || offsets.cutsWord(span)))
            .count();
    if (misfits > Math.max(MOST_SLIPS, parsed.size() / 2)) {
      faults.add(Fault.OTHER_TEXT, document.id());
      return document;
    }
    List<Relation> relations = new ArrayList<>();
    for (Line line : parsed) {
      if (!line.spans().stream().allMatch(offsets::isInText)) {
        faults.add(Fault.BAD_OFFSETS, line.where());
        continue;
      }
      if (line.spans().stream().anyMatch(offsets::cutsWord)) {
        faults.add(Fault.INSIDE_WORD, line.where());
      }
      faults.admit(
          new Relation(
              line.type(),
              line.senses(),
              line.words(Part.CONNECTIVE, offsets),
              line.words(Part.ARG1, offsets),
              line.words(Part.ARG2, offsets),
              line.words(Part.ATTRIBUTION, offsets),
              line.words(Part.SUP1, offsets),
              line.words(Part.SUP2, offsets)),
          line.where(),
          relations);
    }
    return document.withRelations(Coverage.RELATIONS, relations);
  }

  private static Optional<Line> parse(List<String> columns, String where, Faults faults) {
    boolean pdtb2 = columns.size() == PDTB_2_COLUMNS;
    Optional<RelationType> type = RelationType.parse(columns.get(0));
    if (type.isEmpty() || (!pdtb2 && column(columns, 27).equals("Rejected"))) {
      faults.add(type.isEmpty() ? Fault.UNKNOWN_TYPE : Fault.REJECTED, where);
      return Optional.empty();
    }
    Map<Part, List<Span>> parts = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      List<Span> spans = new ArrayList<>();
      for (int index : part.columns.get(pdtb2 ? 1 : 0)) {
        if (!addSpans(column(columns, index), spans)) {
          faults.add(Fault.BAD_OFFSETS, where);
          return Optional.empty();
        }
      }
      parts.put(part, spans);
    }
    Stream<Integer> senses = pdtb2 ? Stream.of(11, 12, 13, 14) : Stream.of(8, 9, 11, 12);
    return Optional.of(
        new Line(where, type.get(), SenseNames.of(type.get(), senses.map(columns::get)), parts));
  }

  private static String column(List<String> columns, int index) {
    return index < columns.size() ? columns.get(index).strip() : "";
  }

  private static boolean addSpans(String column, List<Span> spans) {
    if (column.isEmpty() || column.equals("_")) {
      return true;
    }
    for (String written : column.split(";", -1)) {
      Matcher span = SPAN.matcher(written.strip());
      if (!span.matches() || Integer.parseInt(span.group(1)) >= Integer.parseInt(span.group(2))) {
        return false;
      }
      spans.add(new Span(Integer.parseInt(span.group(1)), Integer.parseInt(span.group(2))));
    }
    return true;
  }
}
