package org.sluport.translate.decode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.translate.Segment;
import org.sluport.translate.lm.LanguageModel;

/** Looks up the spans of one segment. Every word gets an option, so a translation always exists. */
final class OptionFinder {
  private final TokenizedText source;
  private final Zones zones;
  private final List<NamedTable> tables;
  private final OptionMaker maker;
  private final LanguageModel.Scorer[] scorers;
  private final int[][] numbers;
  private final int longestPhrase;

  OptionFinder(
      TokenizedText source,
      Zones zones,
      List<NamedTable> tables,
      OptionMaker maker,
      LanguageModel.Scorer[] scorers) {
    this.source = source;
    this.zones = zones;
    this.tables = tables;
    this.maker = maker;
    this.scorers = scorers;
    numbers = new int[tables.size()][];
    List<String> forms = source.forms();
    int longest = 1;
    for (int table = 0; table < numbers.length; table++) {
      numbers[table] = tables.get(table).table().numbers(forms);
      longest = Math.max(longest, tables.get(table).table().longestSource());
    }
    longestPhrase = longest;
  }

  /** {@code whims} may change the scores of each span's options. */
  OptionGrid grid(TokenRange piece, int distortionLimit, UnaryOperator<Option[]> whims) {
    OptionGrid.Cell[][] cells = new OptionGrid.Cell[piece.length()][];
    for (int start = piece.from(); start < piece.to(); start++) {
      cells[start - piece.from()] = cellsAt(start, piece, whims).toArray(new OptionGrid.Cell[0]);
    }
    return new OptionGrid(piece, zones, cells, distortionLimit);
  }

  private List<OptionGrid.Cell> cellsAt(
      int start, TokenRange piece, UnaryOperator<Option[]> whims) {
    List<OptionGrid.Cell> cells = new ArrayList<>();
    int offset = piece.from();
    Segment.Forced forced = zones.forcedAt(start);
    if (forced != null) {
      if (forced.range().from() == start) {
        Option[] options = maker.ofForced(source.forms(forced.range()), forced.text(), scorers);
        cells.add(new OptionGrid.Cell(start - offset, forced.range().to() - offset, options));
      }
      return cells;
    }
    int limit = Math.min(piece.to(), start + longestPhrase);
    for (int end = start + 1;
        end <= limit && (end == start + 1 || zones.continuesAt(end - 1));
        end++) {
      Option[] options = fromTables(start, end);
      if (options.length == 0 && end == start + 1) {
        Token token = source.tokens().get(start);
        options = maker.ofUnknown(token.form(), token.span().in(source.text()), scorers);
      }
      if (options.length > 0) {
        cells.add(new OptionGrid.Cell(start - offset, end - offset, whims.apply(options)));
      }
    }
    return cells;
  }

  private Option[] fromTables(int start, int end) {
    Option[] all = Option.NONE;
    for (int table = 0; table < numbers.length; table++) {
      int phrase = tables.get(table).table().find(numbers[table], start, end);
      if (phrase >= 0) {
        Option[] options = maker.ofPhrase(table, phrase, scorers);
        all = all.length == 0 ? options : merged(all, options);
      }
    }
    return all;
  }

  private static Option[] merged(Option[] some, Option[] others) {
    List<Option> all = new ArrayList<>(Arrays.asList(some));
    Collections.addAll(all, others);
    return OptionMaker.best(all, all.size());
  }
}
