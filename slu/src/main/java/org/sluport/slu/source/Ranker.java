package org.sluport.slu.source;

import java.util.List;
import org.sluport.slu.model.SluModel;
import org.sluport.translate.Hypothesis;

/** Parses the translations of one text, and puts them in order. Thread-safe. */
public interface Ranker {
  /** How many translations it wants. */
  int translations();

  /** Best first, and at least one. To choose the best it may leave out all but {@code least}. */
  List<ParsedTranslation> rank(List<Hypothesis> hypotheses, int least);

  /** Keeps the engine's order. */
  static Ranker asTranslated(SluModel model) {
    return new Ranker() {
      @Override
      public int translations() {
        return 1;
      }

      @Override
      public List<ParsedTranslation> rank(List<Hypothesis> hypotheses, int least) {
        return hypotheses.stream()
            .limit(least)
            .map(each -> ParsedTranslation.of(each, model))
            .toList();
      }
    };
  }
}
