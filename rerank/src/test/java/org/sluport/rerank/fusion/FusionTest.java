package org.sluport.rerank.fusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.rerank.Toy;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.rerank.joint.JointTrainer;
import org.sluport.slu.Parse;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.model.SluTrainer;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.projection.WordEdges;
import org.sluport.slu.source.BackProjection;
import org.sluport.slu.source.Ranker;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.align.AlignerSettings;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.WordAligner;

class FusionTest {
  private static final Language SPANISH = new Language("es");
  private static final Map<String, String> WORDS =
      Map.of("vuela", "fly", "a", "to", "pon", "put", "algo", "on", "toca", "play", "de", "some");

  /** The target side has seen one wording of each intent, and never "toca de". */
  private static final List<Utterance> PORTED =
      List.of(
          Toy.utterance("travel", "vuela a", "city", "rome"),
          Toy.utterance("travel", "vuela a", "city", "oslo"),
          Toy.utterance("music", "pon algo", "genre", "jazz"),
          Toy.utterance("music", "pon algo", "genre", "rock"));

  private static final Pooling POOLING = pooling();

  private final Fusion fusion =
      new Fusion(FusionTest::wordByWord, POOLING, FusionWeights.usual(true), 0.3);

  @Test
  void takesFromTheTranslationWhatTheTargetSideHasNotSeen() {
    Parse parse = fusion.parse("toca de blues");

    assertThat(parse.meaning())
        .isEqualTo(Toy.utterance("music", "toca de", "genre", "blues").withId(""));
    assertThat(parse.translation()).isEqualTo("play some blues");
    assertThat(parse.concepts().get(0).sourceValue()).isEqualTo("blues");
  }

  @Test
  void givesDifferentParsesWhoseProbabilitiesAddUpToAtMostOne() {
    List<Parse> parses = fusion.parse("zzz jazz rome", 5);

    assertThat(parses).extracting(Parse::meaning).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    assertThat(parses.stream().mapToDouble(parse -> Math.exp(parse.logProbability())).sum())
        .isBetween(0.5, 1 + 1e-9);
  }

  @Test
  void parsesBlankUnknownAndLongTextsInOneBatch() {
    List<Parse> parses = fusion.parseAll(List.of(" ", "zzz qqq", "vuela a lima ".repeat(200)));

    assertThat(parses.get(0).intent()).isNull();
    assertThat(parses.get(1).intent().probability()).isBetween(0.0, 1.0);
    assertThat(parses.get(2).intentName()).isEqualTo("travel");
  }

  @Test
  void tuningLowersConfidencesThatDevDoesNotBearOut() {
    List<Utterance> contrary =
        Collections.nCopies(200, Toy.utterance("music", "vuela a", "genre", "rome"));
    Fusion tuned = new Fusion(FusionTest::wordByWord, POOLING, fusion.tune(contrary), 0.3);

    assertThat(fusion.parse("vuela a rome").intent().probability()).isGreaterThan(0.8);
    assertThat(tuned.parse("vuela a rome").intent())
        .matches(intent -> intent.label().equals("music") || intent.probability() < 0.3);
  }

  @Test
  void riskPrefersTheReadingThatMostOthersAreCloseTo() {
    Chunk city = new Chunk("city", new TokenRange(0, 1));
    Chunk longerCity = new Chunk("city", new TokenRange(0, 2));
    List<Reading> readings =
        List.of(
            new Reading("go", List.of()),
            new Reading("go", List.of(city)),
            new Reading("go", List.of(longerCity)));
    List<Scores> features =
        Stream.of(0.36, 0.34, 0.30).map(share -> Scores.of(Map.of("f", Math.log(share)))).toList();
    Pool pool = new Pool("new york", "", readings, features, Map.of());
    Scores weights = Scores.of(Map.of("f", 1.0));

    assertThat(new Verdict(pool, weights, 0).best()).isEqualTo(readings.get(0));
    assertThat(new Verdict(pool, weights, 0.3).best()).isEqualTo(readings.get(1));
  }

  @Test
  void calibrationFindsHowOftenEachShareIsRight() {
    Random random = new Random(1);
    Calibration truth = new Calibration(0.5, -0.7);
    List<Calibration.Case> cases =
        random
            .doubles(5000)
            .mapToObj(
                share -> new Calibration.Case(share, random.nextDouble() < truth.confidence(share)))
            .toList();

    Calibration fitted = new Calibration(1, 0).fitted(cases);

    assertThat(fitted.slope()).isCloseTo(0.5, within(0.07));
    assertThat(fitted.offset()).isCloseTo(-0.7, within(0.1));
  }

  @Test
  void backedOffProbabilitiesAddUpToOne() {
    Backoff backoff = new Backoff();
    Random random = new Random(1);
    for (int count = 0; count < 50; count++) {
      backoff.add(random.nextInt(4), new long[] {100, 200 + random.nextInt(3)});
    }

    assertThat(
            IntStream.range(0, 10)
                .mapToDouble(symbol -> backoff.probability(symbol, new long[] {100, 201}, 0.1))
                .sum())
        .isCloseTo(1, within(1e-9));
  }

  private static Pooling pooling() {
    List<JointSentence> sentences = JointSentence.allOf(PORTED, SPANISH);
    TargetSide target =
        new TargetSide(
            new SluTrainer(ModelSettings.DEFAULT, SPANISH, 1).train(PORTED, Notices.IGNORED),
            new JointTrainer(FusionSettings.DEFAULT.joint(), 1)
                .train(sentences, List.of(), Notices.IGNORED),
            StoryCounts.of(sentences));
    WordAligner aligner =
        new AlignerTrainer(AlignerSettings.DEFAULT, 1)
            .train(
                new TreeMap<>(WORDS)
                    .entrySet().stream()
                        .map(
                            pair ->
                                new SentencePair(List.of(pair.getValue()), List.of(pair.getKey())))
                        .toList(),
                Notices.IGNORED)
            .model();
    return new Pooling(
        target,
        new SourceSide(
            Toy.MODEL,
            Ranker.asTranslated(Toy.MODEL),
            new BackProjection(aligner, WordEdges.ANY_TOKEN, EdgeHabits.NONE),
            5));
  }

  private static List<Hypothesis> wordByWord(Segment segment, int count) {
    Links.Builder links = new Links.Builder();
    IntStream.range(0, segment.source().size()).forEach(token -> links.add(token, token));
    String text =
        segment.source().forms().stream()
            .map(word -> WORDS.getOrDefault(word, word))
            .collect(Collectors.joining(" "));
    return List.of(new Hypothesis(Toy.hypothesis(text, 0).target(), links.build(), Scores.NONE, 0));
  }
}
