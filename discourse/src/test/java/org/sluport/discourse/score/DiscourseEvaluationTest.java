package org.sluport.discourse.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;
import org.sluport.discourse.format.RawText;
import org.sluport.metrics.McNemar;
import org.sluport.metrics.Resampling;

class DiscourseEvaluationTest {
  // Words: It0 rained1 .2 | So3 we4 left5 because6 we7 were8 very9 wet10 .11 | Ann12 stayed13 .14
  private static final Document TEXT =
      RawText.document(
          "a", "It rained. So we left because we were very wet. Ann stayed.", new Language("en"));
  private static final Relation SO =
      explicit("Contingency.Cause.Result", 3, WordSet.range(0, 3), WordSet.range(4, 6));
  private static final Relation BECAUSE =
      explicit("Contingency.Cause.Reason", 6, WordSet.range(4, 6), WordSet.range(7, 12));
  private static final Relation ANN =
      new Relation(
          RelationType.IMPLICIT,
          List.of("Comparison.Contrast", "Expansion.Conjunction"),
          WordSet.EMPTY,
          WordSet.range(3, 12),
          WordSet.range(12, 15));

  private static Relation explicit(String sense, int connective, WordSet arg1, WordSet arg2) {
    return new Relation(RelationType.EXPLICIT, List.of(sense), WordSet.of(connective), arg1, arg2);
  }

  private static DiscourseEvaluation against(List<Relation> gold, Relation... found) {
    return new DiscourseEvaluation(
        List.of(TEXT.withRelations(Coverage.RELATIONS, gold)),
        List.of(List.of(found)),
        new Resampling(100, 1));
  }

  private static DiscourseEvaluation of(Relation... found) {
    return against(List.of(SO, BECAUSE, ANN), found);
  }

  private static List<Long> rates(DiscourseEvaluation evaluation, Aspect aspect) {
    return Arrays.stream(Rate.values())
        .map(rate -> Math.round(evaluation.score(aspect, rate).value().orElse(-1)))
        .toList();
  }

  @Test
  void goldIsRightInEveryWay() {
    assertThat(of(SO, BECAUSE, ANN).scores())
        .allSatisfy(score -> assertThat(score.value()).hasValue(100));
  }

  @Test
  void edgePunctuationAndTheChoiceAmongGoldSensesDoNotCount() {
    DiscourseEvaluation scored =
        of(
            SO.withArguments(WordSet.range(0, 2), SO.arg2()),
            ANN.withSenses(List.of("Expansion.Conjunction")));
    assertThat(rates(scored, Aspect.OVERALL)).containsExactly(100L, 67L, 80L);
    assertThat(rates(scored, Aspect.OVERALL_UNTRIMMED)).containsExactly(50L, 33L, 40L);
    assertThat(rates(scored, Aspect.SENSE)).containsExactly(67L, 67L, 67L);
  }

  @Test
  void repeatsAndHedgedSensesEarnNothing() {
    assertThat(rates(of(SO, SO), Aspect.OVERALL)).containsExactly(50L, 33L, 40L);
    DiscourseEvaluation hedged =
        of(SO.withSenses(List.of("Contingency.Cause.Reason", "Contingency.Cause.Result")));
    assertThat(rates(hedged, Aspect.OVERALL)).containsExactly(0L, 0L, 0L);
    assertThat(rates(hedged, Aspect.OVERALL_LEVEL_2)).containsExactly(100L, 33L, 50L);
  }

  @Test
  void aWrongPositionIsPropagatedToArg2() {
    DiscourseEvaluation scored = of(SO, BECAUSE.withArguments(SO.arg1(), BECAUSE.arg2()));
    assertThat(rates(scored, Aspect.SS_ARG2)).containsExactly(-1L, 0L, 0L);
    assertThat(rates(scored, Aspect.PS_ARG2)).containsExactly(50L, 100L, 67L);
    assertThat(rates(scored, Aspect.ALL_ARG2)).containsExactly(50L, 50L, 50L);
    assertThat(rates(scored, Aspect.EXACT_ARG2)).containsExactly(100L, 100L, 100L);
    assertThat(scored.mcNemar(of(BECAUSE))).containsEntry(Aspect.ALL_ARG1, new McNemar(1, 1));
  }

  @Test
  void anArgumentThatWasNotFoundCostsRecallAlone() {
    DiscourseEvaluation scored = of(SO.withArguments(WordSet.EMPTY, SO.arg2()), BECAUSE);
    assertThat(rates(scored, Aspect.ALL_ARG1)).containsExactly(100L, 50L, 67L);
    assertThat(rates(scored, Aspect.PS_ARG2)).containsExactly(100L, 100L, 100L);
  }

  @Test
  void goldWithoutAnArgumentCountsOnlyAsAConnective() {
    DiscourseEvaluation scored =
        against(List.of(SO.withArguments(SO.arg1(), WordSet.EMPTY), BECAUSE), SO, BECAUSE);
    assertThat(scored.scores())
        .allSatisfy(score -> assertThat(score.value().orElse(100)).isEqualTo(100));
    assertThat(List.of(scored.wanted(Aspect.CONNECTIVE), scored.wanted(Aspect.OVERALL)))
        .containsExactly(2, 1);
  }

  @Test
  void goldWithoutASenseEarnsNoSense() {
    DiscourseEvaluation scored =
        against(List.of(SO.withSenses(List.of()), BECAUSE), SO.withSenses(BECAUSE.senses()));

    assertThat(rates(scored, Aspect.EXPLICIT_SENSE)).containsExactly(-1L, 0L, 0L);
    assertThat(rates(scored, Aspect.SENSE)).containsExactly(-1L, 0L, 0L);
    assertThat(rates(scored, Aspect.OVERALL)).containsExactly(100L, 50L, 67L);
  }

  @Test
  void aRelationWithoutAnArgumentHidesNoOtherOfItsConnective() {
    DiscourseEvaluation scored =
        against(List.of(SO.withArguments(SO.arg1(), WordSet.EMPTY), SO, BECAUSE), BECAUSE);

    assertThat(rates(scored, Aspect.OVERALL)).containsExactly(100L, 50L, 67L);
  }

  @Test
  void copiesOfATextShareAFold() {
    List<Document> documents =
        IntStream.range(0, 6)
            .mapToObj(at -> RawText.document("d" + at, "Hi " + at / 2, Language.UNDETERMINED))
            .toList();

    for (int seed = 0; seed < 5; seed++) {
      assertThat(Folds.select(documents, 3, 0, seed, true).stream().map(Document::text).distinct())
          .hasSize(1);
    }
  }

  @Test
  void partialMatchNeedsSevenTenths() {
    assertThat(
            rates(
                of(BECAUSE.withArguments(WordSet.of(5), WordSet.range(7, 10))),
                Aspect.PARTIAL_ARG2))
        .containsExactly(100L, 50L, 67L);
    assertThat(
            rates(
                of(BECAUSE.withArguments(WordSet.of(5), WordSet.range(7, 10))),
                Aspect.PARTIAL_ARG1))
        .containsExactly(0L, 0L, 0L);
  }

  @Test
  void supplementsAndAttributionAreScoredWhereTheGoldHasThem() {
    Relation gold =
        new Relation(
            RelationType.EXPLICIT,
            SO.senses(),
            SO.connective(),
            SO.arg1(),
            SO.arg2(),
            WordSet.range(12, 14),
            WordSet.EMPTY,
            WordSet.range(6, 11));
    DiscourseEvaluation scored =
        against(List.of(gold), gold.withArguments(SO.arg1(), WordSet.range(4, 12)));
    assertThat(
            Stream.of(
                    Aspect.EXACT_ARG2,
                    Aspect.MINUS_SUP_ARG2,
                    Aspect.PLUS_SUP_ARG2,
                    Aspect.ANY_SUP_ARG2,
                    Aspect.ATTRIBUTION)
                .map(aspect -> rates(scored, aspect).get(2)))
        .containsExactly(0L, 0L, 100L, 100L, 100L);
    assertThat(of(SO).aspects()).doesNotContain(Aspect.ANY_SUP_ARG1, Aspect.ATTRIBUTION);
  }

  @Test
  void eachDocumentIsHeldOutOnce() {
    List<Document> documents =
        IntStream.range(0, 7)
            .mapToObj(at -> RawText.document("d" + at, "Hi " + at, Language.UNDETERMINED))
            .toList();
    assertThat(
            IntStream.range(0, 3)
                .boxed()
                .flatMap(fold -> Folds.select(documents, 3, fold, 5, true).stream()))
        .containsExactlyInAnyOrderElementsOf(documents);
    assertThat(Folds.select(documents, 3, 0, 5, false))
        .hasSize(4)
        .doesNotContainAnyElementsOf(Folds.select(documents, 3, 0, 5, true));
  }

  @Test
  void countsRelationsOverSpeakersAndTurns() {
    List<String> speakers = List.of("A", "B", "B");
    Document dialog =
        TEXT.withSentences(
                IntStream.range(0, 3)
                    .mapToObj(
                        at ->
                            new Sentence(
                                TEXT.sentences().get(at).words(), 0, at, speakers.get(at), null))
                    .toList())
            .withRelations(
                Coverage.RELATIONS,
                List.of(
                    SO,
                    BECAUSE,
                    ANN,
                    SO.withArguments(WordSet.range(0, 5), SO.arg2()),
                    BECAUSE.withArguments(BECAUSE.arg1(), WordSet.range(7, 14))));
    assertThat(CorpusStatistics.turns(List.of(dialog)).orElseThrow().rows())
        .extracting(row -> row.get(0) + " " + row.get(1))
        .containsExactly(
            "Total 4",
            "Missing span 0",
            "Cross-speaker span 1",
            "Cross-speaker relation 1",
            "Single-speaker relation 2",
            "Multi-turn span 1",
            "Single-turn span 1",
            "Single-turn relation 1");
  }
}
