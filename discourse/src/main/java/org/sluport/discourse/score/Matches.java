package org.sluport.discourse.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;
import org.sluport.discourse.parser.Position;

/** Compares the relations found in one document with its gold. */
public final class Matches {
  /** The token F1 from which an argument is partly right, as in CoNLL-2016. */
  private static final double PARTIAL_F1 = 0.7;

  /** A relation with its arguments as they are compared. */
  private record Item(Relation relation, WordSet arg1, WordSet arg2) {
    WordSet argument(boolean first) {
      return first ? arg1 : arg2;
    }
  }

  /** How many items each side has, and which of the gold ones were found. */
  record Outcome(int wanted, int found, BitSet right) {
    int[] counts() {
      return new int[] {wanted, found, right.cardinality()};
    }
  }

  /** When two items are the same: their keys are equal, which is quick to find, and they fit. */
  private record Rule(Function<Item, Object> key, BiPredicate<Item, Item> fits) {
    static Rule sameConnective(BiPredicate<Item, Item> fits) {
      return new Rule(item -> item.relation().connective(), fits);
    }

    static Rule sameArguments(BiPredicate<Item, Item> fits) {
      return new Rule(item -> List.of(item.arg1(), item.arg2()), fits);
    }
  }

  private static final int FULL_DEPTH = Integer.MAX_VALUE;

  private final Document document;
  private final List<Item> gold;
  private final List<Item> found;
  private final Outcome connectives;
  private final Map<WordSet, Item> goldByConnective = new HashMap<>();

  public Matches(Document document, List<Relation> found) {
    this.document = document;
    List<Item> allGold = items(document.relations());
    List<Item> allFound = items(found);
    connectives =
        match(explicit(allGold), explicit(allFound), Rule.sameConnective((wanted, item) -> true));
    gold = allGold.stream().filter(item -> item.relation().hasArguments()).toList();
    gold.forEach(item -> goldByConnective.putIfAbsent(item.relation().connective(), item));
    // Gold without an argument says nothing of the arguments that were found.
    Set<WordSet> bare =
        explicit(allGold).stream()
            .map(item -> item.relation().connective())
            .filter(connective -> !goldByConnective.containsKey(connective))
            .collect(Collectors.toSet());
    this.found =
        allFound.stream()
            .filter(
                item ->
                    !item.relation().isExplicit() || !bare.contains(item.relation().connective()))
            .toList();
  }

  private static List<Item> explicit(List<Item> items) {
    return items.stream().filter(item -> item.relation().isExplicit()).toList();
  }

  /** Whether the relation has the arguments of {@code wanted} and one of its senses. */
  public boolean isRight(Relation wanted, Relation relation) {
    return compared(wanted.arg1()).equals(compared(relation.arg1()))
        && compared(wanted.arg2()).equals(compared(relation.arg2()))
        && sameSense(wanted, relation, FULL_DEPTH);
  }

  private List<Item> items(List<Relation> relations) {
    return relations.stream()
        .filter(relation -> relation.type() != RelationType.NO_REL)
        .map(this::item)
        .toList();
  }

  private Item item(Relation relation) {
    return new Item(relation, compared(relation.arg1()), compared(relation.arg2()));
  }

  private WordSet compared(WordSet words) {
    WordSet trimmed = document.trimmed(words);
    return trimmed.isEmpty() ? words : trimmed;
  }

  Outcome outcome(Aspect aspect) {
    Predicate<Item> explicit = item -> item.relation().isExplicit();
    boolean first = aspect.name().endsWith("ARG1");
    return switch (aspect) {
      case CONNECTIVE -> connectives;
      case ARG1, ARG2 ->
          match(
              item -> true,
              item -> true,
              new Rule(item -> item.argument(first), (wanted, item) -> true));
      case ARGUMENTS ->
          match(item -> true, item -> true, Rule.sameArguments((wanted, item) -> true));
      case SENSE, OVERALL -> match(item -> true, item -> true, overall(FULL_DEPTH));
      case OVERALL_LEVEL_2 -> match(item -> true, item -> true, overall(2));
      case OVERALL_CLASS -> match(item -> true, item -> true, overall(1));
      case OVERALL_EXPLICIT -> match(explicit, explicit, overall(FULL_DEPTH));
      case OVERALL_NON_EXPLICIT -> match(explicit.negate(), explicit.negate(), overall(FULL_DEPTH));
      case OVERALL_UNTRIMMED ->
          match(
              item -> true,
              item -> true,
              new Rule(
                  item -> List.of(item.relation().arg1(), item.relation().arg2()),
                  overall(FULL_DEPTH).fits()));
      case SS_ARG1, SS_ARG2 -> positioned(this::isSameSentence, first);
      case PS_ARG1, PS_ARG2 -> positioned(item -> !isSameSentence(item), first);
      case ALL_ARG1, ALL_ARG2 -> positioned(item -> true, first);
      case EXACT_ARG1, EXACT_ARG2 ->
          spans(first, (wanted, words) -> wanted.argument(first).equals(words));
      case PARTIAL_ARG1, PARTIAL_ARG2 ->
          spans(
              first,
              (wanted, words) ->
                  2.0
                          * words.countShared(wanted.argument(first))
                          / (words.size() + wanted.argument(first).size())
                      >= PARTIAL_F1);
      case EXPLICIT_SENSE -> explicitSense();
      case MINUS_SUP_ARG1, MINUS_SUP_ARG2 ->
          spans(first, (wanted, words) -> words.equals(supplemented(wanted, first, false)));
      case PLUS_SUP_ARG1, PLUS_SUP_ARG2 ->
          spans(first, (wanted, words) -> words.equals(supplemented(wanted, first, true)));
      case ANY_SUP_ARG1, ANY_SUP_ARG2 ->
          spans(
              first,
              (wanted, words) ->
                  List.of(
                          wanted.argument(first),
                          supplemented(wanted, first, false),
                          supplemented(wanted, first, true))
                      .contains(words));
      case ATTRIBUTION -> attribution();
    };
  }

  /** Three counts for each of {@code senses}. A second gold sense counts where it was found. */
  int[] senseCounts(List<String> senses) {
    int[] counts = new int[3 * senses.size()];
    int[] twins = twins(gold, found, overall(FULL_DEPTH));
    BitSet unjudged = new BitSet();
    for (int at = 0; at < twins.length; at++) {
      int twin = twins[at];
      if (!gold.get(at).relation().senses().isEmpty()) {
        int sense = senses.indexOf(mainSense(twin < 0 ? gold.get(at) : found.get(twin)));
        if (sense >= 0) {
          counts[3 * sense]++;
          counts[3 * sense + 2] += twin < 0 ? 0 : 1;
        }
      } else if (twin >= 0) {
        unjudged.set(twin);
      }
    }
    IntStream.range(0, found.size())
        .filter(at -> !unjudged.get(at))
        .map(at -> senses.indexOf(mainSense(found.get(at))))
        .filter(sense -> sense >= 0)
        .forEach(sense -> counts[3 * sense + 1]++);
    return counts;
  }

  private static String mainSense(Item item) {
    return item.relation().senses().isEmpty() ? "" : item.relation().senses().get(0);
  }

  private static Rule overall(int level) {
    return Rule.sameArguments(
        (wanted, item) -> sameSense(wanted.relation(), item.relation(), level));
  }

  /** A connective whose gold has no sense is left out on both sides. */
  private Outcome explicitSense() {
    return match(
        item -> item.relation().isExplicit() && !item.relation().senses().isEmpty(),
        item -> {
          Item wanted = goldByConnective.get(item.relation().connective());
          return item.relation().isExplicit()
              && (wanted == null || !wanted.relation().senses().isEmpty());
        },
        Rule.sameConnective(overall(FULL_DEPTH).fits()));
  }

  private Outcome positioned(Predicate<Item> inClass, boolean first) {
    Predicate<Item> kept = item -> item.relation().isExplicit() && inClass.test(item);
    return match(
        kept,
        kept.and(item -> !item.argument(first).isEmpty()),
        Rule.sameConnective(
            (wanted, item) ->
                isSameSentence(wanted) == isSameSentence(item)
                    && wanted.argument(first).equals(item.argument(first))));
  }

  private Outcome spans(boolean first, BiPredicate<Item, WordSet> fits) {
    return match(
        item -> item.relation().isExplicit(),
        item -> item.relation().isExplicit() && !item.argument(first).isEmpty(),
        Rule.sameConnective((wanted, item) -> fits.test(wanted, item.argument(first))));
  }

  private Outcome attribution() {
    Predicate<Item> attributed =
        item -> item.relation().isExplicit() && !item.relation().attribution().isEmpty();
    return match(
        attributed,
        attributed,
        Rule.sameConnective(
            (wanted, item) ->
                compared(wanted.relation().attribution())
                    .equals(compared(item.relation().attribution()))));
  }

  private WordSet supplemented(Item item, boolean first, boolean joined) {
    WordSet argument = first ? item.relation().arg1() : item.relation().arg2();
    WordSet supplement = first ? item.relation().sup1() : item.relation().sup2();
    return compared(joined ? argument.union(supplement) : argument.minus(supplement));
  }

  /** A relation for which no Arg1 was found has the position of its gold twin. */
  private boolean isSameSentence(Item item) {
    if (item.arg1().isEmpty()) {
      Item wanted = goldByConnective.get(item.relation().connective());
      return wanted == null || isSameSentence(wanted);
    }
    return item.relation().connective().isEmpty()
        || Position.of(document, item.relation()) == Position.SAME;
  }

  private Outcome match(Predicate<Item> wantedKept, Predicate<Item> foundKept, Rule rule) {
    return match(
        gold.stream().filter(wantedKept).toList(), found.stream().filter(foundKept).toList(), rule);
  }

  private static Outcome match(List<Item> wanted, List<Item> offered, Rule rule) {
    int[] twins = twins(wanted, offered, rule);
    BitSet right = new BitSet();
    IntStream.range(0, twins.length).filter(at -> twins[at] >= 0).forEach(right::set);
    return new Outcome(wanted.size(), offered.size(), right);
  }

  /** Each wanted item takes the first free offer that matches; -1 if there is none. */
  private static int[] twins(List<Item> wanted, List<Item> offered, Rule rule) {
    Map<Object, List<Integer>> free =
        IntStream.range(0, offered.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    at -> rule.key().apply(offered.get(at)),
                    Collectors.toCollection(ArrayList::new)));
    int[] twins = new int[wanted.size()];
    Arrays.fill(twins, -1);
    for (int at = 0; at < twins.length; at++) {
      Item item = wanted.get(at);
      Iterator<Integer> offers = free.getOrDefault(rule.key().apply(item), List.of()).iterator();
      while (twins[at] < 0 && offers.hasNext()) {
        int offer = offers.next();
        if (rule.fits().test(item, offered.get(offer))) {
          twins[at] = offer;
          offers.remove();
        }
      }
    }
    return twins;
  }

  /** Only the first sense that was found counts. Gold without a sense accepts any. */
  private static boolean sameSense(Relation wanted, Relation relation, int level) {
    return wanted.senses().isEmpty()
        || (!relation.senses().isEmpty()
            && wanted.senses().stream()
                .anyMatch(sense -> cut(sense, level).equals(cut(relation.senses().get(0), level))));
  }

  private static List<String> cut(String sense, int level) {
    return Arrays.stream(sense.split("\\.", -1)).limit(level).toList();
  }
}
