package org.sluport.rerank.joint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenRange;
import org.sluport.rerank.joint.JointSettings.Kind;

class JointModelTest {
  private static final ModelFormat<JointModel> FORMAT =
      new ModelFormat<>("joint model", 1, JointModel::write, JointModel::read);
  private static final List<JointSentence> TRAINING =
      Stream.of("rome", "paris", "oslo", "lima", "bern")
          .flatMap(
              city ->
                  Stream.of(
                      sentence("fly", "fly to " + city, "destination"),
                      sentence("weather", "rain in " + city, "place")))
          .flatMap(sentence -> Stream.of(sentence, sentence, sentence))
          .toList();
  private static final List<JointSentence> ODD =
      List.of(
          new JointSentence(null, List.of(), List.of()),
          sentence("new", "only 7 unheard-of words ?", "new"),
          sentence("fly", "<s> </s> <unk> fly", "place"),
          sentence("fly", "to ".repeat(2000) + "rome", "destination"));
  private static final Map<Kind, JointModel> MODELS =
      Map.of(Kind.RNN, train(Kind.RNN, TRAINING), Kind.NGRAM, train(Kind.NGRAM, TRAINING));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Kind.class)
  void prefersTheRightIntentConceptAndOrder(Kind kind) {
    double[] scores =
        MODELS
            .get(kind)
            .logProbabilities(
                List.of(
                    sentence("fly", "fly to rome", "destination"),
                    sentence("weather", "fly to rome", "destination"),
                    sentence("fly", "fly to rome", "place"),
                    sentence("fly", "to fly rome", "destination"),
                    sentence("fly", "fly to quito", "destination")));

    for (int wrong = 1; wrong < scores.length; wrong++) {
      assertThat(scores[wrong]).as("sentence %d", wrong).isLessThan(scores[0]);
    }
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void scoresAreFiniteAndIndependentOfBatchAndThread(Kind kind) {
    JointModel model = MODELS.get(kind);
    List<JointSentence> all = Stream.concat(TRAINING.stream(), ODD.stream()).toList();

    double[] alone =
        all.parallelStream().mapToDouble(one -> model.logProbabilities(List.of(one))[0]).toArray();

    assertThat(Arrays.stream(alone)).allMatch(score -> Double.isFinite(score) && score < 0);
    assertThat(model.logProbabilities(all)).containsExactly(alone, within(1e-2));
    assertThat(model.logProbabilities(List.of())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void oneSeedGivesOneModelWhichSurvivesStoring(Kind kind) {
    ModelFile.save(folder.resolve("model"), FORMAT, train(kind, TRAINING), Map.of());

    assertThat(ModelFile.load(folder.resolve("model"), FORMAT).logProbabilities(ODD))
        .isEqualTo(MODELS.get(kind).logProbabilities(ODD));
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void trainsOnNextToNothing(Kind kind) {
    for (List<JointSentence> training :
        List.of(
            List.<JointSentence>of(), List.of(new JointSentence(null, List.of("hi"), List.of())))) {
      assertThat(Arrays.stream(train(kind, training).logProbabilities(ODD)))
          .allMatch(Double::isFinite);
    }
  }

  @Test
  void rareWordsUnderATagSumToOne() {
    List<JointSentence> sentences =
        List.of(sentence("fly", "fly to rome", "city"), sentence("fly", "to rome at 7", "time"));
    Symbols symbols = Symbols.of(sentences);
    PairCounts pairs = PairCounts.of(symbols.number(sentences), symbols);

    for (int tag = 0; tag < symbols.counts().tags(); tag++) {
      double sum = 0;
      for (int word = 0; word < symbols.counts().words(); word++) {
        sum += pairs.rareProbability(word, tag);
      }
      assertThat(sum).isCloseTo(1, within(1e-9));
    }
  }

  @Test
  void withoutNativeLibrariesNgramsStandInAndAStoredNetworkIsRefused() throws Exception {
    Path stored = folder.resolve("model");
    ModelFile.save(stored, FORMAT, MODELS.get(Kind.RNN), Map.of());
    List<URL> portable = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!entry.matches(".*-(linux|macosx|windows)-\\w+\\.jar")) {
        portable.add(Path.of(entry).toUri().toURL());
      }
    }

    try (URLClassLoader loader =
        new URLClassLoader(portable.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Object messages =
          loader
              .loadClass(Elsewhere.class.getName())
              .getMethod("messages", Path.class)
              .invoke(null, stored);

      assertThat(messages.toString())
          .contains("uses n-grams in place of", "train the model again here");
    }
  }

  /** Runs under a class loader that has no native libraries. */
  public static final class Elsewhere {
    private Elsewhere() {}

    public static List<String> messages(Path stored) {
      List<String> messages = new ArrayList<>();
      new JointTrainer(JointSettings.DEFAULT, 1).train(TRAINING, List.of(), messages::add);
      try {
        ModelFile.load(stored, FORMAT);
      } catch (InputException e) {
        messages.add(e.getMessage());
      }
      return messages;
    }
  }

  private static JointModel train(Kind kind, List<JointSentence> training) {
    return new JointTrainer(new JointSettings(kind, 16, 1, 0.1), 1)
        .train(training, List.of(), Notices.IGNORED);
  }

  /** The last word is the concept. */
  private static JointSentence sentence(String intent, String text, String concept) {
    List<String> words = List.of(text.split(" "));
    return new JointSentence(
        intent, words, List.of(new Chunk(concept, new TokenRange(words.size() - 1, words.size()))));
  }
}
