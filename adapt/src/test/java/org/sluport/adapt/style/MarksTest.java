package org.sluport.adapt.style;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluport.corpora.Language;

class MarksTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "es|qué hora es ?|¿qué hora es?",
        "es|¿ya , o no ?|¿ya, o no?",
        "fr|oui , non ?|oui, non ?",
        "it|alle 5 :30 ...|alle 5 :30..."
      })
  void setsLooseMarks(String language, String loose, String set) {
    assertThat(new Marks(new Language(language)).typeset(loose)).isEqualTo(set);
  }
}
