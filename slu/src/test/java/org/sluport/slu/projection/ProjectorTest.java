package org.sluport.slu.projection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.Marked;
import org.sluport.translate.align.SoftAlignment;

class ProjectorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        // Reordered, with the value kept.
        "sveglia alle [sette](time=7) [domani](date) | yarın yedide alarm | 0-2 2-1 3-0 | [yarın](date) [yedide](time=7) alarm",
        // An unlinked word inside is kept, and one at the edge is not.
        "apri [sala riunioni](room) | abre la sala de reuniones | 0-0 1-2 2-4 | abre la [sala de reuniones](room)",
        // A stray link does not stretch the span over other words.
        "[new york](city) che tempo fa | nueva york qué tiempo hace ya | 0-0 1-1 2-2 3-3 4-4 1-5 | [nueva york](city) qué tiempo hace ya",
        // Neighbours of one name stay apart, and offsets follow links and not spelling.
        "[roma](city) [pisa](city) roma | roma pisa roma | 0-2 1-1 2-0 | roma [pisa](city) [roma](city)",
        // An apostrophe is cut or kept as in the original.
        "vai all'[aquila](city) | Aquila'ya git | 0-2 1-1 2-0 | [Aquila](city)'ya git",
        "vai a [l'aquila](city) | Aquila'ya git | 0-2 1-1 3-0 | [Aquila'ya](city) git",
        // A concept without links takes the place that nothing else explains.
        "suona [mina](artist) ora | pon rosalía ahora | 0-0 2-2 | pon [rosalía](artist) ahora"
      })
  void placesConceptsByTheirLinks(String source, String target, String links, String expected) {
    Utterance ported = project(Marked.utterance("intent", source), target, links, Notices.IGNORED);

    assertThat(Marked.text(ported)).isEqualTo(expected);
    assertThat(ported.intent()).isEqualTo("intent");
  }

  @Test
  void theIndirectTransferRunsBetweenTheOutermostLinksUpToAnEarlierConcept() {
    TranslatedUtterance pair =
        pair(Marked.utterance(null, "[a](x) [b c](y) [d](z)"), "p q r s t u");
    List<SoftAlignment> links = List.of(alignment(pair, "0-3 1-0 2-2 2-4"));
    ProjectionSettings indirect = new ProjectionSettings(Transfer.INDIRECT, 0, 0, 1);

    Projector projector = Projector.learn(List.of(pair), links, indirect, WordEdges.ANY_TOKEN, 1);

    assertThat(Marked.text(projector.project(List.of(pair), links, Notices.IGNORED).get(0)))
        .isEqualTo("[p q r](y) [s](x) t u");
    assertThat(pair.conceptPair().source()).containsExactly("x", "y", "y", "z");
  }

  @Test
  void keepsNestedConcepts() {
    List<Concept> nested =
        List.of(new Concept("place", new Span(0, 12)), new Concept("city", new Span(8, 12)));

    Utterance ported =
        project(
            new Utterance("1", "museo a roma", null, nested),
            "roma müzesi",
            "0-1 2-0",
            Notices.IGNORED);

    assertThat(ported.concepts())
        .extracting(concept -> concept.span().in(ported.text()))
        .containsExactly("roma müzesi", "roma");
  }

  @Test
  void reportsAConceptThatHasNoPlace() {
    List<String> notices = new ArrayList<>();

    Utterance ported =
        project(
            Marked.utterance(null, "[oggi](date) [sera](time)"),
            "tonight",
            "0-0 1-0",
            notices::add);

    assertThat(ported.concepts()).hasSize(1);
    assertThat(notices).singleElement().asString().contains("no place", "(1)");
  }

  @Test
  void taggersMendARareAlignmentError() {
    List<TranslatedUtterance> pairs = new ArrayList<>();
    List<SoftAlignment> alignments = new ArrayList<>();
    for (int number = 0; number < 60; number++) {
      pairs.add(pair(Marked.utterance("go", "vai a [" + number + "](stop)"), "go to " + number));
      alignments.add(alignment(pairs.get(number), number == 0 ? "0-0 2-1 2-2" : "0-0 1-1 2-2"));
    }

    Projector projector =
        Projector.learn(pairs, alignments, ProjectionSettings.DEFAULT, WordEdges.ANY_TOKEN, 1);

    assertThat(
            Marked.text(
                Projector.byAlignment(WordEdges.ANY_TOKEN)
                    .project(pairs, alignments, Notices.IGNORED)
                    .get(0)))
        .isEqualTo("go [to 0](stop)");
    assertThat(Marked.text(projector.project(pairs, alignments, Notices.IGNORED).get(0)))
        .isEqualTo("go to [0](stop)");
  }

  private static Utterance project(Utterance source, String target, String links, Notices notices) {
    TranslatedUtterance pair = pair(source, target);
    return Projector.byAlignment(
            WordEdges.habitOf(List.of(source), new Tokenizer(new Language("it"))))
        .project(List.of(pair), List.of(alignment(pair, links)), notices)
        .get(0);
  }

  private static TranslatedUtterance pair(Utterance source, String target) {
    return TranslatedUtterance.of(
            List.of(source), Map.of(source.id(), target), new Language("it"), Language.UNDETERMINED)
        .get(0);
  }

  private static SoftAlignment alignment(TranslatedUtterance pair, String links) {
    int width = pair.target().size();
    float[] cells = new float[pair.source().size() * width];
    for (String link : links.split(" ", -1)) {
      String[] ends = link.split("-", -1);
      cells[Integer.parseInt(ends[0]) * width + Integer.parseInt(ends[1])] = 0.9f;
    }
    return SoftAlignment.of(pair.source().size(), width, cells, cells);
  }
}
