package org.sluport.corpora;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NumberSpellingTest {
  @Test
  void spellsWithoutInvisibleBreaks() {
    assertThat(NumberSpelling.of(new Language("it")).orElseThrow().spell("2006"))
        .isEqualTo("duemilasei");
  }

  @Test
  void neverSpellsInAnotherLanguage() {
    assertThat(NumberSpelling.of(new Language("xx"))).isEmpty();
  }
}
