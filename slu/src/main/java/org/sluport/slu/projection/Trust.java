package org.sluport.slu.projection;

import java.util.Map;
import java.util.Optional;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.TokenRange;
import org.sluport.slu.Metadata;
import org.sluport.translate.align.SoftAlignment;

/**
 * How far a projection can be believed, from 0 to 1. It ranks projections, and is no probability.
 */
public final class Trust {
  /** The field of a projected utterance's metadata that holds it, as a whole percentage. */
  public static final String FIELD = "trust";

  private static final int WHOLE = 100;

  /** A tagger knows nothing of rare concepts, so its doubt counts less than the alignment's. */
  private static final double TAGGER_EXPONENT = 0.25;

  private Trust() {}

  /** An utterance that has none is trusted fully. */
  public static int of(Utterance projected) {
    String written = projected.metadata().getOrDefault(FIELD, "");
    return written.matches("\\d{1,3}") ? Integer.parseInt(written) : WHOLE;
  }

  /** {@code taggerLogProbability} is that of the labels, by a tagger that has not seen them. */
  static Utterance stated(
      TranslatedUtterance pair,
      SoftAlignment alignment,
      Map<Concept, Span> places,
      Utterance projected,
      double taggerLogProbability) {
    double trust = Math.exp(TAGGER_EXPONENT * taggerLogProbability);
    for (Concept concept : pair.original().concepts()) {
      Span place = places.get(concept);
      Optional<TokenRange> source = pair.source().range(concept.span());
      Optional<TokenRange> target = place == null ? Optional.empty() : pair.target().range(place);
      trust *=
          source.isPresent() && target.isPresent()
              ? Math.sqrt(linked(alignment, source.get(), target.get()))
              : 0;
    }
    if (pair.source().size() > 0 && pair.target().size() > 0) {
      trust *=
          Math.sqrt(
              linked(
                  alignment,
                  new TokenRange(0, pair.source().size()),
                  new TokenRange(0, pair.target().size())));
    }
    return Metadata.with(projected, FIELD, Long.toString(Math.round(WHOLE * trust)));
  }

  /** The share of both ranges' tokens that the links between them account for. */
  private static double linked(SoftAlignment alignment, TokenRange source, TokenRange target) {
    double mass = 0;
    for (int from = source.from(); from < source.to(); from++) {
      for (int to = target.from(); to < target.to(); to++) {
        mass += alignment.forward(from, to) + alignment.backward(from, to);
      }
    }
    return Math.min(1, mass / (source.length() + target.length()));
  }
}
