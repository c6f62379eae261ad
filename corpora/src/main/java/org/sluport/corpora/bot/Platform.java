package org.sluport.corpora.bot;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One platform's files. */
interface Platform {
  /** The tags of the languages that the files name, the main one first. */
  List<String> languages();

  /** What the bot has under one of its tags, or for null in no stated language. */
  Inventory read(@Nullable String tag);

  /**
   * The files of the ported bot. It asks {@code port} for examples in the order that they are read.
   */
  Map<String, byte[]> port(Port port);
}
