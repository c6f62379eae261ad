package org.sluport.translate.phrase;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Scores the translations of one source phrase, and keeps the best. Thread-safe. */
final class PhraseScorer {
  static final List<String> SCORE_NAMES =
      Stream.concat(
              PhraseTable.USUAL_SCORES.stream(),
              Stream.of("rarity", "unlinked_source", "unlinked_target"))
          .toList();

  private static final int FORWARD = SCORE_NAMES.indexOf("forward");

  /** The shares of the orientations where nothing is known. */
  private static final double[] USUAL_ORIENTATIONS =
      Stream.of(Orientation.values(), Orientation.values())
          .flatMap(Arrays::stream)
          .mapToDouble(Orientation::usualShare)
          .toArray();

  /** How many occurrences the broader estimate of an orientation counts for. */
  private static final double ORIENTATION_PRIOR = 2;

  private final LinkedText source;
  private final LinkedText target;
  private final Marginals marginals;
  private final LexicalWeights forward;
  private final LexicalWeights backward;
  private final double discount;
  private final int longestSingleton;
  private final int longestStray;
  private final int generalStart;
  private final int mostTranslations;

  /** From the position {@code generalStart} on, {@code source} is text from another domain. */
  PhraseScorer(LinkedText source, LinkedText target, int generalStart, PhraseSettings settings) {
    this.generalStart = generalStart;
    this.source = source;
    this.target = target;
    marginals =
        Marginals.count(
            new PhraseWalk(/* source= */ target, /* target= */ source, settings.longestPhrase()));
    List<LexicalWeights> lexical =
        Stream.of(true, false)
            .parallel()
            .map(
                isForward ->
                    isForward
                        ? new LexicalWeights(target, source)
                        : new LexicalWeights(source, target))
            .toList();
    forward = lexical.get(0);
    backward = lexical.get(1);
    discount = marginals.discount();
    // The domain's own pairs have the first claim on the budget.
    longestSingleton =
        marginals.longestSingleton(
            (long) settings.pairBudget() * source.words.length / generalStart);
    longestStray =
        Math.min(marginals.longestSingleton(settings.pairBudget()), settings.longestStray());
    mostTranslations = settings.translations();
  }

  void score(Occurrences found, List<NumberedPair> table) {
    int[] phrase = slice(source, found.sourceStart(0), found.sourceLength());
    double[] ofPhrase = orientations(found, 0, found.size(), USUAL_ORIENTATIONS);
    int start = table.size();
    for (int translation = 0; translation < found.translations(); translation++) {
      boolean general = found.sourceStart(found.first(translation)) >= generalStart;
      if (found.count(translation) > 1
          || found.longerSide(translation) <= (general ? longestStray : longestSingleton)) {
        table.add(pair(phrase, found, translation, ofPhrase));
      }
    }
    if (table.size() - start > 1) {
      table.subList(start, table.size()).sort(Comparator.comparingDouble(pair -> -promise(pair)));
      table.subList(start + Math.min(table.size() - start, mostTranslations), table.size()).clear();
    }
  }

  /** The forward probability counts double: alone, the other scores favour rare translations. */
  private static double promise(NumberedPair pair) {
    double sum = pair.scores[FORWARD];
    for (int score = 0; score < PhraseTable.USUAL_SCORES.size(); score++) {
      sum += pair.scores[score];
    }
    return sum;
  }

  private NumberedPair pair(
      int[] phrase, Occurrences found, int translation, double[] phraseOrientations) {
    int count = found.count(translation);
    int first = found.first(translation);
    int best = bestLinked(found, first, count);
    int sourceStart = found.sourceStart(best);
    int targetStart = found.targetStart(best);
    int targetLength = found.targetLength(best);
    long targetKey = found.targetKey(best);
    // Kneser-Ney: what the discount frees is shared out by each phrase's number of partners.
    double smoothed =
        count
            - discount
            + discount
                * found.translations()
                * marginals.translations(targetKey)
                / marginals.pairs();
    float[] scores = {
      log(smoothed / marginals.occurrences(targetKey)),
      backward.of(sourceStart, phrase.length),
      log(smoothed / found.size()),
      forward.of(targetStart, targetLength),
      -1f / count,
      -unlinked(source, sourceStart, phrase.length),
      -unlinked(target, targetStart, targetLength)
    };
    scores = Arrays.copyOf(scores, SCORE_NAMES.size() + Orientation.SCORES);
    double[] orientations = orientations(found, first, count, phraseOrientations);
    for (int index = 0; index < orientations.length; index++) {
      scores[SCORE_NAMES.size() + index] = log(orientations[index]);
    }
    return new NumberedPair(
        phrase, slice(target, targetStart, targetLength), links(found, best), scores);
  }

  /** The occurrence whose links give the highest lexical weights. */
  private int bestLinked(Occurrences found, int first, int count) {
    int best = first;
    float bestWeight = Float.NEGATIVE_INFINITY;
    for (int occurrence = first; occurrence < first + count; occurrence++) {
      float weight =
          backward.of(found.sourceStart(occurrence), found.sourceLength())
              + forward.of(found.targetStart(occurrence), found.targetLength(occurrence));
      if (weight > bestWeight) {
        best = occurrence;
        bestWeight = weight;
      }
    }
    return best;
  }

  private int[] links(Occurrences found, int occurrence) {
    IntArrayList links = new IntArrayList();
    for (int word = 0; word < found.sourceLength(); word++) {
      int position = found.sourceStart(occurrence) + word;
      for (int link = 0; link < source.links.length(position); link++) {
        links.add(
            word * found.targetLength(occurrence)
                + source.links.get(position, link)
                - found.targetStart(occurrence));
      }
    }
    return links.toIntArray();
  }

  /** The shares of the orientations among some occurrences, drawn toward {@code prior}. */
  private double[] orientations(Occurrences found, int first, int count, double[] prior) {
    double[] shares = new double[Orientation.SCORES];
    for (int occurrence = first; occurrence < first + count; occurrence++) {
      int before = found.sourceStart(occurrence) - 1;
      int after = before + found.sourceLength() + 1;
      int start = found.targetStart(occurrence);
      shares[orientation(start - 1, before, after).toPrevious()]++;
      shares[orientation(start + found.targetLength(occurrence), after, before).toNext()]++;
    }
    for (int index = 0; index < shares.length; index++) {
      shares[index] =
          (shares[index] + ORIENTATION_PRIOR * prior[index]) / (count + ORIENTATION_PRIOR);
    }
    return shares;
  }

  private Orientation orientation(int neighbour, int sameSide, int otherSide) {
    if (target.isLinked(neighbour, sameSide)) {
      return Orientation.MONOTONE;
    }
    return target.isLinked(neighbour, otherSide) ? Orientation.SWAP : Orientation.DISCONTINUOUS;
  }

  private static int unlinked(LinkedText text, int from, int length) {
    int count = 0;
    for (int position = from; position < from + length; position++) {
      count += text.isLinked(position) ? 0 : 1;
    }
    return count;
  }

  private static int[] slice(LinkedText text, int from, int length) {
    return Arrays.copyOfRange(text.words, from, from + length);
  }

  /** Rounding to a float hides the last bit, in which platforms may differ. */
  private static float log(double value) {
    return (float) Math.log(value);
  }
}
