package org.sluport.translate.phrase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.token.TokenRange;
import org.sluport.translate.align.Links;

class PhraseTrainerTest {
  private record Phrases(List<String> source, List<String> target) {
    static Phrases of(PhrasePair pair) {
      return new Phrases(pair.source(), pair.target());
    }
  }

  @Test
  void extractsAndSmoothsAsTheDefinitionsSay() {
    for (int seed = 0; seed < 20; seed++) {
      List<AlignedPair> pairs = Examples.randomPairs(new Random(seed), 40);
      Map<Phrases, Integer> counts = new HashMap<>();
      pairs.forEach(pair -> countEveryBox(pair, counts));
      PhraseTable table = new PhraseTrainer(new PhraseSettings(3, 1000, 100_000, 3)).train(pairs);

      assertThat(table.pairs().map(Phrases::of))
          .containsExactlyInAnyOrderElementsOf(counts.keySet());
      double once = Collections.frequency(counts.values(), 1);
      double discount =
          Math.max(
              0.5, Math.min(0.95, once / (once + 2 * Collections.frequency(counts.values(), 2))));
      for (PhrasePair pair : table.pairs().toList()) {
        int[] ofSource = counts(counts, other -> other.source().equals(pair.source()));
        int[] ofTarget = counts(counts, other -> other.target().equals(pair.target()));
        double smoothed =
            counts.getOrDefault(Phrases.of(pair), 0)
                - discount
                + discount * ofSource.length * ofTarget.length / counts.size();
        assertThat(Math.exp(pair.scores().getFloat(0)))
            .isCloseTo(smoothed / IntStream.of(ofTarget).sum(), within(1e-5));
        assertThat(Math.exp(pair.scores().getFloat(2)))
            .isCloseTo(smoothed / IntStream.of(ofSource).sum(), within(1e-5));
      }
    }
  }

  @Test
  void givesLexicalWeightsLinksAndOrientations() {
    PhraseTable table =
        new PhraseTrainer(PhraseSettings.DEFAULT)
            .train(
                List.of(
                    Examples.pair("red light", "luce rossa", "0-1 1-0"),
                    Examples.pair("red wine", "vino rosso", "0-1 1-0"),
                    Examples.pair("red house", "casa rossa", "0-1 1-0")));

    PhrasePair pair = table.translations(List.of("red", "light")).get(0);
    assertThat(pair.links()).hasToString("0-1 1-0");
    assertThat(Math.exp(pair.scores().getFloat(1))).isCloseTo(1, within(1e-6));
    assertThat(Math.exp(pair.scores().getFloat(3))).isCloseTo(2.0 / 3, within(1e-6));
    assertThat(table.translations(List.of("red")))
        .hasSize(2)
        .allSatisfy(
            red ->
                assertThat(Math.exp(red.reordering().getFloat(Orientation.SWAP.toPrevious())))
                    .isGreaterThan(0.5));
  }

  @Test
  void prunesRarePairsAndFilters() {
    List<AlignedPair> pairs =
        List.of(
            Examples.pair("a b", "x y", "0-0 1-1"),
            Examples.pair("a b", "x y", "0-0 1-1"),
            Examples.pair("a c", "w z", "0-0 1-1"));

    PhraseTable table = new PhraseTrainer(new PhraseSettings(7, 1, 1, 3)).train(pairs);

    assertThat(table.pairs().map(pair -> pair.source() + "" + pair.target()))
        .containsExactlyInAnyOrder("[a][x]", "[b][y]", "[c][z]", "[a, b][x, y]");
    assertThat(table.filtered(pair -> pair.source().size() == 2).pairs())
        .containsExactlyElementsOf(table.translations(List.of("a", "b")));
  }

  @Test
  void leavesOutLongPairsThatGeneralTextHoldsOnce() {
    AlignedPair own = Examples.pair("a b", "x y", "0-0 1-1");
    AlignedPair twice = Examples.pair("c b", "w y", "0-0 1-1");
    AlignedPair once = Examples.pair("d b", "v y", "0-0 1-1");
    PhraseTrainer trainer = new PhraseTrainer(new PhraseSettings(7, 30, 1000, 1));

    PhraseTable table = trainer.train(List.of(own), List.of(once, twice, twice));

    assertThat(table.pairs())
        .containsExactlyElementsOf(
            trainer
                .train(List.of(own, once, twice, twice))
                .pairs()
                .filter(pair -> !pair.source().equals(List.of("d", "b")))
                .toList())
        .hasSize(6);
  }

  @Test
  void givesOneTableOnAnyNumberOfThreads() {
    List<AlignedPair> pairs = Examples.randomPairs(new Random(1), 8000);
    Supplier<List<PhrasePair>> training =
        () -> new PhraseTrainer(PhraseSettings.DEFAULT).train(pairs).pairs().toList();

    assertThat(Examples.onThreads(4, training)).isEqualTo(Examples.onThreads(1, training));
  }

  private static int[] counts(Map<Phrases, Integer> counts, Predicate<Phrases> chosen) {
    return counts.entrySet().stream()
        .filter(entry -> chosen.test(entry.getKey()))
        .mapToInt(Map.Entry::getValue)
        .toArray();
  }

  private static void countEveryBox(AlignedPair pair, Map<Phrases, Integer> counts) {
    Links links = pair.links();
    for (TokenRange source : ranges(pair.source().size())) {
      for (TokenRange target : ranges(pair.target().size())) {
        if (IntStream.range(0, links.size()).anyMatch(link -> source.contains(links.source(link)))
            && IntStream.range(0, links.size())
                .allMatch(
                    link ->
                        source.contains(links.source(link))
                            == target.contains(links.target(link)))) {
          counts.merge(
              new Phrases(pair.source().forms(source), pair.target().forms(target)),
              1,
              Integer::sum);
        }
      }
    }
  }

  private static List<TokenRange> ranges(int length) {
    List<TokenRange> ranges = new ArrayList<>();
    for (int from = 0; from < length; from++) {
      for (int to = from + 1; to <= Math.min(length, from + 3); to++) {
        ranges.add(new TokenRange(from, to));
      }
    }
    return ranges;
  }
}
