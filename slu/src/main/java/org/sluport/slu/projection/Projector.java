package org.sluport.slu.projection;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.Features;
import org.sluport.learn.Lattice;
import org.sluport.learn.SgdSettings;
import org.sluport.learn.TaggerTrainer;
import org.sluport.slu.model.ConceptTagger;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.FeatureSet;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.Symmetrization;

/**
 * Projects labels by span search. Immutable and thread-safe.
 *
 * <p>Alignment errors differ from one utterance to the next, while a tagger that is trained on them
 * learns what they have in common. Two taggers each learn from half of the projected corpus and
 * give their opinion on the other half, so that none merely repeats a label that it was shown.
 */
public final class Projector {

  private static final int FOLDS = 2;
  private static final SgdSettings TAGGER_TRAINING = new SgdSettings(3, 0.15, 0.4);

  /** A tagger's doubt counts up to a point, as it knows nothing of rare concepts. */
  private static final double LEAST_PROBABILITY = 0.001;

  /** Finds the span in the translation of each concept that has a place there. */
  @FunctionalInterface
  private interface Method {
    Map<Concept, Span> locate(TranslatedUtterance pair, SoftAlignment alignment);
  }

  private final Method method;

  /** One for each fold, or none. */
  private final List<ConceptTagger> taggers;

  private Projector(Method method) {
    this(method, List.of());
  }

  private Projector(Method method, List<ConceptTagger> taggers) {
    this.method = method;
    this.taggers = taggers;
  }

  /** The span search, by the alignment alone. */
  public static Projector byAlignment(WordEdges edges) {
    return new Projector(
        (pair, alignment) ->
            new SpanSearch(pair, alignment, edges, SpanSearch.Opinion.NONE).locate());
  }

  /** Learns from pairs and their alignments, which have the same order. */
  public static Projector learn(
      List<TranslatedUtterance> pairs,
      List<SoftAlignment> alignments,
      ProjectionSettings settings,
      WordEdges edges,
      long seed) {
    if (settings.method() == Transfer.INDIRECT || settings.method() == Transfer.DIRECT) {
      return new Projector(
          (pair, alignment) ->
              OutermostLinks.locate(pair, alignment.links(Symmetrization.GROW_DIAG_FINAL_AND)));
    }
    Projector projector = byAlignment(edges);
    for (int round = 0; round < settings.rounds(); round++) {
      List<Utterance> projected = projector.project(pairs, alignments, Notices.IGNORED);
      TaggerTrainer trainer = new CrfTrainer(TAGGER_TRAINING, seed + round);
      List<ConceptTagger> taggers =
          IntStream.range(0, FOLDS)
              .parallel()
              .mapToObj(fold -> trainWithout(fold, pairs, projected, trainer))
              .toList();
      projector =
          new Projector(
              (pair, alignment) -> {
                SpanSearch.Opinion opinion =
                    opinionOn(pair, taggers.get(foldOf(pair)), settings.taggerWeight());
                return new SpanSearch(pair, alignment, edges, opinion).locate();
              },
              taggers);
    }
    return projector;
  }

  /** The span in the translation of each of the pair's concepts that has a place there. */
  public Map<Concept, Span> locate(TranslatedUtterance pair, SoftAlignment alignment) {
    return pair.original().concepts().isEmpty() ? Map.of() : method.locate(pair, alignment);
  }

  /** The labelled translation of each pair, in order. */
  public List<Utterance> project(
      List<TranslatedUtterance> pairs, List<SoftAlignment> alignments, Notices notices) {
    return project(pairs, alignments, false, notices);
  }

  /** The same, each with its {@link Trust}. */
  public List<Utterance> projectWithTrust(
      List<TranslatedUtterance> pairs, List<SoftAlignment> alignments, Notices notices) {
    return project(pairs, alignments, true, notices);
  }

  private List<Utterance> project(
      List<TranslatedUtterance> pairs,
      List<SoftAlignment> alignments,
      boolean withTrust,
      Notices notices) {
    List<Utterance> projected =
        IntStream.range(0, pairs.size())
            .parallel()
            .mapToObj(index -> project(pairs.get(index), alignments.get(index), withTrust))
            .toList();
    notices.addCases(
        "utterances with a concept that has no place in the translation, and is left out",
        IntStream.range(0, pairs.size())
            .filter(
                index ->
                    projected.get(index).concepts().size()
                        < pairs.get(index).original().concepts().size())
            .mapToObj(index -> projected.get(index).id())
            .toList());
    return projected;
  }

  private Utterance project(TranslatedUtterance pair, SoftAlignment alignment, boolean withTrust) {
    Map<Concept, Span> places = locate(pair, alignment);
    Utterance projected =
        pair.translation(
            pair.original().concepts().stream()
                .filter(places::containsKey)
                .map(concept -> concept.withSpan(requireNonNull(places.get(concept))))
                .toList());
    return withTrust
        ? Trust.stated(pair, alignment, places, projected, heldOutLogProbability(pair, projected))
        : projected;
  }

  private double heldOutLogProbability(TranslatedUtterance pair, Utterance projected) {
    if (taggers.isEmpty()) {
      return 0;
    }
    Lattice lattice = taggers.get(foldOf(pair)).lattice(pair.target(), projected.intent());
    return Math.max(
        Math.log(LEAST_PROBABILITY),
        lattice.logProbability(Example.of(projected, pair.target()).chunks()));
  }

  private static SpanSearch.Opinion opinionOn(
      TranslatedUtterance pair, ConceptTagger tagger, double taggerWeight) {
    Lattice lattice = tagger.lattice(pair.target(), pair.original().intent());
    return (concept, range) ->
        taggerWeight
            * Math.log1p(lattice.probability(Example.chunk(concept, range)) / LEAST_PROBABILITY);
  }

  private static ConceptTagger trainWithout(
      int fold, List<TranslatedUtterance> pairs, List<Utterance> projected, TaggerTrainer trainer) {
    List<Example> examples =
        IntStream.range(0, pairs.size())
            .filter(index -> foldOf(pairs.get(index)) != fold)
            .mapToObj(index -> Example.of(projected.get(index), pairs.get(index).target()))
            .toList();
    return ConceptTagger.train(examples, FeatureSet.DEFAULT, trainer);
  }

  /** By the text, so that repeated utterances share a fold. */
  private static int foldOf(TranslatedUtterance pair) {
    return Math.floorMod(Features.of(pair.target().text()), FOLDS);
  }
}
