package org.sluport.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluport.cli.Invocation.sluport;
import static org.sluport.cli.Invocation.sluportWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** People take "a" into the city, where the source's labels leave it out. */
class LabelsPortTest {
  private static final List<String> CITIES =
      List.of("roma", "lima", "oslo", "quito", "bari", "pisa", "kiev", "riga", "lodi", "cusco");
  private static final List<String> ITALIAN =
      List.of("vai", "vola", "corri", "viaggia", "torna", "guida");
  private static final List<String> SPANISH =
      List.of("ve", "vuela", "corre", "viaja", "vuelve", "conduce");

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"target", "source", "fused"})
  void everyStrategyLearnsWherePeopleStartAConcept(String strategy) throws IOException {
    StringBuilder source = new StringBuilder("id\tintent\tannot_utt\n");
    StringBuilder labels = new StringBuilder(source);
    StringBuilder translations = new StringBuilder();
    for (int verb = 0; verb < ITALIAN.size(); verb++) {
      for (String city : CITIES) {
        String id = city + verb;
        source.append(id + "\tgo\t" + ITALIAN.get(verb) + " a [city : " + city + "]\n");
        translations.append(id + "\t" + SPANISH.get(verb) + " a " + city + "\n");
        if (verb > 1) {
          labels.append(id + "\tgo\t" + SPANISH.get(verb) + " [city : a " + city + "]\n");
        }
      }
    }
    Path out = folder.resolve("out");
    sluport(
            "port",
            Files.writeString(folder.resolve("it.tsv"), source),
            "--from",
            "it",
            "--to",
            "es",
            "--translations",
            Files.writeString(folder.resolve("es.tsv"), translations),
            "--labels",
            Files.writeString(folder.resolve("labels.tsv"), labels),
            "--strategy",
            strategy,
            "--set",
            "rerank.joint.kind=ngram",
            "--out",
            out)
        .output();

    assertThat(sluportWithInput("ve a lima", "parse", "--model", out).output())
        .contains("\"entity\":\"city\",\"start\":3,\"end\":9");
  }
}
