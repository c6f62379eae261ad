package org.sluport.discourse.parser;

import org.sluport.corpora.container.ModelOutput;
import org.sluport.discourse.WordSet;

/** A way to find the arguments of connectives. */
interface ArgumentModel {
  /** The search in one text, for one thread. An argument that it does not find is empty. */
  interface Search {
    WordSet arg2(Site site);

    WordSet arg1(Site site, WordSet arg2);
  }

  Search in(Text text);

  void write(ModelOutput out);
}
