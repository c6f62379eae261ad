package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.translation.BleuTokenizer;
import org.sluport.metrics.translation.Casing;
import org.sluport.metrics.translation.TranslationEvaluation;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.UnderstandingEvaluation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "score",
    description = {
      "Scores parses or translations against references, with 95%% intervals.",
      "Corpora get concept error rates, slot F1, intent accuracy and exact match; lines of plain"
          + " text get BLEU and chrF. Further hypotheses are compared with the first."
    },
    footer = {
      "%nExamples:",
      "  sluport score gold.jsonl parsed.jsonl --partition test --per-concept",
      "  sluport score gold.jsonl old.jsonl new.jsonl",
      "  sluport score reference.txt translated.txt --language zh"
    })
final class ScoreCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @CommandLine.Spec private CommandLine.Model.CommandSpec spec;

  @Parameters(index = "0", paramLabel = "REFERENCE", description = "A corpus, or lines of text.")
  private Path reference;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "HYPOTHESIS",
      description = "A corpus, the output of sluport parse, or lines of text.")
  private List<Path> hypotheses;

  @Option(
      names = "--partition",
      paramLabel = "NAME",
      description = "Score only this part of the reference: train, dev or test.")
  private @Nullable Partition partition;

  @Option(
      names = "--references",
      paramLabel = "KIND",
      description =
          "What the reference's labels are: gold (default), transferred, or source for"
              + " those of the source-language originals.")
  private ReferenceKind kind = ReferenceKind.GOLD;

  @Option(names = "--per-concept", description = "Add slot scores for each concept.")
  private boolean perConcept;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Language of the hypotheses, for folding values and choosing BLEU's tokeniser.")
  private Language language = Language.UNDETERMINED;

  @Option(
      names = "--tokenize",
      paramLabel = "NAME",
      description = "BLEU's tokeniser: ${COMPLETION-CANDIDATES} (default: by language).")
  private @Nullable BleuTokenizer tokenizer;

  @Option(names = "--lowercase", description = "Ignore case in BLEU and chrF.")
  private boolean lowercase;

  @Option(
      names = "--extra-reference",
      paramLabel = "FILE",
      description = "One more reference translation, as plain text; may be repeated.")
  private List<Path> extraReferences = new ArrayList<>();

  @Option(
      names = "--as",
      paramLabel = "KIND",
      description = "Read all files as corpus or as text (default: by name and content).")
  private ScoredFiles.@Nullable Kind readAs;

  @Option(names = "--json", description = "Write all figures as JSON.")
  private boolean json;

  @Option(
      names = "--resamples",
      paramLabel = "N",
      description = "Resamples for intervals and tests (default: ${DEFAULT-VALUE}).")
  private int resamples = Resampling.DEFAULT.resamples();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seed of the resampling (default: ${DEFAULT-VALUE}).")
  private long seed = Resampling.DEFAULT.seed();

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    Resampling resampling = new Resampling(resamples, seed);
    Notices notices = parent.terminal().notices();
    ScoredFiles files =
        new ScoredFiles(new ReadOptions(encoding.charset(), language, notices), readAs, partition);
    List<Evaluation> evaluations =
        threads.run(
            () ->
                files.areTranslations(reference, hypotheses)
                    ? scoreTranslations(files, resampling)
                    : scoreParses(files, resampling));
    ScoreReport report = threads.run(() -> ScoreReport.of(reference, hypotheses, evaluations));
    if (json) {
      report.writeJson(parent.terminal().out());
    } else {
      report.writeText(parent.terminal().out(), perConcept);
    }
    return 0;
  }

  private List<Evaluation> scoreParses(ScoredFiles files, Resampling resampling) {
    refuse("corpora", "--tokenize", "--lowercase", "--extra-reference");
    if (!kind.sharesText()) {
      refuse("source references, which have no spans to compare", "--per-concept");
    }
    ReferenceCorpus corpus = files.reference(reference);
    corpus.requireLabels();
    List<Evaluation> evaluations = new ArrayList<>();
    for (Path file : hypotheses) {
      List<Utterance> matched = corpus.match(file, files.corpus(file), kind);
      evaluations.add(
          UnderstandingEvaluation.of(corpus.selected(), matched, kind, language, resampling));
    }
    return evaluations;
  }

  private List<Evaluation> scoreTranslations(ScoredFiles files, Resampling resampling) {
    refuse("plain text", "--references", "--per-concept");
    List<String> first = files.referenceLines(reference);
    List<List<String>> references = new ArrayList<>(List.of(first));
    for (Path file : extraReferences) {
      references.add(asLongAs(first, file, files.lines(file)));
    }
    BleuTokenizer chosen = tokenizer != null ? tokenizer : tokenizerFor(first);
    Casing casing = lowercase ? Casing.LOWER : Casing.MIXED;
    List<Evaluation> evaluations = new ArrayList<>();
    for (Path file : hypotheses) {
      List<String> lines = asLongAs(first, file, files.lines(file));
      evaluations.add(TranslationEvaluation.of(references, lines, chosen, casing, resampling));
    }
    return evaluations;
  }

  private BleuTokenizer tokenizerFor(List<String> lines) {
    if (language.equals(Language.UNDETERMINED) && BleuTokenizer.needsLanguage(lines)) {
      parent
          .terminal()
          .notices()
          .add(
              reference
                  + " is in a script without blanks, where BLEU's default tokeniser finds no"
                  + " words; give --language or --tokenize");
    }
    return BleuTokenizer.forLanguage(language);
  }

  private List<String> asLongAs(List<String> expected, Path file, List<String> lines) {
    if (lines.size() != expected.size()) {
      throw new InputException(
          file,
          "has "
              + lines.size()
              + " lines, but "
              + reference
              + " has "
              + expected.size()
              + "; give one line for each, blank if there is no translation");
    }
    return lines;
  }

  private void refuse(String input, String... options) {
    for (String option : options) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new InputException(option + " does not apply to " + input + "; leave it out");
      }
    }
  }
}
