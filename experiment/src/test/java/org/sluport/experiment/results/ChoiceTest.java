package org.sluport.experiment.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.metrics.understanding.ReferenceKind;

class ChoiceTest {
  private static Comparison dev(ReferenceKind kind, double rivalsLead, double p) {
    Judging judging = new Judging(new Language("es"), new Language("it"), Partition.DEV, kind, 1);
    return new Comparison(
        judging,
        500,
        List.of(
            system("fused", 60, Map.of()),
            system("target", 60 + rivalsLead, Map.of("exact_match", new Contrast(rivalsLead, p)))));
  }

  private static SystemFigures system(
      String name, double exactMatch, Map<String, Contrast> contrasts) {
    return new SystemFigures(
        name,
        Map.of("exact_match", new Estimate(exactMatch, 0, 100)),
        contrasts,
        Map.of(),
        Diagnosis.NONE,
        "{}");
  }

  @Test
  void keepsTheUsualStrategyUnlessAnotherIsBetterBeyondChance() {
    assertThat(Choice.unlessBeaten(dev(ReferenceKind.TRANSFERRED, -2, 0.01), "fused").system())
        .isEqualTo("fused");
    assertThat(Choice.unlessBeaten(dev(ReferenceKind.TRANSFERRED, 1, 0.4), "fused").system())
        .isEqualTo("fused");
    assertThat(Choice.unlessBeaten(dev(ReferenceKind.TRANSFERRED, 3, 0.01), "fused"))
        .isEqualTo(
            new Choice(
                "target", "it has the best exact match on dev (against fused: +3.0, p = 0.010)"));
  }

  @Test
  void doesNotTrustMachineTranslations() {
    assertThat(Choice.unlessBeaten(dev(ReferenceKind.SYNTHETIC, 9, 0.001), "fused").system())
        .isEqualTo("fused");
  }

  @Test
  void takesTheBestOfTheUsersOwnSystems() {
    assertThat(
            Choice.best(dev(ReferenceKind.TRANSFERRED, 1, 0.4), List.of("fused", "target"))
                .system())
        .isEqualTo("target");
  }
}
