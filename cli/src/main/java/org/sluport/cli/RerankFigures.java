package org.sluport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.results.Contrast;
import org.sluport.metrics.Difference;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.report.ScoreText;
import org.sluport.metrics.report.TextTable;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.UnderstandingEvaluation;
import org.sluport.rerank.Outcome;
import org.sluport.rerank.Reranker;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.translate.Hypothesis;

/** Judges the re-ranking of n-best lists by the labels of the utterances at their positions. */
final class RerankFigures {
  private final Path file;
  private final List<Utterance> references;
  private final Language language;
  private final List<Outcome> outcomes = new ArrayList<>();

  /** Of a corpus that has a test part, that part is taken. */
  RerankFigures(Path file, List<Utterance> corpus, Language language) {
    this.file = file;
    List<Utterance> test =
        corpus.stream().filter(each -> each.partition() == Partition.TEST).toList();
    references = test.isEmpty() ? corpus : test;
    this.language = language;
  }

  void add(List<List<Hypothesis>> lists, Reranker reranker) {
    int first = outcomes.size();
    if (first + lists.size() > references.size()) {
      throw mismatch("more");
    }
    outcomes.addAll(
        IntStream.range(0, lists.size())
            .parallel()
            .mapToObj(
                index -> Outcome.of(lists.get(index), reranker, references.get(first + index)))
            .toList());
  }

  String table() {
    if (outcomes.size() < references.size()) {
      throw mismatch(Integer.toString(outcomes.size()));
    }
    Evaluation first = evaluate(Outcome::first);
    Evaluation chosen = evaluate(Outcome::chosen);
    TextTable table = new TextTable().left("Parses").right("CER", "Intent");
    addRow(table, "1-best", first);
    addRow(table, "Re-ranked", chosen);
    addRow(table, "Oracle", evaluate(Outcome::oracle));
    Difference change = chosen.comparedWith(first).get(0);
    return table.render()
        + Contrast.of(change)
            .map(contrast -> "\nRe-ranking changes the CER by " + contrast.describe() + ".\n")
            .orElse("");
  }

  private static void addRow(TextTable table, String name, Evaluation evaluation) {
    table.row(
        name,
        ScoreText.percentage(evaluation.score("cer").value()),
        ScoreText.percentage(evaluation.score("intent_accuracy").value()));
  }

  private Evaluation evaluate(Function<Outcome, ParsedTranslation> choice) {
    List<Utterance> parses =
        outcomes.stream().map(outcome -> choice.apply(outcome).parse().meaning()).toList();
    return UnderstandingEvaluation.of(
        references, parses, ReferenceKind.SOURCE, language, Resampling.DEFAULT);
  }

  private InputException mismatch(String lists) {
    return new InputException(
        file,
        "has "
            + references.size()
            + " utterances, but there are "
            + lists
            + " lists; give one for each list");
  }
}
