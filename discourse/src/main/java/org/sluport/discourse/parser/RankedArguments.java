package org.sluport.discourse.parser;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Choice;
import org.sluport.learn.Ranker;
import org.sluport.learn.Tagger;

/**
 * Chooses each argument among runs of clauses, whose edges are learnt from those of arguments.
 *
 * @param cutters each trained on half of the sentences, so that the rankers learn from cuts as
 *     unsure as those in new text
 * @param fragments whether Arg2 often leaves the connective's sentence, as it does where sentences
 *     are segments of speech; then arguments are sought across them
 * @param inverting among fragments, the connectives whose own clause is mostly called Arg1, as
 *     where a corpus names arguments by their meaning; their arguments are found in each other's
 *     way
 */
record RankedArguments(
    boolean fragments,
    List<Tagger> cutters,
    Ranker arg2,
    Ranker nearArg1,
    Ranker farArg1,
    LongSet inverting)
    implements ArgumentModel {
  private static final double FRAGMENTS_SHARE = 0.15;

  static RankedArguments train(List<Text> texts, List<Example> annotated, Learners learners) {
    boolean fragments =
        annotated.stream()
                .filter(example -> !example.site().own().contains(example.arg2().last()))
                .count()
            > FRAGMENTS_SHARE * annotated.size();
    List<Example> examples =
        annotated.stream()
            .map(each -> fragments && each.isInverted() ? each.withArgumentsSwapped() : each)
            .toList();
    Map<Boolean, List<Example>> far =
        examples.stream()
            .collect(Collectors.partitioningBy(example -> isFar(fragments, example.site())));
    List<Tagger> cutters =
        IntStream.range(0, 2)
            .parallel()
            .mapToObj(half -> Cuts.train(texts, fragments, half, learners))
            .toList();
    Map<Text, Cuts> cuts =
        texts.parallelStream()
            .collect(
                Collectors.toMap(
                    text -> text,
                    text ->
                        new Cuts(
                            text,
                            fragments,
                            index -> List.of(cutters.get(1 - Cuts.half(text, index))))));
    Function<Example, Cuts> cutsOf = example -> requireNonNull(cuts.get(example.site().text()));
    return new RankedArguments(
        fragments,
        cutters,
        ranker(
            examples,
            example -> Candidates.forArg2(example.site(), cutsOf.apply(example)),
            Example::arg2,
            learners),
        ranker(
            requireNonNull(far.get(false)),
            example ->
                Candidates.forNearArg1(example.site(), cutsOf.apply(example), example.arg2()),
            Example::arg1,
            learners),
        ranker(
            requireNonNull(far.get(true)),
            example -> Candidates.forFarArg1(example.site(), cutsOf.apply(example), example.arg2()),
            Example::arg1,
            learners),
        inverting(fragments ? annotated : List.of()));
  }

  private static LongSet inverting(List<Example> examples) {
    Map<Long, Integer> balances = new TreeMap<>();
    examples.forEach(
        each -> balances.merge(each.site().spelling(), each.isInverted() ? 1 : -1, Integer::sum));
    balances.values().removeIf(balance -> balance <= 0);
    return new LongLinkedOpenHashSet(balances.keySet());
  }

  static RankedArguments read(ModelInput in) {
    return new RankedArguments(
        in.readBoolean(),
        in.readList(() -> Tagger.read(in)),
        Ranker.read(in),
        Ranker.read(in),
        Ranker.read(in),
        new LongLinkedOpenHashSet(in.version() < 2 ? new long[0] : in.readLongs()));
  }

  @Override
  public void write(ModelOutput out) {
    out.writeBoolean(fragments);
    out.writeList(cutters, cutter -> cutter.write(out));
    List.of(arg2, nearArg1, farArg1).forEach(ranker -> ranker.write(out));
    out.writeLongs(inverting.toLongArray());
  }

  @Override
  public Search in(Text text) {
    Cuts cuts = new Cuts(text, fragments, index -> cutters);
    return new Search() {
      @Override
      public WordSet arg2(Site site) {
        return inverting.contains(site.spelling()) ? other(site, own(site)) : own(site);
      }

      @Override
      public WordSet arg1(Site site, WordSet second) {
        return inverting.contains(site.spelling()) ? own(site).minus(second) : other(site, second);
      }

      /** The argument that the connective is attached to. */
      private WordSet own(Site site) {
        return Candidates.forArg2(site, cuts).best(arg2);
      }

      private WordSet other(Site site, WordSet second) {
        return isFar(fragments, site)
            ? Candidates.forFarArg1(site, cuts, second).best(farArg1)
            : Candidates.forNearArg1(site, cuts, second).best(nearArg1);
      }
    };
  }

  private static boolean isFar(boolean fragments, Site site) {
    return !fragments && site.position() == Position.PREVIOUS;
  }

  private static Ranker ranker(
      List<Example> examples,
      Function<Example, Candidates> candidates,
      Function<Example, WordSet> gold,
      Learners learners) {
    List<Choice> choices =
        examples.parallelStream()
            .flatMap(
                example ->
                    candidates
                        .apply(example)
                        .choice(example.site().text().document, gold.apply(example))
                        .stream())
            .toList();
    return learners.ranker(choices);
  }
}
