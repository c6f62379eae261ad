package org.sluport.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.experiment.ModelFolder;
import org.sluport.rerank.LanguageModelWeights;
import org.sluport.rerank.Pruning;
import org.sluport.rerank.RerankWeights;
import org.sluport.rerank.Reranker;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.rerank.joint.JointSettings;
import org.sluport.rerank.joint.JointTrainer;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.model.SluTrainer;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.NbestReader;
import org.sluport.translate.Scores;
import org.sluport.translate.align.Links;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "rerank",
    description = {
      "Parses n-best translations from any decoder, and re-ranks them with a joint language model.",
      "Writes the best parse of each list as a line of JSON."
    },
    footer = {
      "%nExample:",
      "  sluport rerank test.nbest --corpus it.jsonl --language it --gold it-test.jsonl"
    })
final class RerankCommand implements Runnable {
  private static final int LISTS_PER_BATCH = 256;

  @ParentCommand private SluportCommand parent;

  @Parameters(
      paramLabel = "NBEST",
      description = "Translations into the source language, in Moses's n-best format.")
  private Path nbest;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A port that re-ranks, whose models are used.")
  private @Nullable Path model;

  @Option(
      names = "--corpus",
      paramLabel = "FILE",
      description = "Or the labelled source corpus, to train them on.")
  private @Nullable Path corpus;

  @Option(names = "--language", paramLabel = "CODE", description = "The corpus's language.")
  private @Nullable Language language;

  @Option(
      names = "--joint",
      paramLabel = "KIND",
      description = "The joint model to train: rnn (the default) or ngram.")
  private JointSettings.Kind joint = JointSettings.Kind.RNN;

  @Option(
      names = "--lm-weight",
      paramLabel = "NAME=WEIGHT",
      description =
          "A feature that the joint model replaces, and its weight. By default those named as language models, with the weights that the scores imply.")
  private Map<String, Double> languageModels = new LinkedHashMap<>();

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description =
          "A labelled utterance for each list, in any language. Prints the 1-best, re-ranked and oracle CER in place of the parses.")
  private @Nullable Path gold;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public void run() {
    if ((model == null) == (corpus == null) || (corpus != null && language == null)) {
      throw new InputException("give either --model, or --corpus and --language");
    }
    if (!languageModels.values().stream().allMatch(Double::isFinite)) {
      throw new InputException("--lm-weight needs a finite number");
    }
    threads.execute(this::rerank);
  }

  private void rerank() {
    Reranker stored = model == null ? null : ModelFolder.loadReranker(model);
    Language source = stored == null ? requireNonNull(language) : stored.model().language();
    ReadOptions options = new ReadOptions(encoding.charset(), source, parent.terminal().notices());
    RerankFigures figures =
        gold == null ? null : new RerankFigures(gold, Corpora.read(gold, options), source);
    try (NbestReader reader = new NbestReader(nbest, encoding.charset(), source)) {
      List<List<Hypothesis>> lists = nextLists(reader);
      if (lists.isEmpty()) {
        throw new InputException(nbest, "is empty; give a line for each translation");
      }
      Scores weights = RerankWeights.substituting(languageModelWeights(lists));
      Pruning none = Pruning.keeping(Integer.MAX_VALUE);
      Reranker reranker =
          stored == null
              ? train(options, none, weights)
              : new Reranker(stored.model(), stored.joint(), none, weights);
      Writer out = parent.terminal().out();
      for (; !lists.isEmpty(); lists = nextLists(reader)) {
        if (figures != null) {
          figures.add(lists, reranker);
        } else {
          out.append(
              lists.parallelStream()
                  .map(list -> reranker.rank(list, 1).get(0).parse().toJson() + "\n")
                  .collect(Collectors.joining()));
        }
      }
      out.append(figures == null ? "" : figures.table());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An empty list counts as one of a blank translation. */
  private static List<List<Hypothesis>> nextLists(NbestReader reader) {
    List<Hypothesis> blank =
        List.of(new Hypothesis(new TokenizedText("", List.of()), Links.NONE, Scores.NONE, 0));
    return Stream.generate(reader::next)
        .limit(LISTS_PER_BATCH)
        .takeWhile(Objects::nonNull)
        .map(list -> list.isEmpty() ? blank : list)
        .toList();
  }

  private Scores languageModelWeights(List<List<Hypothesis>> lists) {
    for (String name : languageModels.keySet()) {
      if (lists.stream().noneMatch(list -> list.get(0).features().names().contains(name))) {
        throw new InputException(nbest, "has no feature named '" + name + "'; correct --lm-weight");
      }
    }
    Scores weights =
        languageModels.isEmpty() ? LanguageModelWeights.recover(lists) : Scores.of(languageModels);
    parent
        .terminal()
        .notices()
        .add(
            weights.names().isEmpty()
                ? nbest + " names no language model's score, so the joint model ranks alone"
                : "the joint model takes the place of " + weights);
    return weights;
  }

  private Reranker train(ReadOptions options, Pruning pruning, Scores weights) {
    Path file = requireNonNull(corpus);
    List<Utterance> all = Corpora.read(file, options);
    List<Utterance> training = all.stream().filter(each -> !each.partition().isHeldOut()).toList();
    if (training.stream().noneMatch(Utterance::isLabelled)) {
      throw new InputException(
          file, "has no labelled utterances outside dev and test; give some to train on");
    }
    List<Utterance> dev = all.stream().filter(each -> each.partition() == Partition.DEV).toList();
    return new Reranker(
        new SluTrainer(ModelSettings.DEFAULT, options.language(), 1)
            .train(training, options.notices()),
        new JointTrainer(JointSettings.DEFAULT.withKind(joint), 1)
            .train(
                JointSentence.allOf(training, options.language()),
                JointSentence.allOf(dev, options.language()),
                options.notices()),
        pruning,
        weights);
  }
}
