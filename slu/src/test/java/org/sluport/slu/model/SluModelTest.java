package org.sluport.slu.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.CrfTrainer;
import org.sluport.learn.mallet.MalletSettings;
import org.sluport.slu.MachineRank;
import org.sluport.slu.Marked;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;

class SluModelTest {
  private static final Language TURKISH = new Language("tr");
  private static final List<Utterance> CORPUS = corpus();
  private static final SluModel MODEL = train(CORPUS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "go  | [Konya](city)'ya git",
        "go  | 🎵 [İZMİR](city)’e GİT",
        "fix | [YAZICI](device=printer) bozuldu",
        "fix | [yazıcılar](device=printer) bozuldu",
        "fix | [tarayıcı](device) bozuldu",
        "hi  | merhaba"
      })
  void findsConceptsOnTheUsersOwnWords(String intent, String marked) {
    Utterance expected = Marked.utterance(intent, marked);

    assertThat(MODEL.label(List.of(expected))).containsExactly(expected);
  }

  @Test
  void learnsNoValuesFromSampledTranslations() {
    Utterance right = Marked.utterance("fix", "[yazıcı](device=printer) bozuldu");
    Utterance wrong = Marked.utterance("fix", "[yazıcı](device=laptop) bozuldu");

    SluModel model =
        train(List.of(right, MachineRank.asSample(wrong, 0), MachineRank.asSample(wrong, 1)));

    assertThat(model.label(List.of(right))).containsExactly(right);
  }

  @Test
  void givesNoResultForABlankText() {
    assertThat(MODEL.parse(" \u200B", 3)).containsExactly(Parse.empty(" \u200B"));
  }

  @Test
  void refusesATextOverTheLimit() {
    assertThat(MODEL.parse("git ".repeat(Understander.LONGEST_TEXT / 4)).intent()).isNotNull();
    assertThatThrownBy(() -> MODEL.parse("a".repeat(Understander.LONGEST_TEXT + 1)))
        .isInstanceOf(InputException.class);
  }

  @Test
  void listsDifferentParsesWhoseProbabilitiesSumToOne() {
    List<Parse> all = MODEL.parse("yazıcı git", 1000);

    assertThat(all).doesNotHaveDuplicates().startsWith(MODEL.parse("yazıcı git"));
    assertThat(MODEL.parse("yazıcı git", 4)).isEqualTo(all.subList(0, 4));
    assertThat(all.stream().mapToDouble(parse -> Math.exp(parse.logProbability())).sum())
        .isCloseTo(1, within(1e-5));
  }

  @ParameterizedTest
  @EnumSource(Learner.class)
  void storesEachKindOfModelWhole(Learner learner, @TempDir Path folder) {
    LearnerSettings learning =
        new LearnerSettings(learner, CrfTrainer.DEFAULT_SETTINGS, MalletSettings.DEFAULT);
    SluModel model =
        new SluTrainer(new ModelSettings(FeatureSet.THESIS, learning, learning), TURKISH, 1)
            .train(CORPUS, Notices.IGNORED);
    ModelFile.save(folder.resolve("model"), SluModel.FORMAT, model, Map.of());

    List<Parse> parses =
        ModelFile.load(folder.resolve("model"), SluModel.FORMAT).parse("YAZICILAR bozuldu", 5);

    assertThat(parses).isEqualTo(model.parse("YAZICILAR bozuldu", 5));
    assertThat(parses.get(0).concepts().get(0).concept().value()).isEqualTo("printer");
  }

  @Test
  void learnsConceptsWithoutIntentsAndKeepsRoles() {
    Concept destination = new Concept("city", new Span(0, 5), null, "to", null);
    Utterance utterance = new Utterance("1", "Bursa git", null, List.of(destination));

    assertThat(train(List.of(utterance)).label(List.of(utterance))).containsExactly(utterance);
  }

  @Test
  void learnsTheLongestOfOverlappingConceptsAndSaysSo() {
    Concept place = new Concept("place", new Span(0, 11));
    Utterance nested =
        new Utterance(
            "u7", "Bursa Kalesi", "go", List.of(place, new Concept("city", new Span(0, 5))));
    List<String> notices = new ArrayList<>();

    SluModel model =
        new SluTrainer(ModelSettings.DEFAULT, TURKISH, 1).train(List.of(nested), notices::add);

    assertThat(Marked.text(model.label(List.of(nested)).get(0))).isEqualTo("[Bursa Kalesi](place)");
    assertThat(notices).singleElement().asString().contains("longest", "u7");
  }

  @Test
  void guessesNoValueWhereSpellingMisleads() {
    ValueTable numbers =
        ValueTable.learn(
            Map.of(
                "sedici", List.of("16"),
                "dodici", List.of("12"),
                "undici", List.of("11"),
                "ventuno", List.of("21"),
                "trentuno", List.of("31", "21", "31")));

    assertThat(numbers.valueOf("trentuno")).isEqualTo("31");
    assertThat(numbers.valueOf("tredici")).isEqualTo(ValueTable.NONE);
  }

  @Test
  void knowsTheOriginalsWordingsUnlessTheTranslationsDisagree() {
    ValueNormaliser values =
        ValueNormaliser.learn(
            List.of(Marked.utterance(null, "[burro](item=donkey)")),
            List.of(Marked.utterance(null, "[burro](item=butter) [wifi](item=network)")),
            new Tokenizer(new Language("es")));

    assertThat(values.valueOf("item", List.of("burro"))).isEqualTo("donkey");
    assertThat(values.valueOf("item", List.of("wifi"))).isEqualTo("network");
  }

  private static SluModel train(List<Utterance> corpus) {
    return new SluTrainer(ModelSettings.DEFAULT, TURKISH, 1).train(corpus, Notices.IGNORED);
  }

  private static List<Utterance> corpus() {
    List<Utterance> corpus = new ArrayList<>();
    for (String city : List.of("Ankara", "Bursa", "Adana", "İzmir", "Muğla")) {
      corpus.add(Marked.utterance("go", "[" + city + "](city)'ya git"));
      corpus.add(Marked.utterance("go", "hemen [" + city + "](city)'e git"));
      corpus.add(Marked.utterance("hi", "merhaba"));
    }
    for (String suffix : List.of("", "m", "mız")) {
      corpus.add(Marked.utterance("fix", "[yazıcı" + suffix + "](device=printer) bozuldu"));
      corpus.add(Marked.utterance("fix", "[klavye" + suffix + "](device=keyboard) bozuldu"));
    }
    return corpus;
  }
}
