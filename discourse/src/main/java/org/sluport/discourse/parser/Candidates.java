package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Document;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Choice;
import org.sluport.learn.FeatureVector;
import org.sluport.learn.Ranker;

/** The word sets that may be one argument of a connective, with their features. */
record Candidates(List<WordSet> spans, List<FeatureVector> features) {
  /** How many sentences before the connective's Arg1 may be, and how many Arg2 may run on for. */
  private static final int FURTHEST_BACK = 8;

  private static final int FURTHEST_ON = 2;

  /** Longer sentences are not offered whole, which bounds the work on text without full stops. */
  private static final int LONGEST_SENTENCE = 200;

  /** Among fragments: the words searched on an argument's usual side, and on the other. */
  private static final int USUAL_SIDE = 28;

  private static final int OTHER_SIDE = 8;

  /** Runs of clauses that hold the connective or stand next to it. */
  static Candidates forArg2(Site site, Cuts cuts) {
    WordSet connective = site.connective();
    TokenRange own = cuts.fragments() ? site.around(OTHER_SIDE, USUAL_SIDE) : site.own();
    int[] gaps = cuts.within(own, connective);
    int after = Arrays.binarySearch(gaps, connective.ranges().get(0).to());
    int latestStart = gaps[after < 0 ? gaps.length - 1 : Math.min(gaps.length - 1, after + 1)];
    List<TokenRange> ranges =
        new ArrayList<>(runs(gaps, (from, to) -> from <= latestStart && to >= connective.first()));
    for (int on = 1; on <= FURTHEST_ON && !cuts.fragments(); on++) {
      ranges.add(new TokenRange(own.from(), site.window(0, on).to()));
      ranges.add(new TokenRange(connective.first(), site.window(0, on).to()));
    }
    return of(ranges, connective, new SpanEvidence(site, cuts, WordSet.EMPTY, own, gaps)::of);
  }

  /** Runs of clauses near the connective, which may lie on both sides of Arg2. */
  static Candidates forNearArg1(Site site, Cuts cuts, WordSet arg2) {
    WordSet taken = site.connective().union(arg2);
    TokenRange own = cuts.fragments() ? site.around(USUAL_SIDE, USUAL_SIDE) : site.own();
    int[] gaps = cuts.within(own, taken);
    return of(
        runs(gaps, (from, to) -> true), taken, new SpanEvidence(site, cuts, arg2, own, gaps)::of);
  }

  /** Earlier sentences, the last two together, and the beginnings and ends of the last. */
  static Candidates forFarArg1(Site site, Cuts cuts, WordSet arg2) {
    Text text = site.text();
    TokenRange previous = site.previous();
    int[] gaps = cuts.within(previous, WordSet.EMPTY);
    List<TokenRange> ranges =
        new ArrayList<>(runs(gaps, (from, to) -> from == previous.from() || to == previous.to()));
    for (int back = 1; back <= Math.min(FURTHEST_BACK, site.sentence()); back++) {
      TokenRange sentence = text.sentence(site.sentence() - back);
      ranges.add(sentence);
      if (back == 2) {
        ranges.add(new TokenRange(sentence.from(), previous.to()));
      }
    }
    ranges.removeIf(range -> range.length() > LONGEST_SENTENCE);
    for (int at = 0, count = ranges.size(); at < count; at++) {
      WordSet trimmed = text.document.trimmed(WordSet.of(ranges.get(at)));
      ranges.addAll(trimmed.ranges());
    }
    return of(ranges, site.connective().union(arg2), new EarlierEvidence(site, cuts, arg2)::of);
  }

  /** The example that prefers {@code gold}, or else a span that differs only in punctuation. */
  Optional<Choice> choice(Document document, WordSet gold) {
    int right = spans.indexOf(gold);
    if (right < 0) {
      right = spans.stream().map(document::trimmed).toList().indexOf(document.trimmed(gold));
    }
    return right < 0 ? Optional.empty() : Optional.of(new Choice(features, right));
  }

  WordSet best(Ranker ranker) {
    double[] probabilities = ranker.probabilities(features);
    return IntStream.range(0, spans.size())
        .boxed()
        .max(Comparator.comparingDouble(at -> probabilities[at]))
        .map(spans::get)
        .orElse(WordSet.EMPTY);
  }

  private static List<TokenRange> runs(int[] gaps, BiPredicate<Integer, Integer> wanted) {
    List<TokenRange> ranges = new ArrayList<>();
    for (int start = 0; start < gaps.length; start++) {
      for (int end = start + 1; end < gaps.length; end++) {
        if (wanted.test(gaps[start], gaps[end])) {
          ranges.add(new TokenRange(gaps[start], gaps[end]));
        }
      }
    }
    return ranges;
  }

  private static Candidates of(
      List<TokenRange> ranges, WordSet taken, Function<WordSet, Evidence> describer) {
    List<WordSet> spans =
        ranges.stream()
            .map(range -> WordSet.of(range).minus(taken))
            .filter(span -> !span.isEmpty())
            .distinct()
            .toList();
    return new Candidates(
        spans, spans.stream().map(span -> describer.apply(span).vector()).toList());
  }
}
