package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.bitext.Translations;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.crowd.format.JudgmentFiles;
import org.sluport.crowd.vote.Rover;
import org.sluport.experiment.Experiment;
import org.sluport.rerank.LanguageModelWeights;
import org.sluport.translate.NbestReader;
import org.sluport.translate.lm.Arpa;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.phrase.MosesReader;

/** Damages a sound file of each format at random. Its reader must take it, or name the fault. */
class DamagedInputTest {
  private static final int TRIALS = Integer.getInteger("trials", 150);
  private static final Language ENGLISH = new Language("en");
  private static final ReadOptions OPTIONS = new ReadOptions(UTF_8, ENGLISH, Notices.IGNORED);
  private static final Pattern PIECE = Pattern.compile("(?s)\\w+|.");
  private static final List<String> ODDITIES =
      List.of(
          "",
          "\n",
          "\t",
          " ",
          "\"",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          "<",
          ">",
          ":",
          ",",
          "|",
          "-1",
          "0",
          "99999999999",
          "1e999",
          "null",
          "[]",
          "{}",
          "\"\"",
          "🎵",
          "\u0301",
          "\\",
          "&",
          "*");
  private static final List<Utterance> SOURCE =
      List.of(new Utterance("1", "fly to rome", "go", List.of()));

  private record Sample(String name, Consumer<Path> reader, String text) {
    @Override
    public String toString() {
      return name;
    }
  }

  @TempDir private Path folder;

  private static Sample corpus(String name, String text) {
    return new Sample(name, file -> Corpora.read(file, OPTIONS), text);
  }

  static List<Sample> corpora() {
    return List.of(
        corpus(
            "own.jsonl",
            "{\"id\":\"1\",\"text\":\"🎵 to rome\",\"intent\":{\"name\":\"go\"},\"entities\":[{\"entity\":\"city\",\"start\":5,\"end\":9,\"role\":\"to\"}]}\n"),
        corpus(
            "massive.jsonl",
            "{\"id\":\"1\",\"partition\":\"train\",\"intent\":\"go\",\"utt\":\"to rome\",\"annot_utt\":\"to [city : rome]\"}\n"),
        corpus("table.csv", "id,annot_utt,intent\n1,\"to [city : rome], now\",go\n2,hi,greet\n"),
        corpus(
            "words.conll",
            "# text = to new york\n# intent = go\n1\tto\tgo\tO\n2\tnew\tgo\tB-city\n3\tyork\tgo\tI-city\n\n"),
        corpus(
            "luna.xml",
            "<corpus><utterance id=\"1\">to <concept attribute=\"city\" value=\"ROM\">rome</concept></utterance></corpus>"),
        corpus(
            "nlu.yml",
            "version: \"3.1\"\nnlu:\n- intent: go\n  examples: |\n    - to [rome](city)\n    - from [nyc]{\"entity\": \"city\", \"value\": \"New York\"}\n- synonym: New York\n  examples: |\n    - nyc\n- lookup: city\n  examples: |\n    - oslo\n"),
        corpus(
            "rasa.json",
            "{\"rasa_nlu_data\":{\"entity_synonyms\":[{\"value\":\"ROM\",\"synonyms\":[\"rome\"]}],\"common_examples\":[{\"text\":\"to rome\",\"intent\":\"go\",\"entities\":[{\"start\":3,\"end\":7,\"entity\":\"city\"}]}]}}"),
        corpus(
            "en-US.json",
            "{\"interactionModel\":{\"languageModel\":{\"intents\":[{\"name\":\"Go\",\"slots\":[{\"name\":\"city\",\"type\":\"City\"}],\"samples\":[\"to {city}\"]}],\"types\":[{\"name\":\"City\",\"values\":[{\"name\":{\"value\":\"rome\",\"synonyms\":[\"roma\"]}}]}]}}}"));
  }

  static List<Sample> others() {
    Consumer<Path> translations = file -> Translations.read(file, SOURCE, OPTIONS);
    Consumer<Path> judgments = file -> JudgmentFiles.read(List.of(file), UTF_8).forEach(Rover::of);
    return List.of(
        new Sample(
            "sheet.csv", translations, "Title\nid;source;translation\n1;fly to rome;\"go; now\"\n"),
        new Sample(
            "sheet.xlf",
            translations,
            "<xliff><file target-language=\"en\"><trans-unit id=\"1\"><source>a</source><target>b<ph/></target></trans-unit></file></xliff>"),
        new Sample(
            "memory.tmx",
            file -> Bitext.at(file, ENGLISH, new Language("es"), UTF_8, Notices.IGNORED).toList(),
            "<tmx><tu><tuv xml:lang=\"en\"><seg>a</seg></tuv><tuv xml:lang=\"es\"><seg>b</seg></tuv></tu></tmx>"),
        new Sample(
            "doccano.jsonl",
            judgments,
            "{\"id\":1,\"text\":\"🎵 rome\",\"label\":[[0,1,\"a\"]],\"annotations\":[{\"label\":\"b\",\"start_offset\":2,\"end_offset\":6,\"user\":1}]}"),
        new Sample(
            "studio.json",
            judgments,
            "[{\"data\":{\"text\":\"🎵 rome\"},\"annotations\":[{\"completed_by\":1,\"result\":[{\"value\":{\"start\":2,\"end\":6,\"text\":\"rome\",\"labels\":[\"a\"]}}]}]}]"),
        new Sample(
            "lists.nbest",
            DamagedInputTest::readLists,
            "0 ||| a &amp; b ||| lm= -1.5 tm= 1 2 ||| -3\n1 ||| c ||| lm_0=-2 ||| 0\n"),
        new Sample(
            "model.arpa",
            file -> NgramModel.of(Arpa.read(file, UTF_8)),
            "\\data\\\nngram 1=4\nngram 2=1\n\n\\1-grams:\n-1\t<unk>\n0\t<s>\t-0.5\n-1\t</s>\n-0.5\ta\t-0.2\n\n\\2-grams:\n-0.1\t<s> a\n\n\\end\\\n"),
        new Sample(
            "phrase-table",
            file -> MosesReader.read(file, UTF_8),
            "a b ||| c ||| 0.5 0.5 0.5 0.5 ||| 0-0 1-0\na ||| d ||| 1 1 1 1 ||| 0-0\n"),
        new Sample(
            "experiment.yaml",
            file -> Experiment.read(file, UTF_8, List.of()),
            "source: {language: it, corpus: it.jsonl}\ntargets:\n  es: {bitext: [a, b]}\nseed: 2\nsystems:\n  one: &one {strategy: source, rerank: {sure: 0.5}}\n  two: *one\n"));
  }

  private static void readLists(Path file) {
    try (NbestReader reader = new NbestReader(file, UTF_8, ENGLISH)) {
      LanguageModelWeights.recover(
          Stream.generate(reader::next).takeWhile(Objects::nonNull).toList());
    }
  }

  @ParameterizedTest
  @MethodSource({"corpora", "others"})
  void isReadOrRefusedWithAMessage(Sample sample) throws IOException {
    Path file = folder.resolve(sample.name());
    sample.reader().accept(Files.writeString(file, sample.text()));
    Random random = new Random(1);
    for (int trial = 0; trial < TRIALS; trial++) {
      String text = damaged(sample.text(), random);
      Files.writeString(file, text);

      Throwable fault = catchThrowable(() -> sample.reader().accept(file));

      if (fault != null) {
        assertThat(fault)
            .as(text)
            .isInstanceOf(InputException.class)
            .hasMessageContaining(sample.name());
      }
    }
  }

  private static String damaged(String text, Random random) {
    List<String> pieces =
        new ArrayList<>(PIECE.matcher(text).results().map(piece -> piece.group()).toList());
    for (int changes = 1 + random.nextInt(3); changes > 0 && !pieces.isEmpty(); changes--) {
      int at = random.nextInt(pieces.size());
      String other =
          random.nextBoolean()
              ? ODDITIES.get(random.nextInt(ODDITIES.size()))
              : pieces.get(random.nextInt(pieces.size()));
      switch (random.nextInt(3)) {
        case 0 -> pieces.set(at, other);
        case 1 -> pieces.add(at, other);
        default -> pieces.subList(at, Math.min(pieces.size(), at + 1 + random.nextInt(6))).clear();
      }
    }
    return String.join("", pieces);
  }
}
