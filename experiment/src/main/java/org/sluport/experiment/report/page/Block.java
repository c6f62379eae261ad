package org.sluport.experiment.report.page;

import java.util.List;
import java.util.Locale;
import org.sluport.experiment.results.Reading;
import org.sluport.metrics.report.TextTable;

/** Something on a page. */
public interface Block {
  /** What the colour of some text or a bar says. */
  enum Tone {
    PLAIN,
    QUIET,
    CHOSEN,
    WARNING,
    BETTER,
    WORSE;

    public String cssClass() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A paragraph. */
  record Prose(String text, Tone tone) implements Block {}

  /** Text whose lines and indentation matter. */
  record Code(String text) implements Block {}

  /** Scrolls by itself if it is wider than the page. */
  record Table(TextTable table) implements Block {}

  /** A headline figure. */
  record Tile(String label, String value, String note) {}

  /** Headline figures, side by side. */
  record Tiles(List<Tile> tiles) implements Block {}

  /** A word, and a remark on it. */
  record Chip(String word, String note) {}

  /** Words that wrap. */
  record Chips(List<Chip> chips) implements Block {}

  /** Labelled texts, one above the other. */
  record Readings(List<Reading> readings) implements Block {}

  /** Blocks in a titled frame. */
  record Card(String title, List<Block> blocks) implements Block {}

  /** Blocks that stay hidden until the summary is clicked, unless {@code open}. */
  record Fold(String summary, boolean open, List<Block> blocks) implements Block {}

  /** Blocks in as many columns as fit. */
  record Columns(List<Block> blocks) implements Block {}

  static Block note(String text) {
    return new Prose(text, Tone.QUIET);
  }

  static Block card(String title, List<Block> blocks) {
    return new Card(title, blocks);
  }

  static Block fold(String summary, Block block) {
    return new Fold(summary, false, List.of(block));
  }
}
