package org.sluport.slu.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.Marked;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.model.SluTrainer;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.projection.WordEdges;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.align.AlignerSettings;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.WordAligner;

class TestOnSourceTest {
  private static final Language ENGLISH = new Language("en");
  private static final Map<String, String> WORDS =
      Map.of(
          "roma",
          "rome",
          "ir",
          "go",
          "a",
          "to",
          "hola",
          "hello",
          "impresora",
          "printer",
          "arregla",
          "fix");

  private static final SluModel SOURCE_MODEL =
      new SluTrainer(ModelSettings.DEFAULT, ENGLISH, 1)
          .train(
              List.of(
                  Marked.utterance("go", "[rome](city) to go"),
                  Marked.utterance("go", "[oslo](city) to go"),
                  Marked.utterance("fix", "[printer](device=PRN) fix"),
                  Marked.utterance("greet", "hello")),
              Notices.IGNORED);

  private static final WordAligner ALIGNER =
      new AlignerTrainer(AlignerSettings.DEFAULT, 1)
          .train(
              WORDS.entrySet().stream()
                  .map(pair -> new SentencePair(List.of(pair.getValue()), List.of(pair.getKey())))
                  .toList(),
              Notices.IGNORED)
          .model();

  private final Understander spanish =
      new TestOnSource(
          TestOnSourceTest::backwardsWordByWord,
          Ranker.asTranslated(SOURCE_MODEL),
          new BackProjection(ALIGNER, WordEdges.ANY_TOKEN, EdgeHabits.NONE),
          new Language("es"));

  @Test
  void carriesAConceptBackAndKeepsItsSourceWordsBesideIt() {
    Parse parse = spanish.parse("Ir  a ROMA");

    assertThat(parse.toJson())
        .contains("\"name\":\"go\"", "\"start\":6,\"end\":10,\"value\":\"ROMA\"")
        .contains("\"source_value\":\"rome\"", "\"translation\":\"rome to go\"");
  }

  @Test
  void keepsANormalisedValue() {
    Utterance expected = Marked.utterance("fix", "arregla [impresora](device=PRN)");

    assertThat(spanish.label(List.of(expected))).containsExactly(expected);
  }

  @Test
  void listsEachMeaningOnce() {
    assertThat(spanish.parse("ir a roma", 3))
        .extracting(Parse::intentName)
        .containsExactly("go", "greet");
  }

  @Test
  void givesNoResultForABlankText() {
    assertThat(spanish.parseAll(List.of("hola", " ")))
        .extracting(Parse::intentName)
        .containsExactly("greet", null);
  }

  @Test
  void parsesALongTextInPiecesWithOffsetsIntoTheWhole() {
    String text = "ir a roma ".repeat(3000);

    Parse parse = spanish.parse(text);

    assertThat(parse.intentName()).isEqualTo("go");
    assertThat(parse.concepts().get(parse.concepts().size() - 1).concept().span().end())
        .isGreaterThan(29_000);
    assertThat(parse.concepts())
        .allMatch(found -> found.concept().span().in(text).contains("roma"));
  }

  /** Its second and third choices both say hello. */
  private static List<Hypothesis> backwardsWordByWord(Segment segment, int count) {
    List<String> words = new ArrayList<>();
    Links.Builder links = new Links.Builder();
    for (int token = segment.source().size() - 1; token >= 0; token--) {
      links.add(token, words.size());
      words.add(WORDS.get(segment.source().forms().get(token)));
    }
    Tokenizer tokenizer = new Tokenizer(ENGLISH);
    return Stream.of(
            new Hypothesis(
                tokenizer.tokenize(String.join(" ", words)), links.build(), Scores.NONE, 0),
            new Hypothesis(tokenizer.tokenize("hello"), Links.NONE, Scores.NONE, -1),
            new Hypothesis(tokenizer.tokenize("hello hello"), Links.NONE, Scores.NONE, -2))
        .limit(count)
        .toList();
  }
}
