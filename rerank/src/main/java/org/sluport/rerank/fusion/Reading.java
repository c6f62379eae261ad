package org.sluport.rerank.fusion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.token.Chunk;

/** An intent and concepts on the user's tokens. */
record Reading(@Nullable String intent, List<Chunk> chunks) {
  List<String> names() {
    return chunks.stream().map(Chunk::name).toList();
  }

  /** Its concepts' names, whatever their order. */
  List<String> nameSet() {
    return chunks.stream().map(Chunk::name).sorted().toList();
  }
}
