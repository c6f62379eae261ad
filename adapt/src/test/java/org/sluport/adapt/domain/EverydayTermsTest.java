package org.sluport.adapt.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.corpora.bitext.TextPair;

class EverydayTermsTest {
  private static final Language ITALIAN = new Language("it");

  @Test
  void pairsTheTermsOfTwoLanguages() {
    assertThat(EverydayTerms.between(ITALIAN, new Language("tr")))
        .extracting(TextPair::source, TextPair::target)
        .contains(
            tuple("martedì", "Salı"),
            tuple("domani", "yarın"),
            tuple("ventitré", "yirmi üç"),
            tuple("ottavo", "sekizinci"),
            tuple("Germania", "Almanya"),
            tuple("yen giapponesi", "Japon yeni"))
        .doesNotHaveDuplicates();
  }

  @Test
  void takesNoFallbackForATranslation() {
    assertThat(EverydayTerms.between(ITALIAN, new Language("xx"))).isEmpty();
    assertThat(EverydayTerms.between(ITALIAN, new Language("yo")))
        .extracting(TextPair::target)
        .isNotEmpty()
        .doesNotContain("yirmi üç", "twenty-three")
        .noneMatch(term -> term.matches(".*[0-9+].*"));
    assertThat(EverydayTerms.between(ITALIAN, new Language("rw")))
        .extracting(TextPair::target)
        .isNotEmpty()
        .doesNotContain("DE", "EUR", "next Monday", "hr");
    assertThat(EverydayTerms.between(ITALIAN, new Language("en")))
        .extracting(TextPair::target)
        .contains("next Monday");
  }
}
