package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.discourse.WordSet;

/** An explicit relation to learn arguments from. */
record Example(Site site, WordSet arg1, WordSet arg2) {
  /** Whether Arg2 comes before the connective and Arg1 after it. */
  boolean isInverted() {
    WordSet connective = site.connective();
    return arg2.last() < connective.first() && arg1.last() > connective.last();
  }

  Example withArgumentsSwapped() {
    return new Example(site, arg2, arg1);
  }

  static List<Example> at(Position position, List<Example> examples) {
    return examples.stream().filter(example -> example.site.position() == position).toList();
  }
}
