package org.sluport.experiment.results;

import java.util.List;
import java.util.Optional;
import org.sluport.corpora.Language;

/**
 * How an experiment went in one language.
 *
 * @param unknownWords commonest first in each language; none if the chosen system has no tables
 */
public record LanguageResults(
    Language language,
    Choice choice,
    Comparison dev,
    Comparison test,
    List<UnknownWord> unknownWords) {
  /** The system whose model is the language's. */
  public String chosen() {
    return choice.system();
  }

  public List<Comparison> comparisons() {
    return List.of(dev, test);
  }

  /** The split that says most: test, or dev where there is none. */
  public Comparison last() {
    return test.systems().isEmpty() ? dev : test;
  }

  /** The chosen system's figures on the {@link #last} split; empty if nothing was judged. */
  public Optional<SystemFigures> chosenFigures() {
    return last().systems().stream()
        .filter(figures -> figures.system().equals(chosen()))
        .findFirst();
  }
}
