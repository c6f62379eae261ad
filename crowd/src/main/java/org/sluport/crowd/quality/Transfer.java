package org.sluport.crowd.quality;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Utterance;
import org.sluport.crowd.Item;
import org.sluport.metrics.understanding.SlotCounts;
import org.sluport.slu.Parse;

/**
 * Compares workers' labels with references. Against the source language's, only the names count,
 * each as often as it occurs; against references on the same text, the spans count too.
 */
public final class Transfer {
  private static final int RESAMPLES = 1000;

  private final List<Item> items;
  private final Map<String, Utterance> references;
  private final boolean withSpans;

  /** Items without a judgment or a reference of their id are passed over. */
  public Transfer(List<Item> items, List<Utterance> references, boolean withSpans) {
    this.items = items;
    this.references = Utterance.byId(references);
    this.withSpans = withSpans;
    for (Item item : items) {
      if (withSpans && counts(item) && !referenceOf(item).text().equals(item.text())) {
        throw new InputException(
            "utterance "
                + item.id()
                + " has another text in the references; give translations' originals as --source");
      }
    }
  }

  public long utterances() {
    return items.stream().filter(this::counts).count();
  }

  /** The mean over draws of one judgment for each utterance. */
  public Optional<Figures> ofRandomJudgments(long seed) {
    List<List<Credit>> choices =
        items.stream()
            .filter(this::counts)
            .map(
                item ->
                    item.judgments().stream().map(each -> credit(item, each.concepts())).toList())
            .toList();
    Random random = new Random(seed);
    List<Credit> draws = new ArrayList<>();
    for (int draw = 0; draw < RESAMPLES; draw++) {
      Credit sum = Credit.NONE;
      for (List<Credit> credits : choices) {
        sum = sum.plus(credits.get(random.nextInt(credits.size())));
      }
      draws.add(sum);
    }
    return Figures.mean(draws);
  }

  /** {@code voted} has a parse for each item. */
  public Optional<Figures> ofVote(List<Parse> voted) {
    return IntStream.range(0, items.size())
        .filter(index -> counts(items.get(index)))
        .mapToObj(index -> credit(items.get(index), voted.get(index).meaning().concepts()))
        .reduce(Credit.NONE, Credit::plus)
        .figures();
  }

  private boolean counts(Item item) {
    return !item.judgments().isEmpty() && references.containsKey(item.id());
  }

  private Utterance referenceOf(Item item) {
    return requireNonNull(references.get(item.id()));
  }

  private Credit credit(Item item, List<Concept> given) {
    List<Concept> wanted = referenceOf(item).concepts();
    return Credit.of(
        withSpans
            ? SlotCounts.of(
                wanted.stream().map(each -> new Concept(each.attribute(), each.span())).toList(),
                given)
            : SlotCounts.of(Match.labels(wanted), Match.labels(given)));
  }
}
