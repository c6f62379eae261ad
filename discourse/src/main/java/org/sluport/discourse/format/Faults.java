package org.sluport.discourse.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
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

  /** Adds {@code relation} if it is of use. */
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
    relations.add(relation);
  }

  /** Relations that differ only in sense become one, in the place of the first. */
  static List<Relation> joinTwins(List<Relation> relations) {
    Map<Relation, Relation> joined = new LinkedHashMap<>();
    for (Relation relation : relations) {
      joined.merge(
          relation.withSenses(List.of()),
          relation,
          (first, twin) ->
              first.withSenses(
                  Stream.concat(first.senses().stream(), twin.senses().stream())
                      .distinct()
                      .toList()));
    }
    return List.copyOf(joined.values());
  }

  void report(Notices notices) {
    cases.forEach((fault, places) -> notices.addCases(fault.description(), places));
  }
}
