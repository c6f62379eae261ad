package org.sluport.experiment.report.page;

import java.util.Locale;
import org.sluport.experiment.results.WordLinks;

/** Two columns of words, and lines between them. Unlike rows, columns fit a phone at any length. */
public record AlignmentChart(WordLinks words) implements Block {
  private static final int LINE = 22;

  public int height() {
    return LINE * Math.max(words.source().size(), words.target().size());
  }

  /** The middle of the line of the word at that position. */
  public int y(int position) {
    return LINE * position + LINE / 2;
  }

  public String opacity(WordLinks.Link link) {
    return String.format(Locale.ROOT, "%.2f", link.strength());
  }
}
