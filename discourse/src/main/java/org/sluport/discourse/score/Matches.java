package org.sluport.discourse.score;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

  private final Document document;
  private final List<Item> gold;
  private final List<Item> found;
  private final Outcome connectives;

  public Matches(Document document, List<Relation> found) {
    this.document = document;
    List<Item> allGold = items(document.relations());
    List<Item> allFound = items(found);
    connectives = match(explicit(allGold), explicit(allFound), Matches::sameConnective);
    // Gold without an argument says nothing of the arguments that were found.
    Set<WordSet> bare =
        allGold.stream()
            .map(Item::relation)
            .filter(relation -> !relation.hasArguments())
            .map(Relation::connective)
            .collect(Collectors.toSet());
    Predicate<Item> judged =
        item -> !item.relation().isExplicit() || !bare.contains(item.relation().connective());
    gold = allGold.stream().filter(judged).toList();
    this.found = allFound.stream().filter(judged).toList();
  }

  private static List<Item> explicit(List<Item> items) {
    return items.stream().filter(item -> item.relation().isExplicit()).toList();
  }

  /** Whether the relation has the arguments of {@code wanted} and one of its senses. */
  public boolean isRight(Relation wanted, Relation relation) {
    return sameArguments(item(wanted), item(relation))
        && sameSense(wanted, relation, Integer.MAX_VALUE);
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
              (wanted, item) -> wanted.argument(first).equals(item.argument(first)));
      case ARGUMENTS -> match(item -> true, item -> true, Matches::sameArguments);
      case SENSE, OVERALL -> overall(item -> true, Integer.MAX_VALUE);
      case OVERALL_LEVEL_2 -> overall(item -> true, 2);
      case OVERALL_CLASS -> overall(item -> true, 1);
      case OVERALL_EXPLICIT -> overall(explicit, Integer.MAX_VALUE);
      case OVERALL_NON_EXPLICIT -> overall(explicit.negate(), Integer.MAX_VALUE);
      case OVERALL_UNTRIMMED ->
          match(
              item -> true,
              item -> true,
              (wanted, item) ->
                  wanted.relation().arg1().equals(item.relation().arg1())
                      && wanted.relation().arg2().equals(item.relation().arg2())
                      && sameSense(wanted.relation(), item.relation(), Integer.MAX_VALUE));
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
      case EXPLICIT_SENSE ->
          match(
              explicit,
              explicit,
              (wanted, item) ->
                  sameConnective(wanted, item)
                      && sameSense(wanted.relation(), item.relation(), Integer.MAX_VALUE));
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
    BitSet taken = new BitSet();
    for (Item wanted : gold) {
      int twin =
          twin(
              wanted,
              found,
              taken,
              (one, other) ->
                  sameArguments(one, other)
                      && sameSense(one.relation(), other.relation(), Integer.MAX_VALUE));
      int sense = senses.indexOf(mainSense(twin < 0 ? wanted : found.get(twin)));
      if (sense >= 0) {
        counts[3 * sense]++;
        counts[3 * sense + 2] += twin < 0 ? 0 : 1;
      }
    }
    found.stream()
        .mapToInt(item -> senses.indexOf(mainSense(item)))
        .filter(sense -> sense >= 0)
        .forEach(sense -> counts[3 * sense + 1]++);
    return counts;
  }

  private static String mainSense(Item item) {
    return item.relation().senses().isEmpty() ? "" : item.relation().senses().get(0);
  }

  private Outcome overall(Predicate<Item> kept, int level) {
    return match(
        kept,
        kept,
        (wanted, item) ->
            sameArguments(wanted, item) && sameSense(wanted.relation(), item.relation(), level));
  }

  private Outcome positioned(Predicate<Item> inClass, boolean first) {
    Predicate<Item> kept = item -> item.relation().isExplicit() && inClass.test(item);
    return match(
        kept,
        kept.and(item -> !item.argument(first).isEmpty()),
        (wanted, item) ->
            sameConnective(wanted, item)
                && isSameSentence(wanted) == isSameSentence(item)
                && wanted.argument(first).equals(item.argument(first)));
  }

  private Outcome spans(boolean first, BiPredicate<Item, WordSet> fits) {
    return match(
        item -> item.relation().isExplicit(),
        item -> item.relation().isExplicit() && !item.argument(first).isEmpty(),
        (wanted, item) -> sameConnective(wanted, item) && fits.test(wanted, item.argument(first)));
  }

  private Outcome attribution() {
    Predicate<Item> attributed =
        item -> item.relation().isExplicit() && !item.relation().attribution().isEmpty();
    return match(
        attributed,
        attributed,
        (wanted, item) ->
            sameConnective(wanted, item)
                && compared(wanted.relation().attribution())
                    .equals(compared(item.relation().attribution())));
  }

  private WordSet supplemented(Item item, boolean first, boolean joined) {
    WordSet argument = first ? item.relation().arg1() : item.relation().arg2();
    WordSet supplement = first ? item.relation().sup1() : item.relation().sup2();
    return compared(joined ? argument.union(supplement) : argument.minus(supplement));
  }

  /** A relation for which no Arg1 was found has the position of its gold twin. */
  private boolean isSameSentence(Item item) {
    if (item.arg1().isEmpty()) {
      return gold.stream()
          .filter(wanted -> !wanted.arg1().isEmpty() && sameConnective(wanted, item))
          .findFirst()
          .map(this::isSameSentence)
          .orElse(true);
    }
    return item.relation().connective().isEmpty()
        || Position.of(document, item.relation()) == Position.SAME;
  }

  private Outcome match(
      Predicate<Item> wantedKept, Predicate<Item> foundKept, BiPredicate<Item, Item> same) {
    return match(
        gold.stream().filter(wantedKept).toList(), found.stream().filter(foundKept).toList(), same);
  }

  private static Outcome match(
      List<Item> wanted, List<Item> offered, BiPredicate<Item, Item> same) {
    BitSet taken = new BitSet();
    BitSet right = new BitSet();
    for (int at = 0; at < wanted.size(); at++) {
      right.set(at, twin(wanted.get(at), offered, taken, same) >= 0);
    }
    return new Outcome(wanted.size(), offered.size(), right);
  }

  /** Takes the first free item that matches; -1 if there is none. */
  private static int twin(
      Item wanted, List<Item> offered, BitSet taken, BiPredicate<Item, Item> same) {
    for (int at = taken.nextClearBit(0); at < offered.size(); at = taken.nextClearBit(at + 1)) {
      if (same.test(wanted, offered.get(at))) {
        taken.set(at);
        return at;
      }
    }
    return -1;
  }

  private static boolean sameConnective(Item wanted, Item item) {
    return wanted.relation().connective().equals(item.relation().connective());
  }

  private static boolean sameArguments(Item wanted, Item item) {
    return wanted.arg1().equals(item.arg1()) && wanted.arg2().equals(item.arg2());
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
