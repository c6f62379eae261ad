package org.sluport.slu.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.projection.Projector;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.WordAligner;

/**
 * Carries the concepts of a translation back onto the words that were translated.
 *
 * @param aligner trained with the source language as its source
 */
public record BackProjection(WordAligner aligner, WordEdges edges, EdgeHabits habits) {
  /** Within a model whose versions before 3 had no habits. */
  public static BackProjection read(ModelInput in) {
    return new BackProjection(
        WordAligner.read(in),
        WordEdges.valueOf(in.readString()),
        in.version() < 3 ? EdgeHabits.NONE : EdgeHabits.read(in));
  }

  public void write(ModelOutput out) {
    aligner.write(out);
    out.writeString(edges.name());
    habits.write(out);
  }

  /** Turns parses of the hypothesis into parses of {@code said}. It aligns the two at most once. */
  public UnaryOperator<Parse> from(Hypothesis hypothesis, TokenizedText said) {
    return new UnaryOperator<>() {
      private @Nullable SoftAlignment alignment;

      @Override
      public Parse apply(Parse parse) {
        if (parse.concepts().isEmpty()) {
          return new Parse(
              said.text(), parse.intent(), List.of(), parse.logProbability(), parse.text());
        }
        if (alignment == null) {
          SentencePair words = new SentencePair(hypothesis.target().forms(), said.forms());
          alignment =
              aligner.align(List.of(words)).get(0).withEngineLinks(hypothesis.links().flipped());
        }
        return carry(parse, hypothesis.target(), said, alignment);
      }
    };
  }

  private Parse carry(
      Parse parse, TokenizedText translation, TokenizedText said, SoftAlignment alignment) {
    List<Concept> concepts = parse.concepts().stream().map(FoundConcept::concept).toList();
    TranslatedUtterance pair =
        new TranslatedUtterance(new Utterance("", parse.text(), null, concepts), translation, said);
    Map<Concept, Span> places = Projector.byAlignment(edges).locate(pair, alignment);
    List<FoundConcept> placed =
        parse.concepts().stream().filter(found -> places.containsKey(found.concept())).toList();
    List<Concept> moved =
        habits.correct(
            said,
            placed.stream()
                .map(FoundConcept::concept)
                .map(concept -> concept.withSpan(requireNonNull(places.get(concept))))
                .toList());
    List<FoundConcept> carried = new ArrayList<>();
    for (FoundConcept found : placed) {
      carried.add(
          new FoundConcept(
              moved.get(carried.size()),
              found.confidence(),
              found.concept().valueIn(parse.text())));
    }
    carried.sort(Comparator.comparing(found -> found.concept().span()));
    return new Parse(said.text(), parse.intent(), carried, parse.logProbability(), parse.text());
  }
}
