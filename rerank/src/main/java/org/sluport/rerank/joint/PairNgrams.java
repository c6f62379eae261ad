package org.sluport.rerank.joint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.neural.SymbolSequence;
import org.sluport.translate.lm.KneserNeyTrainer;
import org.sluport.translate.lm.LanguageModel;
import org.sluport.translate.lm.NgramModel;

/** Kneser-Ney n-grams of word-tag pairs: those of the intent, mixed with those of all intents. */
record PairNgrams(PairCounts pairs, NgramModel general, List<NgramModel> byIntent)
    implements SequenceScorer {
  private static final int ORDER = 4;
  private static final double INTENT_SHARE = 0.7;
  private static final double LN_10 = Math.log(10);

  static PairNgrams train(List<SymbolSequence> sequences, Symbols symbols) {
    PairCounts pairs = PairCounts.of(sequences, symbols);
    List<List<String>> all = new ArrayList<>();
    List<List<List<String>>> texts = new ArrayList<>();
    for (int intent = 0; intent < symbols.counts().contexts(); intent++) {
      texts.add(new ArrayList<>());
    }
    for (SymbolSequence sequence : sequences) {
      List<String> names =
          IntStream.range(0, sequence.length())
              .mapToObj(position -> pairs.name(sequence.word(position), sequence.tag(position)))
              .toList();
      all.add(names);
      texts.get(sequence.context()).add(names);
    }
    // Any tag may meet a new word.
    for (int tag = 0; tag < symbols.counts().tags(); tag++) {
      all.add(List.of(PairCounts.rareName(tag)));
    }
    KneserNeyTrainer trainer = new KneserNeyTrainer(ORDER);
    return new PairNgrams(
        pairs,
        trainer.train(all),
        texts.stream().skip(Symbols.UNKNOWN_INTENT + 1).map(trainer::train).toList());
  }

  static PairNgrams read(ModelInput in, Symbols symbols) {
    return new PairNgrams(
        PairCounts.read(in, symbols), NgramModel.read(in), in.readList(() -> NgramModel.read(in)));
  }

  @Override
  public void write(ModelOutput out) {
    pairs.write(out);
    general.write(out);
    out.writeList(byIntent, model -> model.write(out));
  }

  @Override
  public JointSettings.Kind kind() {
    return JointSettings.Kind.NGRAM;
  }

  @Override
  public double[] logProbabilities(List<SymbolSequence> sequences) {
    return sequences.stream().mapToDouble(this::logProbability).toArray();
  }

  private double logProbability(SymbolSequence sequence) {
    int intent = sequence.context();
    History shared = new History(general);
    History own =
        new History(intent == Symbols.UNKNOWN_INTENT ? general : byIntent.get(intent - 1));
    double sum = 0;
    for (int position = 0; position < sequence.length(); position++) {
      int word = sequence.word(position);
      int tag = sequence.tag(position);
      String name = pairs.name(word, tag);
      String rare = PairCounts.rareName(tag);
      double probability = mixed(own, shared, rare) * pairs.rareProbability(word, tag);
      sum += Math.log(name.equals(rare) ? probability : probability + mixed(own, shared, name));
      own.add(name);
      shared.add(name);
    }
    return sum + Math.log(mixed(own, own.end(), shared.end()));
  }

  private static double mixed(History own, History shared, String name) {
    return mixed(own, own.known(name), shared.known(name));
  }

  /** What the intent's model keeps for unknown pairs goes to the general model too. */
  private static double mixed(History own, double byIntent, double general) {
    return INTENT_SHARE * (byIntent + own.unknown() * general) + (1 - INTENT_SHARE) * general;
  }

  /** The probabilities of what may follow the pairs so far. */
  private static final class History {
    private final LanguageModel model;
    private final LanguageModel.Scorer scorer;
    private int state;

    History(LanguageModel model) {
      this.model = model;
      scorer = model.scorer();
      state = scorer.startOfSentence();
    }

    void add(String name) {
      scorer.score(state, model.word(name));
      state = scorer.nextState();
    }

    double known(String name) {
      int number = model.word(name);
      return number == model.unknownWord() ? 0 : probability(number);
    }

    double unknown() {
      return probability(model.unknownWord());
    }

    double end() {
      return probability(model.endOfSentence());
    }

    private double probability(int number) {
      return Math.exp(LN_10 * scorer.score(state, number));
    }
  }
}
