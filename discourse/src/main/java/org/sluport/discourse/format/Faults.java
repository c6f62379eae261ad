package org.sluport.discourse.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sluport.corpora.Notices;
import org.sluport.discourse.Relation;

/** Counts and names faults, so that a corpus gives one notice for each kind. */
final class Faults {
  private final Map<Fault, List<String>> cases = new EnumMap<>(Fault.class);

  void add(Fault fault, String where) {
    cases.computeIfAbsent(fault, unused -> new ArrayList<>()).add(where);
  }

  static String at(Path file, long line) {
    return file.getFileName() + ":" + line;
  }

  /** Adds {@code relation} if it is of use. One that differs only in sense joins its twin. */
  void admit(Relation relation, String where, List<Relation> relations) {
    if (relation.isExplicit() && relation.connective().isEmpty()) {
      add(Fault.NO_CONNECTIVE, where);
      return;
    }
    if (!relation.hasArguments()) {
      add(relation.isExplicit() ? Fault.ONLY_CONNECTIVE : Fault.NO_ARGUMENT, where);
      if (!relation.isExplicit()) {
        return;
      }
    }
    if (relation.senses().isEmpty()) {
      add(Fault.NO_SENSE, where);
    }
    for (int at = 0; at < relations.size(); at++) {
      Relation twin = relations.get(at);
      if (twin.arg2().equals(relation.arg2())
          && twin.withSenses(relation.senses()).equals(relation)) {
        relations.set(
            at,
            twin.withSenses(
                Stream.concat(twin.senses().stream(), relation.senses().stream())
                    .distinct()
                    .toList()));
        return;
      }
    }
    relations.add(relation);
  }

  void report(Notices notices) {
    cases.forEach((fault, places) -> notices.addCases(fault.description(), places));
  }
}
