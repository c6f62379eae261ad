package org.sluport.experiment.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelFile;
import org.sluport.experiment.results.Reading.Piece;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.SlotCounts;
import org.sluport.slu.Parse;

class DiagnosisTest {
  private static final String TEXT = "wake me at six";

  private static Utterance said(String id, String intent, Concept... concepts) {
    return new Utterance(id, TEXT, intent, List.of(concepts));
  }

  @Test
  void ranksAndMarksMistakesAndSurvivesTheCache(@TempDir Path folder) {
    Concept atSix = new Concept("time", new Span(8, 14));
    Concept six = new Concept("hour", new Span(11, 14));
    List<Utterance> references =
        List.of(
            said("right", "set", atSix), said("intent", "set"), said("spans", "set", atSix, six));
    List<Parse> parses =
        Stream.of(
                said("", "set", atSix),
                said("", "query"),
                said("", "set", new Concept("time", new Span(5, 14))))
            .map(Parse::of)
            .toList();
    Language english = new Language("en");
    Comparison comparison =
        new Judging(english, english, Partition.TEST, ReferenceKind.GOLD, 1)
            .compare(
                new JudgedSet(references, List.of()),
                Map.of("only", Map.of(View.PARSES, parses)),
                null);
    Diagnosis diagnosis = comparison.systems().get(0).diagnosis();

    assertThat(diagnosis.mistakes()).extracting(Mistake::id).containsExactly("spans", "intent");
    assertThat(diagnosis.mistakes().get(0).readings().get(0).pieces())
        .filteredOn(Piece::disputed)
        .containsExactly(new Piece("at six", "time", true), new Piece("six", "hour", true));
    assertThat(diagnosis.confusions())
        .containsExactly(new Diagnosis.Confusion("set", "query", 1, 3));
    assertThat(diagnosis.concepts()).containsEntry("time", new SlotCounts(2, 2, 1));

    Path file = folder.resolve("comparison");
    ModelFile.save(file, Comparison.FORMAT, comparison, Map.of());
    assertThat(ModelFile.load(file, Comparison.FORMAT)).isEqualTo(comparison);
  }
}
