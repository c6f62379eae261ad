package org.sluport.translate.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.sluport.translate.phrase.Examples.pair;
import static org.sluport.translate.phrase.Examples.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.token.TokenRange;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.phrase.AlignedPair;
import org.sluport.translate.phrase.Examples;
import org.sluport.translate.phrase.PhraseSettings;
import org.sluport.translate.phrase.PhraseTable;
import org.sluport.translate.phrase.PhraseTrainer;
import org.sluport.translate.smt.SmtModel;
import org.sluport.translate.smt.SmtSettings;
import org.sluport.translate.smt.SmtTrainer;

class DecoderTest {
  private static final SmtModel MODEL =
      train(
          List.of(
              pair("red light", "luce rossa", "0-1 1-0"),
              pair("the red light", "la luce rossa", "0-0 1-2 2-1"),
              pair("play music", "suona musica", "0-0 1-1"),
              pair("the entrance", "l'ingresso", "0-0 1-1")));

  private static SmtModel train(List<AlignedPair> pairs) {
    return new SmtTrainer(SmtSettings.DEFAULT, 1).train(pairs, Examples.ITALIAN);
  }

  private static Hypothesis best(Segment segment) {
    return MODEL.translator().translate(segment, 1).get(0);
  }

  private static SearchSettings search(int limit, int size) {
    return new SearchSettings(limit, size, size, 1e6, size);
  }

  private static Scores randomWeights(Random random, SmtModel model) {
    List<String> names = model.weights().names();
    return new Scores(names, random.doubles(names.size(), -0.5, 1).toArray());
  }

  @Test
  void findsTheBestTranslationsThatExhaustiveSearchFinds() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      List<AlignedPair> pairs = Examples.randomPairs(random, 60);
      SmtModel model = train(pairs);
      PhraseTable small = new PhraseTrainer(new PhraseSettings(3, 2, 100_000, 3)).train(pairs);
      ModelParts parts = model.parts().withTables(List.of(new NamedTable(SmtModel.TABLE, small)));
      Scores weights = randomWeights(random, model);
      int zoneStart = random.nextInt(3);
      List<TokenRange> zones =
          seed % 2 == 0
              ? List.of()
              : List.of(new TokenRange(zoneStart, zoneStart + 1 + random.nextInt(3)));
      Segment segment = new Segment(Examples.randomText(random, "abcd", 5), List.of(), zones);
      int limit = random.nextInt(6);

      Map<List<String>, Double> expected = ExhaustiveSearch.run(parts, weights, segment, limit);
      List<Hypothesis> found =
          new Decoder(parts, weights, search(limit, 10_000), UnknownWords.NO_GUESSES)
              .translate(segment, 20);

      List<Double> top =
          expected.values().stream().sorted(Comparator.reverseOrder()).limit(20).toList();
      assertThat(found.stream().map(hypothesis -> hypothesis.target().forms()))
          .doesNotHaveDuplicates()
          .hasSameSizeAs(top);
      for (int rank = 0; rank < top.size(); rank++) {
        Hypothesis hypothesis = found.get(rank);
        double weighted =
            weights.names().stream()
                .mapToDouble(name -> weights.value(name) * hypothesis.features().value(name))
                .sum();
        assertThat(hypothesis.score())
            .isCloseTo(top.get(rank), within(1e-3))
            .isCloseTo(weighted, within(1e-3));
        assertThat(expected.get(hypothesis.target().forms()))
            .isCloseTo(hypothesis.score(), within(1e-3));
      }
    }
  }

  @Test
  void alwaysTranslatesWithTheNarrowestBeamAndAnyConstraints() {
    Random random = new Random(1);
    SmtModel model = train(Examples.randomPairs(random, 60));
    for (int trial = 0; trial < 500; trial++) {
      int forcedStart = random.nextInt(70);
      int edge = 10 + random.nextInt(60);
      Segment segment =
          new Segment(
              Examples.randomText(random, "abcdq", 150),
              List.of(
                  new Segment.Forced(
                      new TokenRange(forcedStart, forcedStart + 1 + random.nextInt(80)), "Given")),
              List.of(
                  new TokenRange(edge - 1 - random.nextInt(9), edge),
                  new TokenRange(edge, edge + 1 + random.nextInt(80))));
      Translator translator =
          model
              .withWeights(randomWeights(random, model))
              .withSearch(search(random.nextInt(31), 1))
              .translator();

      assertThat(translator.translate(segment, 2).get(0).target().text()).containsOnlyOnce("Given");
    }
  }

  @Test
  void reordersLinksAndSpacesAsTheTrainingText() {
    Hypothesis hypothesis = best(Segment.of(text("play the red light")));

    assertThat(hypothesis.target().text()).isEqualTo("suona la luce rossa");
    assertThat(hypothesis.links()).hasToString("0-0 1-1 2-3 3-2");
    assertThat(best(Segment.of(text("the entrance"))).target()).isEqualTo(text("l'ingresso"));
    assertThat(best(Segment.of(text(" "))).target().text()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Beyoncé", "R&B", "|||", "</s>", "Ann@example.org"})
  void copiesUnknownWordsAsTheyWereWritten(String words) {
    assertThat(best(Segment.of(text("play " + words))).target().text()).isEqualTo("suona " + words);
  }

  @Test
  void samplesTheLikelierTranslationMoreOftenAndTheSameForOneSeed() {
    List<AlignedPair> pairs =
        new ArrayList<>(Collections.nCopies(12, pair("play", "suona", "0-0")));
    pairs.addAll(Collections.nCopies(4, pair("play", "gioca", "0-0")));
    Decoder decoder = train(pairs).translator();
    Segment play = Segment.of(text("play"));
    LongFunction<String> draw =
        seed -> decoder.sampler(seed, 1).translate(play, 1).get(0).target().text();

    List<String> drawn = LongStream.range(0, 400).mapToObj(draw).toList();

    assertThat(drawn)
        .containsOnly("suona", "gioca")
        .isEqualTo(LongStream.range(0, 400).mapToObj(draw).toList());
    assertThat(Collections.frequency(drawn, "suona")).isBetween(230, 340);
  }

  @Test
  void guessesACompoundFromThePhraseWithItsLetters() {
    SmtModel model =
        train(
            List.of(
                pair("e-mail", "posta", "0-0 1-0 2-0"), pair("play list", "scaletta", "0-0 1-0")));

    assertThat(model.translator().translate(Segment.of(text("email")), 1).get(0).target().text())
        .isEqualTo("posta");
    assertThat(model.translator().translate(Segment.of(text("playlist")), 1).get(0).target().text())
        .isEqualTo("scaletta");
  }

  @Test
  void writesForcedTranslationsExactly() {
    Hypothesis hypothesis =
        best(
            new Segment(
                text("play red light"),
                List.of(new Segment.Forced(new TokenRange(1, 3), "Red-Light")),
                List.of()));

    assertThat(hypothesis.target()).isEqualTo(text("suona Red-Light"));
    assertThat(hypothesis.links().contains(2, 3)).isTrue();
  }

  @Test
  void offersTheTranslationsOfEveryTableAndOfRelatedWords() {
    PhraseTable other =
        new PhraseTrainer(PhraseSettings.DEFAULT).train(List.of(pair("music", "canzoni", "0-0")));
    SmtModel both =
        MODEL.withParts(
            MODEL
                .parts()
                .withTables(
                    List.of(MODEL.parts().tables().get(0), new NamedTable("other", other))));

    assertThat(both.translator().translate(Segment.of(text("music")), 5))
        .extracting(found -> found.target().text(), found -> found.features().value("other.count"))
        .containsExactly(tuple("musica", 0.0), tuple("canzoni", 1.0));
    assertThat(both.translator().translate(Segment.of(text("lights")), 5))
        .extracting(found -> found.target().text())
        .containsExactly("luce", "lights");
  }

  @ParameterizedTest
  @ValueSource(ints = {500, 20_000})
  void translatesVeryLongLines(int repeats) {
    Hypothesis hypothesis = best(Segment.of(text("play music ".repeat(repeats))));

    assertThat(hypothesis.target().text()).isEqualTo("suona musica ".repeat(repeats).strip());
  }
}
