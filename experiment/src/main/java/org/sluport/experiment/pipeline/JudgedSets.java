package org.sluport.experiment.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.step.Step;

/** The steps that find what a language's systems are judged on. */
final class JudgedSets {
  private JudgedSets() {}

  /** One part of some labelled utterances, and the originals with their ids. */
  static Step<JudgedSet> partOf(
      Language language,
      Partition part,
      Step<List<Utterance>> labelled,
      Step<List<Utterance>> originals) {
    return Step.of("select part", language + ": select " + part.name().toLowerCase(Locale.ROOT))
        .minor()
        .settings(part)
        .inputs(labelled, originals)
        .inMemory(in -> withOriginals(Splits.part(in.get(labelled), part), in.get(originals)));
  }

  /**
   * The test part of a file, or all of it if it has none, less what is trained on.
   *
   * @param texts the language's own utterances, of which dev and train are trained on
   * @param labels what people have labelled besides, which is all trained on
   */
  static Step<JudgedSet> testFile(
      InputFile file,
      Step<List<Utterance>> texts,
      Step<List<Utterance>> labels,
      Step<List<Utterance>> originals) {
    Step<List<Utterance>> all =
        file.step("read corpus", "read test").inMemory(in -> file.readLabelled(in.notices()));
    return Step.of("select unseen test", file.language() + ": select test")
        .minor()
        .inputs(all, texts, labels, originals)
        .inMemory(
            in -> {
              List<Utterance> trained =
                  Stream.concat(
                          in.get(texts).stream().filter(Stage.FINAL::trainsOn),
                          in.get(labels).stream())
                      .toList();
              return withOriginals(
                  unseen(file.path(), in.get(all), trained, in.notices()), in.get(originals));
            });
  }

  /** Ids may be mere positions, so an original must also be in the same part, with that intent. */
  private static JudgedSet withOriginals(List<Utterance> references, List<Utterance> corpus) {
    Map<String, Utterance> byId = Utterance.byId(corpus);
    List<Utterance> originals = new ArrayList<>();
    for (Utterance reference : references) {
      Utterance original = byId.get(reference.id());
      if (original == null
          || original.partition() != reference.partition()
          || !Objects.equals(original.intent(), reference.intent())) {
        return new JudgedSet(references, List.of());
      }
      originals.add(original);
    }
    return new JudgedSet(references, originals);
  }

  /** People do repeat each other, so only the same words under the same id count as trained on. */
  private static List<Utterance> unseen(
      Path file, List<Utterance> all, List<Utterance> trained, Notices notices) {
    Set<List<String>> known =
        trained.stream().map(JudgedSets::idAndText).collect(Collectors.toSet());
    List<Utterance> marked = Splits.part(all, Partition.TEST);
    List<Utterance> unseen = new ArrayList<>();
    List<String> seen = new ArrayList<>();
    for (Utterance utterance : marked.isEmpty() ? all : marked) {
      if (known.contains(idAndText(utterance))
          || known.contains(idAndText(LabelFile.withOwnId(utterance)))) {
        seen.add(utterance.id());
      } else {
        unseen.add(utterance.withPartition(Partition.TEST));
      }
    }
    Set<String> texts = trained.stream().map(Utterance::text).collect(Collectors.toSet());
    long repeated = unseen.stream().filter(utterance -> texts.contains(utterance.text())).count();
    if (repeated == unseen.size()) {
      throw new InputException(file, "the model is trained on all of these; test it on others");
    }
    notices.addCases(file + ": ids that the model is trained on, left out of the test", seen);
    if (repeated > 0) {
      notices.add(
          file
              + ": "
              + repeated
              + " of "
              + unseen.size()
              + " test texts also occur in training, under other ids");
    }
    return unseen;
  }

  private static List<String> idAndText(Utterance utterance) {
    return List.of(utterance.id(), utterance.text());
  }
}
