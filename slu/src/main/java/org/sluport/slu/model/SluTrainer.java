package org.sluport.slu.model;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Term;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Classifier;
import org.sluport.learn.LabelledVector;
import org.sluport.slu.MachineRank;

/** Trains an intent and concept model on labelled utterances. */
public final class SluTrainer {
  private final ModelSettings settings;
  private final Tokenizer tokenizer;
  private final long seed;

  public SluTrainer(ModelSettings settings, Language language, long seed) {
    this.settings = settings;
    tokenizer = new Tokenizer(language);
    this.seed = seed;
  }

  /** Learns from all the utterances, whatever their partition. */
  public SluModel train(List<Utterance> utterances, Notices notices) {
    return train(utterances, List.of(), notices);
  }

  /**
   * Learns from a ported corpus.
   *
   * @param originals the corpus that it came from, whose spellings of values are learnt too
   */
  public SluModel train(List<Utterance> utterances, List<Utterance> originals, Notices notices) {
    return train(utterances, originals, List.of(), notices);
  }

  /** The same, and from the values that a bot lists for its concepts. */
  public SluModel train(
      List<Utterance> utterances, List<Utterance> originals, List<Term> terms, Notices notices) {
    List<Example> examples = examples(utterances.stream());
    // A sample may say anything where a concept stood, so it must not decide what words mean.
    List<Utterance> trusted =
        utterances.stream().filter(each -> !MachineRank.isSample(each)).toList();
    List<Utterance> filled = FilledExamples.of(trusted, terms, seed);
    List<Example> withFilled =
        Stream.concat(examples.stream(), examples(filled.stream()).stream()).toList();
    notices.addCases(
        "utterances whose concepts overlap or share a word, so that only the longest is learnt",
        examples.stream()
            .filter(example -> example.lostConcepts() && !MachineRank.isSample(example.utterance()))
            .map(example -> example.utterance().id())
            .toList());
    ForkJoinTask<Optional<Classifier>> intents =
        ForkJoinTask.adapt(() -> trainIntents(examples)).fork();
    ConceptTagger concepts =
        ConceptTagger.train(
            withFilled, settings.features(), settings.concepts().taggerTrainer(seed));
    return new SluModel(
        tokenizer,
        intents.join().orElse(null),
        concepts,
        ValueNormaliser.learn(
            Stream.concat(trusted.stream(), filled.stream()).toList(), originals, tokenizer));
  }

  private List<Example> examples(Stream<Utterance> utterances) {
    return utterances
        .parallel()
        .map(utterance -> Example.of(utterance, tokenizer.tokenize(utterance.text())))
        .toList();
  }

  private Optional<Classifier> trainIntents(List<Example> examples) {
    List<LabelledVector> vectors =
        examples.parallelStream()
            .filter(example -> example.utterance().intent() != null)
            .map(
                example ->
                    new LabelledVector(
                        IntentFeatures.of(new Words(example.tokens())),
                        requireNonNull(example.utterance().intent())))
            .toList();
    return vectors.isEmpty()
        ? Optional.empty()
        : Optional.of(settings.intents().classifierTrainer(seed).train(vectors));
  }
}
