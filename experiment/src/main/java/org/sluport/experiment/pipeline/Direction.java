package org.sluport.experiment.pipeline;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sluport.corpora.Language;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.slu.projection.TranslatedUtterance;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.phrase.AlignedPair;

/** Which way a translator goes. */
enum Direction {
  INTO_SOURCE,
  FROM_SOURCE;

  Language input(SystemContext context) {
    return this == INTO_SOURCE ? context.language() : context.source();
  }

  Language output(SystemContext context) {
    return this == INTO_SOURCE ? context.source() : context.language();
  }

  TokenizedText input(TranslatedUtterance pair) {
    return this == INTO_SOURCE ? pair.target() : pair.source();
  }

  TokenizedText output(TranslatedUtterance pair) {
    return this == INTO_SOURCE ? pair.source() : pair.target();
  }

  /** The pairs with their hard links; {@code alignments} may go on beyond them. */
  List<AlignedPair> aligned(List<TranslatedUtterance> pairs, List<SoftAlignment> alignments) {
    return linked(pairs, at -> AlignedPair.linksOf(alignments.get(at)));
  }

  List<AlignedPair> linked(List<TranslatedUtterance> pairs, IntFunction<Links> linksAt) {
    return IntStream.range(0, pairs.size())
        .parallel()
        .mapToObj(
            at ->
                new AlignedPair(pairs.get(at).source(), pairs.get(at).target(), linksAt.apply(at)))
        .map(pair -> this == INTO_SOURCE ? pair.flipped() : pair)
        .toList();
  }

  Direction opposite() {
    return this == INTO_SOURCE ? FROM_SOURCE : INTO_SOURCE;
  }

  /** As in "es-it". */
  String describe(SystemContext context) {
    return input(context) + "-" + output(context);
  }
}
