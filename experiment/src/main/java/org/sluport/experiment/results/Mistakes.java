package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.results.Reading.Role;
import org.sluport.metrics.translation.Casing;
import org.sluport.metrics.translation.Chrf;
import org.sluport.slu.Parse;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.WordAligner;

/** Finds the utterances of a set on which a system does worst. */
record Mistakes(Judging judging, JudgedSet set, @Nullable WordAligner aligner) {
  private static final int MOST = 10;

  /** By their parses, or by their translations if the system only translates. */
  List<Mistake> worst(Map<View, List<Parse>> outputs) {
    List<Parse> parses = outputs.getOrDefault(View.PARSES, List.of());
    List<Parse> translations = outputs.getOrDefault(View.TRANSLATION, List.of());
    if (!parses.isEmpty()) {
      return ranked(index -> errors(set.references().get(index), parses.get(index)))
          .map(index -> misparsed(index, parses.get(index), translations))
          .toList();
    }
    if (translations.isEmpty() || set.originals().isEmpty()) {
      return List.of();
    }
    return ranked(index -> missedChrf(set.originals().get(index), translations.get(index)))
        .map(index -> mistranslated(index, translations.get(index).text()))
        .toList();
  }

  private Stream<Integer> ranked(IntToDoubleFunction badness) {
    double[] all = IntStream.range(0, set.references().size()).mapToDouble(badness).toArray();
    return IntStream.range(0, all.length)
        .filter(index -> all[index] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(index -> -all[index]))
        .limit(MOST);
  }

  /** Missed and spurious concepts and a wrong intent count one each; confidence breaks ties. */
  private double errors(Utterance reference, Parse parse) {
    Utterance predicted = parse.meaning();
    long errors =
        Stream.concat(
                    Reading.of(Role.REFERENCE, judging.language(), reference, predicted)
                        .pieces()
                        .stream(),
                    Reading.of(Role.PREDICTED, judging.language(), predicted, reference)
                        .pieces()
                        .stream())
                .filter(Reading.Piece::disputed)
                .count()
            + (reference.intent() == null || reference.intent().equals(predicted.intent()) ? 0 : 1);
    return errors == 0 ? 0 : errors + Math.exp(Math.min(0, parse.logProbability())) / 2;
  }

  private static double missedChrf(Utterance wanted, Parse translation) {
    Chrf chrf = Chrf.of(Casing.LOWER);
    int[] counts = chrf.count(wanted.text(), translation.text());
    return 100 - chrf.score(Arrays.stream(counts).asLongStream().toArray()).orElse(0);
  }

  private Mistake misparsed(int index, Parse parse, List<Parse> translations) {
    Utterance reference = set.references().get(index);
    List<Reading> readings = new ArrayList<>();
    readings.add(Reading.of(Role.REFERENCE, judging.language(), reference, parse.meaning()));
    readings.add(Reading.of(Role.PREDICTED, judging.language(), parse.meaning(), reference));
    if (judging.language().equals(judging.source())) {
      return new Mistake(reference.id(), readings, WordLinks.NONE);
    }
    String translation =
        parse.translation() != null || translations.isEmpty()
            ? parse.translation()
            : translations.get(index).text();
    String sourceText = translation;
    if (!set.originals().isEmpty()) {
      Utterance original = set.originals().get(index);
      readings.add(Reading.of(Role.ORIGINAL, judging.source(), original, original));
      sourceText = original.text();
    }
    if (translation != null) {
      readings.add(Reading.of(Role.TRANSLATION, judging.source(), translation));
    }
    return new Mistake(reference.id(), readings, links(sourceText, reference.text()));
  }

  private Mistake mistranslated(int index, String translation) {
    Utterance said = set.references().get(index);
    String wanted = set.originals().get(index).text();
    return new Mistake(
        said.id(),
        List.of(
            Reading.of(Role.ORIGINAL, judging.language(), said.text()),
            Reading.of(Role.REFERENCE, judging.source(), wanted),
            Reading.of(Role.TRANSLATION, judging.source(), translation)),
        links(wanted, said.text()));
  }

  private WordLinks links(@Nullable String source, String target) {
    if (aligner == null || source == null) {
      return WordLinks.NONE;
    }
    return WordLinks.of(
        new SentencePair(
            new Tokenizer(judging.source()).tokenize(source).forms(),
            new Tokenizer(judging.language()).tokenize(target).forms()),
        aligner);
  }
}
