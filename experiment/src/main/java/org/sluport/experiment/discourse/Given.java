package org.sluport.experiment.discourse;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.parser.DiscourseModel;
import org.sluport.discourse.parser.Gold;

/** What the parser is told of the gold relations. Each includes those before it. */
public enum Given {
  NOTHING("end to end"),
  CONNECTIVES("gold connectives"),
  /** The thesis's "with error propagation", as the position classifier may still be wrong. */
  SENSES("gold connectives and senses"),
  /** The thesis's "without error propagation". */
  POSITIONS("gold connectives, senses and positions"),
  /** The thesis's appendices, where Arg1 is found from the right Arg2. */
  ARG2("gold connectives, senses, positions and Arg2");

  private final String label;

  Given(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public List<Relation> parse(DiscourseModel model, Document document) {
    Set<Gold> gold =
        switch (this) {
          case NOTHING -> Set.of();
          case CONNECTIVES -> Set.of(Gold.CONNECTIVES);
          case SENSES -> Set.of(Gold.CONNECTIVES, Gold.SENSES);
          case POSITIONS -> Set.of(Gold.CONNECTIVES, Gold.SENSES, Gold.POSITIONS);
          case ARG2 -> Set.of(Gold.CONNECTIVES, Gold.SENSES, Gold.POSITIONS, Gold.ARG2);
        };
    // Without its relations, a document cannot give away an answer.
    return model
        .parse(gold.isEmpty() ? document.withRelations(Coverage.NONE, List.of()) : document, gold)
        .relations();
  }
}
