package org.sluport.experiment.discourse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;

/** The relations found in each document, by its id. */
record Parses(Map<String, List<Relation>> byDocument) {
  static final ModelFormat<Parses> FORMAT =
      new ModelFormat<>("discourse parses", 1, Parses::write, Parses::read);

  private void write(ModelOutput out) {
    out.writeInt(byDocument.size());
    new TreeMap<>(byDocument)
        .forEach(
            (id, relations) -> {
              out.writeString(id);
              out.writeList(
                  relations,
                  relation -> {
                    out.writeString(relation.type().name());
                    out.writeStrings(relation.senses());
                    relation.parts().forEach(part -> out.writeInts(part.stream().toArray()));
                  });
            });
  }

  private static Parses read(ModelInput in) {
    Supplier<WordSet> part = () -> WordSet.of(in.readInts());
    Map<String, List<Relation>> byDocument = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      byDocument.put(
          in.readString(),
          in.readList(
              () ->
                  new Relation(
                      RelationType.valueOf(in.readString()),
                      in.readStrings(),
                      part.get(),
                      part.get(),
                      part.get(),
                      part.get(),
                      part.get(),
                      part.get())));
    }
    return new Parses(byDocument);
  }
}
