package org.sluport.rerank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sluport.rerank.Toy.hypothesis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.align.Links;

class RerankerTest {
  private static final List<Hypothesis> LIST =
      List.of(
          hypothesis("volume a escape at rome", 0),
          hypothesis("book a flight to rome", -1),
          hypothesis("play some jazz", -30));

  private static Reranker reranker(Pruning pruning) {
    return new Reranker(Toy.MODEL, Toy.JOINT, pruning, RerankWeights.usual());
  }

  private static List<String> texts(List<ParsedTranslation> ranked) {
    return ranked.stream().map(each -> each.parse().text()).toList();
  }

  @Test
  void prefersTheTranslationThatSoundsLikeTheCorpus() {
    assertThat(texts(reranker(Pruning.keeping(3)).rank(LIST, 1)))
        .startsWith("book a flight to rome")
        .hasSize(3);
  }

  @Test
  void leavesOutWhatIsFarBelowTheBest() {
    assertThat(texts(reranker(new Pruning(3, 8, 1)).rank(LIST, 1)))
        .doesNotContain("play some jazz")
        .hasSize(2);
  }

  @Test
  void stopsAtASureFirstParseUnlessMoreAreWanted() {
    Reranker hasty = reranker(new Pruning(3, 8, 0));

    assertThat(texts(hasty.rank(LIST, 1))).containsExactly("volume a escape at rome");
    assertThat(hasty.rank(LIST, 3)).hasSize(3);
  }

  @Test
  void passesOverScoresThatAreNotFinite() {
    Reranker reranker = reranker(Pruning.keeping(3));
    Hypothesis broken = hypothesis("fly to oslo", Double.NaN);

    assertThat(texts(reranker.rank(List.of(broken, hypothesis("zzz qqq", -2)), 1)))
        .containsExactly("zzz qqq");
    assertThat(texts(reranker.rank(List.of(broken), 1))).containsExactly("fly to oslo");
  }

  @Test
  void theOracleLooksBeyondThePrunedList() {
    Outcome outcome =
        Outcome.of(
            LIST, reranker(new Pruning(3, 8, 1)), Toy.utterance("music", "pon", "genre", "jazz"));

    assertThat(texts(List.of(outcome.first(), outcome.chosen(), outcome.oracle())))
        .containsExactly("volume a escape at rome", "book a flight to rome", "play some jazz");
  }

  @Test
  void theThesisPutsTheJointScoreInPlaceOfTheLanguageModels() {
    Hypothesis scored =
        new Hypothesis(
            LIST.get(1).target(), Links.NONE, new Scores(List.of("lm"), new double[] {-10}), -7);
    Scores weights = RerankWeights.substituting(Scores.of(Map.of("lm", 0.5)));
    ParsedTranslation ranked =
        reranker(Pruning.keeping(2)).withWeights(weights).rank(List.of(scored, scored), 1).get(0);
    double joint =
        Toy.JOINT
            .logProbabilities(JointSentence.allOf(List.of(ranked.parse().meaning()), Toy.ENGLISH))[
            0];

    assertThat(ranked.score()).isCloseTo(-7 + 0.5 * 10 + 0.5 * joint, within(1e-9));
  }

  @Test
  void recoversTheLanguageModelsWeightsFromScores() {
    Random random = new Random(1);
    List<String> names = List.of("LM0", "words", "phrases", "general_lm", "lm.unknown");
    Scores weights = new Scores(names, new double[] {0.4, -1, 2, 0.15, 3});
    List<Hypothesis> list = new ArrayList<>();
    for (int count = 0; count < 30; count++) {
      int words = random.nextInt(9);
      Scores features =
          new Scores(
              names,
              new double[] {-40 * random.nextDouble(), words, words, -40 * random.nextDouble(), 0});
      list.add(new Hypothesis(LIST.get(0).target(), Links.NONE, features, weights.dot(features)));
    }

    Scores recovered = LanguageModelWeights.recover(List.of(list));

    assertThat(recovered.names()).containsExactly("LM0", "general_lm");
    assertThat(recovered.value("LM0")).isCloseTo(0.4, within(1e-4));
    assertThat(recovered.value("general_lm")).isCloseTo(0.15, within(1e-4));
  }
}
