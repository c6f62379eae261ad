package org.sluport.experiment.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.sluport.experiment.report.page.AlignmentChart;
import org.sluport.experiment.report.page.BarChart;
import org.sluport.experiment.report.page.BarChart.Bar;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Block.Tone;
import org.sluport.experiment.report.page.ReliabilityChart;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.Diagnosis;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Mistake;
import org.sluport.experiment.results.Remarks;
import org.sluport.experiment.results.SystemFigures;
import org.sluport.experiment.results.UnknownWord;
import org.sluport.metrics.understanding.SlotCounts;

/** Where one system goes wrong on one split. */
record ErrorBlocks(Comparison split, SystemFigures figures) {
  private static final int MOST_BARS = 10;
  private static final int OPEN_MISTAKES = 4;
  private static final int MOST_WORDS = 40;

  List<Block> confidence() {
    List<Block> charts = new ArrayList<>();
    figures
        .diagnosis()
        .bins()
        .forEach(
            (kind, bins) -> {
              if (!bins.isEmpty()) {
                charts.add(new ReliabilityChart("Confidence in " + kind, bins));
              }
            });
    if (charts.isEmpty()) {
      return List.of();
    }
    return List.of(
        new Block.Prose(
            Remarks.calibration(split, figures).orElse("The confidences of " + subject() + "."),
            Tone.PLAIN),
        new Block.Columns(charts),
        Block.note(
            "Below the diagonal the model is too sure, and above it too modest. A larger dot holds more answers."));
  }

  List<Block> concepts() {
    Map<String, SlotCounts> concepts = figures.diagnosis().concepts();
    if (concepts.isEmpty()) {
      return List.of();
    }
    List<Bar> bars =
        Tables.byErrors(concepts).stream()
            .filter(concept -> Tables.errors(concept.getValue()) > 0)
            .limit(MOST_BARS)
            .map(
                concept ->
                    new Bar(
                        concept.getKey(),
                        Tables.errors(concept.getValue())
                            + " · F1 "
                            + Tables.percentage(concept.getValue().f1()),
                        Tables.errors(concept.getValue()),
                        Tone.CHOSEN))
            .toList();
    return List.of(
        bars.isEmpty()
            ? Block.note("No concept is missed or spurious for " + subject() + ".")
            : new BarChart("Missed and spurious concepts of " + subject(), bars),
        Block.fold("Every concept", new Block.Table(Tables.concepts(concepts))));
  }

  List<Block> intents() {
    List<Diagnosis.Confusion> confusions = figures.diagnosis().confusions();
    if (confusions.isEmpty()) {
      return figures.scores().containsKey("intent_accuracy")
          ? List.of(Block.note("No intent is mistaken by " + subject() + "."))
          : List.of();
    }
    List<Bar> bars =
        confusions.stream()
            .limit(MOST_BARS)
            .map(
                confusion ->
                    new Bar(
                        confusion.reference() + " → " + confusion.predicted(),
                        confusion.count() + " of " + confusion.total(),
                        confusion.count(),
                        Tone.CHOSEN))
            .toList();
    return List.of(
        new BarChart("What was meant → what was understood by " + subject(), bars),
        Block.fold("Every confusion", new Block.Table(Tables.confusions(confusions))));
  }

  List<Block> mistakes() {
    List<Mistake> mistakes = figures.diagnosis().mistakes();
    if (mistakes.isEmpty()) {
      return List.of();
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.note(
            figures.scores().containsKey("exact_match")
                ? "The most errors of "
                    + subject()
                    + ". Dashed red marks what the reference and the prediction do not share."
                : "The lowest chrF of " + subject() + "."));
    List<Block> cards = mistakes.stream().map(ErrorBlocks::card).toList();
    int open = Math.min(OPEN_MISTAKES, cards.size());
    blocks.addAll(cards.subList(0, open));
    if (cards.size() > open) {
      blocks.add(
          new Block.Fold(
              (cards.size() - open) + " more", false, cards.subList(open, cards.size())));
    }
    return blocks;
  }

  static List<Block> unknownWords(LanguageResults language) {
    Map<String, List<UnknownWord>> byLanguage =
        language.unknownWords().stream()
            .collect(
                Collectors.groupingBy(
                    UnknownWord::language, LinkedHashMap::new, Collectors.toList()));
    List<Block> blocks = new ArrayList<>();
    byLanguage.forEach(
        (tag, words) -> {
          blocks.add(
              Block.note(
                  String.format(
                      Locale.ROOT,
                      "Words of %s that the tables trained without dev cannot translate: %,d. The commonest:",
                      tag,
                      words.size())));
          blocks.add(
              new Block.Chips(
                  words.stream()
                      .limit(MOST_WORDS)
                      .map(word -> new Block.Chip(word.word(), Integer.toString(word.count())))
                      .toList()));
        });
    return blocks;
  }

  private static Block card(Mistake mistake) {
    List<Block> blocks = new ArrayList<>(List.of(new Block.Readings(mistake.readings())));
    if (!mistake.links().links().isEmpty()) {
      blocks.add(Block.fold("Word alignment", new AlignmentChart(mistake.links())));
    }
    return Block.card("Utterance " + mistake.id(), blocks);
  }

  private String subject() {
    return Remarks.subject(split, figures);
  }
}
