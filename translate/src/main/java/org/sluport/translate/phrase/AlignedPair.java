package org.sluport.translate.phrase;

import org.sluport.corpora.token.TokenizedText;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.Symmetrization;

/** A sentence, its translation, and the links between their tokens. */
public record AlignedPair(TokenizedText source, TokenizedText target, Links links) {
  public AlignedPair {
    links.requireWithin(source.size(), target.size());
  }

  /** The pair with the hard links that suit phrase extraction. */
  public static AlignedPair of(
      TokenizedText source, TokenizedText target, SoftAlignment alignment) {
    return new AlignedPair(source, target, linksOf(alignment));
  }

  public static Links linksOf(SoftAlignment alignment) {
    return alignment.links(Symmetrization.GROW_DIAG_FINAL_AND);
  }

  /** The pair for the opposite direction of translation. */
  public AlignedPair flipped() {
    return new AlignedPair(/* source= */ target, /* target= */ source, links.flipped());
  }
}
