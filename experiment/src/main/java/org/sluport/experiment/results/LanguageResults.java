package org.sluport.experiment.results;

import java.util.List;
import org.sluport.corpora.Language;

/** How an experiment went in one language. */
public record LanguageResults(Language language, Choice choice, Comparison dev, Comparison test) {
  /** The system whose model is the language's. */
  public String chosen() {
    return choice.system();
  }

  public List<Comparison> comparisons() {
    return List.of(dev, test);
  }
}
