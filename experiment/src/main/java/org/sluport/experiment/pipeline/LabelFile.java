package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.ResponseSheet;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReviewSheet;

/** Reads a file of labels that people have given in the target language. */
final class LabelFile {
  private LabelFile() {}

  /** Those that may be learnt from. Only the translation of one of the originals has its id. */
  static List<Utterance> read(InputFile file, Map<String, Utterance> originals, Notices notices) {
    if (ResponseSheet.isSheet(file.path())) {
      throw new InputException(
          file.path(),
          "holds a bot's responses, and the source is no bot; port the bot itself, or leave this out");
    }
    List<Utterance> all = file.read(notices, options -> Corpora.read(file.path(), options));
    if (all.stream().noneMatch(Utterance::isLabelled)) {
      throw new InputException(
          file.path(), "no utterance has an intent or a concept; give it as translations instead");
    }
    boolean sharesIds = sharesIds(all, originals);
    List<Utterance> labels = new ArrayList<>();
    List<String> held = new ArrayList<>();
    for (Utterance label : all) {
      Utterance original = sharesIds ? originals.get(label.id()) : null;
      if (label.partition() == Partition.TEST
          || (original != null && original.partition() == Partition.TEST)) {
        held.add(label.id());
      } else if (!ReviewSheet.isUntouched(label)) {
        labels.add(original != null || ReviewSheet.isFromSheet(label) ? label : withOwnId(label));
      }
    }
    notices.addCases(file.path() + ": ids in the test part, left out", held);
    notices.add(
        file.path()
            + ": "
            + labels.size()
            + " of "
            + all.size()
            + " utterances are taken as labels");
    Set<String> known =
        originals.values().stream().flatMap(LabelFile::names).collect(Collectors.toSet());
    notices.addCases(
        file.path() + ": intents and concepts that the source lacks; check their spelling",
        labels.stream()
            .flatMap(LabelFile::names)
            .filter(name -> !known.contains(name))
            .distinct()
            .toList());
    return labels;
  }

  /** Another file, or the source, may use the same id for other words. */
  static Utterance withOwnId(Utterance label) {
    return label.withId(
        "label-" + label.id() + "-" + HexFormat.of().toHexDigits(label.text().hashCode()));
  }

  /** Two corpora may both count from 1, but only a translation mostly has its original's intent. */
  private static boolean sharesIds(List<Utterance> labels, Map<String, Utterance> originals) {
    if (labels.stream().anyMatch(ReviewSheet::isFromSheet)) {
      return true;
    }
    List<Utterance> known =
        labels.stream().filter(label -> originals.containsKey(label.id())).toList();
    long agreeing =
        known.stream()
            .filter(
                label ->
                    label.intent() == null
                        || label
                            .intent()
                            .equals(requireNonNull(originals.get(label.id())).intent()))
            .count();
    return Corpora.hasOwnIds(labels) && 2 * agreeing >= known.size();
  }

  private static Stream<String> names(Utterance utterance) {
    return Stream.concat(
        Stream.ofNullable(utterance.intent()),
        utterance.concepts().stream().map(Concept::attribute));
  }
}
