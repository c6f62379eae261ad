package org.sluport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.FileNames;
import org.sluport.engines.kenlm.LanguageModels;
import org.sluport.translate.lm.Arpa;
import org.sluport.translate.lm.KneserNeyTrainer;
import org.sluport.translate.lm.LanguageModel;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.lm.NgramTable;
import org.sluport.translate.lm.Perplexity;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "lm",
    description = {
      "Trains an n-gram language model, or loads one, and reports its perplexity.",
      "The model is interpolated modified Kneser-Ney, as lmplz estimates it."
    },
    footer = {
      "%nExamples:",
      "  sluport lm train.txt --order 4 --out model.arpa.gz --test test.txt",
      "  sluport lm --model news.binary --test test.txt"
    })
final class LmCommand implements Callable<Integer> {
  private static final int DEFAULT_ORDER = 4;
  private static final String TOKENIZE = "tokenize";
  private static final String LANGUAGE = "language";

  @ParentCommand private SluportCommand parent;

  @CommandLine.Spec private CommandLine.Model.CommandSpec spec;

  @Parameters(
      paramLabel = "TEXT",
      description =
          "What to train on: a file with a sentence a line, a folder of them, or a corpus, of"
              + " which the train part is used.")
  private List<Path> training = new ArrayList<>();

  @Option(
      names = "--order",
      paramLabel = "N",
      description = "Words in the longest n-grams (default: " + DEFAULT_ORDER + ").")
  private @Nullable Integer order;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Load this sluport, ARPA or binary KenLM model, and train none.")
  private @Nullable Path model;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write the model: as ARPA to NAME.arpa or NAME.gz, else in sluport's format.")
  private @Nullable Path out;

  @Option(
      names = "--test",
      paramLabel = "TEXT",
      description = "Report the perplexity of this text, or of the test part of this corpus.")
  private List<Path> tests = new ArrayList<>();

  @Option(
      names = "--tokenize",
      description = "Use sluport's lowercased tokens. Without it, words stand between blanks.")
  private boolean tokenize;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Language of the text, for --tokenize and to pick NAME.CODE from a folder.")
  private Language language = Language.UNDETERMINED;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    if (model != null && LanguageModels.kindOf(model) == LanguageModels.Kind.SLUPORT) {
      splitAsTrained(model);
    }
    LmTexts texts =
        new LmTexts(
            new ReadOptions(encoding.charset(), language, parent.terminal().notices()), tokenize);
    refuseToReplaceInput(texts);
    // Before training, so that a faulty test file costs no wait.
    List<List<String>> sentences = tests.isEmpty() ? List.of() : texts.test(tests);
    Optional<LanguageModel> tested = threads.run(() -> model == null ? train(texts) : load(model));
    if (tested.isPresent()) {
      parent.terminal().out().write(report(Perplexity.of(tested.get(), sentences)));
    }
    return 0;
  }

  private void checkOptions() {
    if (training.isEmpty() == (model == null)) {
      throw usage("give either text to train on, or --model");
    }
    if (out == null && tests.isEmpty()) {
      throw usage("give --out to keep the model, --test to measure it, or both");
    }
    if (order != null && (model != null || order < 1)) {
      throw usage(
          model != null ? "--order does not apply with --model" : "--order must be at least 1");
    }
  }

  private CommandLine.ParameterException usage(String message) {
    return new CommandLine.ParameterException(spec.commandLine(), message);
  }

  private void splitAsTrained(Path file) {
    Map<String, String> recorded = ModelFile.provenance(file);
    if (Boolean.parseBoolean(recorded.get(TOKENIZE))) {
      tokenize = true;
      if (language.equals(Language.UNDETERMINED)) {
        language = new Language(recorded.getOrDefault(LANGUAGE, language.tag()));
      }
    }
  }

  private void refuseToReplaceInput(LmTexts texts) {
    if (out == null || !Files.exists(out)) {
      return;
    }
    List<Path> inputs = new ArrayList<>(texts.files(training));
    inputs.addAll(texts.files(tests));
    Optional.ofNullable(model).ifPresent(inputs::add);
    Outputs.requireApart(out, inputs);
  }

  /** The model is indexed for queries only if it is to be tested or saved that way. */
  private Optional<LanguageModel> train(LmTexts texts) {
    NgramTable table =
        new KneserNeyTrainer(Objects.requireNonNullElse(order, DEFAULT_ORDER))
            .estimate(texts.training(training));
    parent.terminal().say("n-grams by length: " + table.counts());
    if (out != null && isArpa(out)) {
      Arpa.write(out, table);
      return tests.isEmpty() ? Optional.empty() : Optional.of(NgramModel.of(table));
    }
    return saved(NgramModel.of(table));
  }

  private Optional<LanguageModel> load(Path file) {
    if (tests.isEmpty()) {
      return saved(LanguageModels.load(file, encoding.charset()));
    }
    // The encoding is then the text's: sluport writes ARPA in UTF-8, whatever it was trained on.
    try {
      return saved(LanguageModels.load(file, UTF_8));
    } catch (InputException e) {
      String message = String.valueOf(e.getMessage());
      throw message.contains("--encoding")
          ? new InputException(message + ", and convert it first with --out and no --test")
          : e;
    }
  }

  /** Writes the model if that was asked for, and returns it if it is to be tested. */
  private Optional<LanguageModel> saved(LanguageModel result) {
    if (out != null) {
      if (!(result instanceof NgramModel ngrams)) {
        throw new InputException("a binary KenLM model cannot be converted; give its ARPA file");
      }
      if (isArpa(out)) {
        Arpa.write(out, ngrams.table());
      } else {
        Map<String, String> provenance =
            Map.of(TOKENIZE, String.valueOf(tokenize), LANGUAGE, language.tag());
        ModelFile.save(out, NgramModel.FORMAT, ngrams, provenance);
      }
    }
    return tests.isEmpty() ? Optional.empty() : Optional.of(result);
  }

  private static boolean isArpa(Path file) {
    return FileNames.extension(file).equals("arpa") || FileNames.isGzipped(file);
  }

  private static String report(Perplexity perplexity) {
    return String.format(
        Locale.ROOT,
        """
        Perplexity with unknown words     %.3f
        Perplexity without unknown words  %.3f
        Unknown words                     %d
        Words and sentence ends           %d
        """,
        perplexity.withUnknownWords(),
        perplexity.withoutUnknownWords(),
        perplexity.unknownWords(),
        perplexity.words());
  }
}
