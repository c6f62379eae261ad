package org.sluport.discourse.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sluport.discourse.parser.ParserSettings.DEFAULT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sluport.adapt.style.StyleSettings;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.Word;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;
import org.sluport.neural.NativeLibraries;

class DiscourseModelTest {
  private static final List<Document> TRAINING = Stories.training(true);
  private static final Document STORY = Stories.story(99, true);
  private static final DiscourseModel MODEL = train(DEFAULT, TRAINING);

  private static ParserSettings settings(Recipe recipe) {
    return settings(recipe, ArgumentFeatures.BASELINE, AttributionFeatures.NONE);
  }

  private static ParserSettings settings(
      Recipe recipe, ArgumentFeatures features, AttributionFeatures attribution) {
    return new ParserSettings(
        recipe,
        features,
        DEFAULT.connectives(),
        attribution,
        true,
        DEFAULT.crf(),
        DEFAULT.maxent(),
        DEFAULT.ranker(),
        DEFAULT.recurrent());
  }

  private static ParserSettings settings(ConnectiveFeatures connectives, boolean syntax) {
    return new ParserSettings(
        DEFAULT.recipe(),
        DEFAULT.features(),
        connectives,
        DEFAULT.attribution(),
        syntax,
        DEFAULT.crf(),
        DEFAULT.maxent(),
        DEFAULT.ranker(),
        DEFAULT.recurrent());
  }

  private static DiscourseModel train(ParserSettings settings, List<Document> documents) {
    return new DiscourseTrainer(settings, 1).train(documents, Notices.IGNORED);
  }

  private static DiscourseModel stored(DiscourseModel model, Path folder) {
    ModelFile.save(folder.resolve("model"), DiscourseModel.FORMAT, model, Map.of());
    return ModelFile.load(folder.resolve("model"), DiscourseModel.FORMAT);
  }

  private static List<Relation> parse(DiscourseModel model, Document document) {
    return model.parse(document.withRelations(Coverage.NONE, List.of())).relations();
  }

  private static List<Relation> unattributed(Document document) {
    return document.relations().stream()
        .map(relation -> relation.withAttribution(WordSet.EMPTY))
        .toList();
  }

  private static List<Relation> explicit(List<Relation> relations) {
    return relations.stream().filter(Relation::isExplicit).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "SEPARATE_MODEL", "HEURISTIC"})
  void findsEveryRelationOfANewStoryAfterBeingStored(Recipe recipe, @TempDir Path folder) {
    DiscourseModel model = stored(train(settings(recipe), TRAINING), folder);

    assertThat(parse(model, STORY)).containsExactlyInAnyOrderElementsOf(unattributed(STORY));
  }

  @ParameterizedTest
  @EnumSource(ArgumentFeatures.class)
  void eachFeatureSetFindsTheArgumentsOfGoldConnectives(ArgumentFeatures features) {
    DiscourseModel model =
        train(settings(Recipe.SEPARATE_MODEL, features, AttributionFeatures.NONE), TRAINING);

    assertThat(model.parse(STORY, Set.of(Gold.SENSES)).relations())
        .isEqualTo(explicit(unattributed(STORY)));
  }

  @Test
  void theSingleModelFindsAnEarlierArg1WithoutBeingToldItsPosition() {
    DiscourseModel model = train(settings(Recipe.SINGLE_MODEL), TRAINING);

    assertThat(parse(model, STORY)).contains(STORY.relations().get(4));
  }

  @Test
  void theDcuRecipeLabelsArgumentsAndSkipsTwoPartConnectives(@TempDir Path folder) {
    assumeTrue(NativeLibraries.canTrain());
    DiscourseModel model = stored(train(settings(Recipe.DCU), TRAINING), folder);

    assertThat(parse(model, STORY))
        .contains(STORY.relations().get(0), STORY.relations().get(4), STORY.relations().get(5))
        .allMatch(relation -> relation.connective().ranges().size() <= 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "HEURISTIC"})
  void leavesOutPunctuationWhereTheTrainingDataDoes(Recipe recipe) {
    Document story = Stories.story(99, false);

    assertThat(parse(train(settings(recipe), Stories.training(false)), story))
        .containsExactlyInAnyOrderElementsOf(unattributed(story));
  }

  @Test
  void takesGoldPartsAsTheyAreEvenIfItWouldDisagree() {
    Relation odd = STORY.relations().get(4).withSenses(List.of("Odd"));
    odd =
        odd.withArguments(
            odd.arg2().filter(word -> word % 2 == 0), odd.arg2().filter(word -> word % 2 == 1));
    Document document = STORY.withRelations(List.of(odd));

    Relation found =
        MODEL.parse(document, Set.of(Gold.SENSES, Gold.POSITIONS, Gold.ARG2)).relations().get(0);

    assertThat(Position.of(document, found)).isEqualTo(Position.SAME);
    assertThat(found.arg2()).isEqualTo(odd.arg2());
    assertThat(found.senses()).containsExactly("Odd");
    assertThat(MODEL.parse(document, Set.of(Gold.CONNECTIVES)).relations())
        .containsExactly(STORY.relations().get(4));
  }

  @Test
  void aModelWithoutSyntaxParsesBareWordsAndIgnoresAnyParse() {
    DiscourseModel plain = train(settings(ConnectiveFeatures.RECIPE, false), TRAINING);

    assertThat(parse(plain, Stories.withoutSyntax(STORY)))
        .isEqualTo(parse(plain, STORY))
        .containsAll(unattributed(STORY));
  }

  @Test
  void aModelWithSyntaxSaysWhatADocumentLacks() {
    assertThatThrownBy(() -> MODEL.parse(Stories.withoutSyntax(STORY)))
        .isInstanceOf(InputException.class)
        .hasMessage(
            "story99 has no part-of-speech tags or dependencies or constituency trees, which this model was trained with; give them, or train a model without syntax");
  }

  @Test
  void parsesAnEmptyDocument() {
    Document empty =
        new Document(
            "empty", "", "", Partition.TEST, List.of(), List.of(), Coverage.NONE, List.of());

    assertThat(MODEL.parse(empty).relations()).isEmpty();
  }

  @Test
  void survivesAnEndlessSentenceWhoseHeadsFormCircles() {
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < 600; at++) {
      Word word = STORY.words().get(at % STORY.words().size());
      words.add(
          new Word(
              word.span(),
              word.form(),
              word.pos(),
              word.lemma(),
              (at + 1) % 600,
              word.dependency()));
    }
    Sentence all = new Sentence(new TokenRange(0, 600), 0, Sentence.NO_TURN, null, null);
    Document document =
        new Document(
            "endless",
            STORY.text(),
            "",
            Partition.TEST,
            words,
            List.of(all),
            Coverage.NONE,
            List.of());
    List<Document> treeless =
        TRAINING.stream()
            .map(
                each ->
                    each.withSentences(
                        each.sentences().stream()
                            .map(sentence -> sentence.withTree(null))
                            .toList()))
            .toList();

    assertThat(parse(train(DEFAULT, treeless), document))
        .isNotEmpty()
        .allMatch(relation -> relation.arg1().countShared(relation.arg2()) == 0);
  }

  @Test
  void findsArgumentsAcrossSegmentsOfSpeechWhicheverIsCalledArg2(@TempDir Path folder) {
    List<Document> training = TRAINING.stream().map(DiscourseModelTest::spoken).toList();
    Document story = spoken(STORY);

    assertThat(parse(stored(train(DEFAULT, training), folder), story))
        .contains(story.relations().get(0), story.relations().get(1), story.relations().get(4));
  }

  /** Each word is a segment, and the arguments of "and" have each other's names. */
  private static Document spoken(Document story) {
    return Stories.withoutSyntax(story)
        .withSentences(
            IntStream.range(0, story.words().size())
                .mapToObj(word -> new Sentence(new TokenRange(word, word + 1), 0, 0, null, null))
                .toList())
        .withRelations(
            story.relations().stream()
                .map(
                    each ->
                        story.textOf(each.connective()).equals("and")
                            ? each.withArguments(each.arg2(), each.arg1())
                            : each)
                .toList());
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void findsAttribution(AttributionFeatures features, @TempDir Path folder) {
    DiscourseModel model =
        stored(
            train(settings(Recipe.HEURISTIC, ArgumentFeatures.BASELINE, features), TRAINING),
            folder);

    assertThat(parse(model, STORY)).containsExactlyInAnyOrderElementsOf(STORY.relations());
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "SEPARATE_MODEL"})
  void goldAttributionDecidesWhereNothingElseCan(Recipe recipe) {
    List<Document> training =
        LongStream.range(0, 24).mapToObj(DiscourseModelTest::halfAttributed).toList();
    DiscourseModel model =
        train(settings(recipe, ArgumentFeatures.BASELINE, AttributionFeatures.TOKEN), training);
    Document story = halfAttributed(99);

    assertThat(model.parse(story, Set.of(Gold.CONNECTIVES, Gold.ATTRIBUTION)).relations())
        .isEqualTo(explicit(story.relations()));
  }

  /** One of the two "Kim said" is a part of Arg1, and which one varies. */
  private static Document halfAttributed(long seed) {
    Document story = Stories.story(seed, true);
    List<Relation> relations = new ArrayList<>(story.relations());
    int place = seed % 2 == 0 ? 2 : 8;
    Relation said = relations.get(place);
    relations.set(
        place,
        said.withArguments(said.arg1().union(said.attribution()), said.arg2())
            .withAttribution(WordSet.EMPTY));
    return story.withRelations(relations);
  }

  @ParameterizedTest
  @EnumSource(names = {"TOKEN", "TOKEN_POS_IOB", "RICH"})
  void learnsConnectivesAloneWhereNothingElseIsAnnotated(
      ConnectiveFeatures features, @TempDir Path folder) {
    UnaryOperator<Document> bare =
        story ->
            story.withRelations(
                Coverage.CONNECTIVES,
                explicit(unattributed(story)).stream()
                    .map(
                        relation ->
                            relation
                                .withSenses(List.of())
                                .withArguments(WordSet.EMPTY, WordSet.EMPTY))
                    .toList());
    DiscourseModel model =
        stored(train(settings(features, true), TRAINING.stream().map(bare).toList()), folder);

    assertThat(model.parse(STORY)).isEqualTo(bare.apply(STORY));
  }

  @Test
  void oneSeedGivesOneModelFile(@TempDir Path folder) {
    ModelFile.save(folder.resolve("first"), DiscourseModel.FORMAT, MODEL, Map.of());
    ModelFile.save(
        folder.resolve("second"), DiscourseModel.FORMAT, train(DEFAULT, TRAINING), Map.of());

    assertThat(folder.resolve("first")).hasSameBinaryContentAs(folder.resolve("second"));
  }

  @Test
  void aStyleMarksPausesAndTravelsWithTheModel(@TempDir Path folder) {
    List<String> written = Collections.nCopies(40, "Cats want food, because dogs hide seeds.");
    WrittenStyle style = WrittenStyle.train(written, new Language("en"), StyleSettings.DEFAULT, 1);
    Text text = new Text(STORY, Set.of(), style);
    DiscourseModel model =
        new DiscourseTrainer(DEFAULT, 1).withStyle(style).train(TRAINING, Notices.IGNORED);

    assertThat(text.pause.at(2)).isEqualTo(Features.of(","));
    assertThat(text.pause.at(3)).isZero();
    assertThat(parse(stored(model, folder), STORY))
        .containsExactlyInAnyOrderElementsOf(unattributed(STORY));
  }

  @Test
  void withoutDependenciesTheMainVerbComesFromTheTree() {
    Text text = new Text(STORY, Set.of(Layer.TREES), null);

    assertThat(IntStream.range(0, 4).filter(text::isMainVerb)).containsExactly(1);
  }

  @Test
  void refusesTrainingDataThatLacksWhatIsToBeLearnt() {
    List<Document> none = List.of(STORY.withRelations(List.of()));
    List<Document> unattributed = List.of(STORY.withRelations(unattributed(STORY)));

    assertThatThrownBy(() -> train(DEFAULT, none))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no explicit relation");
    assertThatThrownBy(
            () ->
                train(
                    settings(Recipe.DEFAULT, ArgumentFeatures.BASELINE, AttributionFeatures.TOKEN),
                    unattributed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no attribution spans");
  }

  @Test
  void namesTheTrainingDocumentsThatLackTheOthersSyntax() {
    List<String> notices = new ArrayList<>();

    new DiscourseTrainer(DEFAULT, 1)
        .train(
            List.of(TRAINING.get(0), TRAINING.get(1), Stories.withoutSyntax(STORY)), notices::add);

    assertThat(notices).contains("training documents without dependencies (1): story99");
  }
}
