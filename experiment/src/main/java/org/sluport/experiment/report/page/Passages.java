package org.sluport.experiment.report.page;

import java.util.List;
import java.util.Locale;

/** Stretches of text with the parts of a discourse relation marked, one above the other. */
public record Passages(String language, List<Passages.Passage> passages) implements Block {
  /** What a piece of text is to the relation. */
  public enum Part {
    OUTSIDE(""),
    CONNECTIVE("connective"),
    ARG1("Arg1"),
    ARG2("Arg2"),
    ATTRIBUTION("attribution");

    private final String label;

    Part(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    public String cssClass() {
      return label.toLowerCase(Locale.ROOT);
    }
  }

  /** Some words; they are disputed if the other passage has that part elsewhere. */
  public record Piece(String text, Part part, boolean disputed) {}

  /** One reading of the text, with the relation's type and sense. */
  public record Passage(String role, List<Piece> pieces, String sense, boolean senseDisputed) {}
}
