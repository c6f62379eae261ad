package org.sluport.discourse.parser;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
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
 */
record RankedArguments(
    boolean fragments, List<Tagger> cutters, Ranker arg2, Ranker nearArg1, Ranker farArg1)
    implements ArgumentModel {
  private static final double FRAGMENTS_SHARE = 0.15;

  static RankedArguments train(List<Text> texts, List<Example> examples, Learners learners) {
    boolean fragments =
        examples.stream()
                .filter(example -> !example.site().own().contains(example.arg2().last()))
                .count()
            > FRAGMENTS_SHARE * examples.size();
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
            learners));
  }

  static RankedArguments read(ModelInput in) {
    return new RankedArguments(
        in.readBoolean(),
        in.readList(() -> Tagger.read(in)),
        Ranker.read(in),
        Ranker.read(in),
        Ranker.read(in));
  }

  @Override
  public void write(ModelOutput out) {
    out.writeBoolean(fragments);
    out.writeList(cutters, cutter -> cutter.write(out));
    List.of(arg2, nearArg1, farArg1).forEach(ranker -> ranker.write(out));
  }

  @Override
  public Search in(Text text) {
    Cuts cuts = new Cuts(text, fragments, index -> cutters);
    return new Search() {
      @Override
      public WordSet arg2(Site site) {
        return Candidates.forArg2(site, cuts).best(arg2);
      }

      @Override
      public WordSet arg1(Site site, WordSet second) {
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
