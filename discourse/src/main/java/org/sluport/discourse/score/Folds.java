package org.sluport.discourse.score;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.discourse.Document;

/** Cross-validation by document. A document's fold depends on the ids and the seed alone. */
public final class Folds {
  private Folds() {}

  /** The documents of one of {@code count} folds, in their order; or else all the others. */
  public static List<Document> select(
      List<Document> documents, int count, int fold, long seed, boolean heldOut) {
    if (documents.size() < count) {
      throw new InputException(
          documents.size() + " documents cannot fill " + count + " folds; ask for fewer");
    }
    List<String> ids = new ArrayList<>(documents.stream().map(Document::id).sorted().toList());
    Collections.shuffle(ids, new Random(seed));
    Set<String> held =
        IntStream.range(0, ids.size())
            .filter(at -> at % count == fold)
            .mapToObj(ids::get)
            .collect(Collectors.toSet());
    return documents.stream().filter(document -> held.contains(document.id()) == heldOut).toList();
  }
}
