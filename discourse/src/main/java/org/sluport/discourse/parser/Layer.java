package org.sluport.discourse.parser;

import org.sluport.discourse.Document;

/** A kind of syntax that documents may have, and that a model may need. */
enum Layer {
  TAGS("part-of-speech tags"),
  DEPENDENCIES("dependencies"),
  TREES("constituency trees");

  private final String description;

  Layer(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  boolean isIn(Document document) {
    return switch (this) {
      case TAGS -> document.words().stream().anyMatch(word -> word.pos() != null);
      case DEPENDENCIES -> document.hasDependencies();
      case TREES -> document.hasTrees();
    };
  }
}
