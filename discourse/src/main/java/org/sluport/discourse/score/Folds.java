package org.sluport.discourse.score;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.discourse.Document;

/** Cross-validation by document. Copies of one text share a fold, and order does not matter. */
public final class Folds {
  private Folds() {}

  /** The documents of one of {@code count} folds, in their order; or else all the others. */
  public static List<Document> select(
      List<Document> documents, int count, int fold, long seed, boolean heldOut) {
    Map<String, String> firstOfText = new HashMap<>();
    Map<String, String> originals = new HashMap<>();
    for (Document document :
        documents.stream().sorted(Comparator.comparing(Document::id)).toList()) {
      originals.put(
          document.id(),
          firstOfText.computeIfAbsent(
              Document.lettersOf(document.text()), unused -> document.id()));
    }
    List<String> ids = new ArrayList<>(new TreeSet<>(originals.values()));
    if (ids.size() < count) {
      throw new InputException(
          ids.size() + " different documents cannot fill " + count + " folds; ask for fewer");
    }
    Collections.shuffle(ids, new Random(seed));
    Set<String> held =
        IntStream.range(0, ids.size())
            .filter(at -> at % count == fold)
            .mapToObj(ids::get)
            .collect(Collectors.toSet());
    return documents.stream()
        .filter(document -> held.contains(originals.get(document.id())) == heldOut)
        .toList();
  }
}
