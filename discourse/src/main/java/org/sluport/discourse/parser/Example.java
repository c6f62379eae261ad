package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.discourse.WordSet;

/** An explicit relation to learn arguments from. */
record Example(Site site, WordSet arg1, WordSet arg2) {
  static List<Example> at(Position position, List<Example> examples) {
    return examples.stream().filter(example -> example.site.position() == position).toList();
  }
}
