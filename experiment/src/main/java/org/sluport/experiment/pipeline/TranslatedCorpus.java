package org.sluport.experiment.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.adapt.style.Style;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Translations;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.align.SentencePair;

/**
 * The source corpus and its translations, each utterance in train, dev or test.
 *
 * @param originals the whole source corpus
 * @param pairs those of it that have a usable translation: the train part, and then dev and test
 */
record TranslatedCorpus(
    List<Utterance> originals, List<TranslatedUtterance> pairs, WordEdges edges, Style style) {
  /** With fewer pairs, half or more of the concepts may be misplaced between unlike languages. */
  private static final int FEW_PAIRS = 200;

  static TranslatedCorpus read(
      InputFile file, List<Utterance> source, ExperimentSettings settings, Notices notices) {
    Map<String, String> translations =
        file.read(notices, options -> Translations.read(file.path(), source, options));
    Language from = settings.source().language();
    List<TranslatedUtterance> pairs =
        usable(
            file.path(),
            TranslatedUtterance.of(source, translations, from, file.language()),
            notices);
    List<Partition> partitions =
        Splits.assign(
            pairs.stream().map(TranslatedUtterance::original).toList(),
            index -> pairs.get(index).target().forms(),
            settings.devShare(),
            settings.seed());
    if (!partitions.contains(Partition.TRAIN)) {
      throw new InputException(
          file.path(), "no utterance outside dev and test has a usable translation; add some");
    }
    List<TranslatedUtterance> split =
        IntStream.range(0, pairs.size())
            .mapToObj(index -> pairs.get(index).withPartition(partitions.get(index)))
            .sorted(Comparator.comparing(pair -> pair.original().partition()))
            .toList();
    Map<String, Utterance> byId = new HashMap<>();
    split.forEach(pair -> byId.put(pair.original().id(), pair.original()));
    List<Utterance> originals =
        source.stream().map(u -> byId.getOrDefault(u.id(), Splits.assigned(u))).toList();
    return of(originals, split, from);
  }

  static TranslatedCorpus withoutTranslations(List<Utterance> source, ExperimentSettings settings) {
    Language language = settings.source().language();
    return of(Splits.of(source, settings), List.of(), language);
  }

  private static TranslatedCorpus of(
      List<Utterance> originals, List<TranslatedUtterance> pairs, Language source) {
    List<Utterance> train = Splits.part(originals, Partition.TRAIN);
    return new TranslatedCorpus(
        originals,
        pairs,
        WordEdges.habitOf(train, new Tokenizer(source)),
        Style.of(train.stream().map(Utterance::text).toList()));
  }

  /** The utterances of train and dev that have no translation. */
  List<Utterance> untranslated() {
    Set<String> ids = pairs.stream().map(pair -> pair.original().id()).collect(Collectors.toSet());
    return originals.stream()
        .filter(original -> Stage.FINAL.trainsOn(original) && !ids.contains(original.id()))
        .toList();
  }

  /** The pairs that models of that stage learn from, which are the first ones. */
  List<TranslatedUtterance> learnt(Stage stage) {
    return pairs.stream().filter(pair -> stage.trainsOn(pair.original())).toList();
  }

  List<TranslatedUtterance> dev(DevPart part) {
    return pairs.stream().filter(pair -> part.includes(pair.original())).toList();
  }

  /** The pairs that the aligner can use. The others are listed by id, after {@code heading}. */
  static List<TranslatedUtterance> alignable(
      List<TranslatedUtterance> pairs, String heading, Notices notices) {
    List<TranslatedUtterance> usable = new ArrayList<>();
    List<String> unusable = new ArrayList<>();
    for (TranslatedUtterance pair : pairs) {
      if (pair.sentencePair().isAlignable()) {
        usable.add(pair);
      } else {
        unusable.add(pair.original().id());
      }
    }
    notices.addCases(
        heading
            + " left out, being empty on one side, lopsided or over "
            + SentencePair.MOST_TOKENS
            + " tokens",
        unusable);
    return usable;
  }

  private static List<TranslatedUtterance> usable(
      Path file, List<TranslatedUtterance> pairs, Notices notices) {
    List<TranslatedUtterance> usable = alignable(pairs, file + ": ids", notices);
    long copies =
        pairs.stream()
            .filter(pair -> pair.source().text().equalsIgnoreCase(pair.target().text()))
            .count();
    if (2 * copies > pairs.size()) {
      notices.add(
          file
              + ": "
              + copies
              + " of "
              + pairs.size()
              + " translations are the source's own words");
    }
    if (usable.size() < FEW_PAIRS) {
      notices.add(
          file
              + ": "
              + usable.size()
              + " pairs are too few to align words well, and dev cannot show misplaced concepts;"
              + " check the ported corpus, or add bitext");
    }
    return usable;
  }
}
