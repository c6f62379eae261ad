package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.WordSet;
import org.sluport.neural.LabelledStep;
import org.sluport.neural.LabellerTrainer;
import org.sluport.neural.NativeLibraries;
import org.sluport.neural.RecurrentLabeller;

/** DCU's three labellers: one for both arguments in a sentence, and one for each across two. */
record RecurrentArguments(
    RecurrentLabeller both, RecurrentLabeller farArg2, RecurrentLabeller farArg1)
    implements ArgumentModel, ArgumentModel.Search {
  /** Labels are 0 for none, and then the beginning, inside and end of Arg1, and those of Arg2. */
  private static final int PER_ARGUMENT = 3;

  private static final int WINDOW = 2;
  private static final double DROPOUT = 0.2;

  static RecurrentArguments train(List<Example> examples, Learners learners) {
    if (!NativeLibraries.canTrain()) {
      throw new InputException(
          "the dcu recipe needs DL4J's native library, which does not load on this machine; build sluport here, or choose another recipe");
    }
    RecurrentSettings settings = learners.settings().recurrent();
    LabellerTrainer trainer =
        new LabellerTrainer(settings.width(), settings.epochs(), DROPOUT, learners.seed());
    List<Example> far = Example.at(Position.PREVIOUS, examples);
    return new RecurrentArguments(
        train(trainer, Example.at(Position.SAME, examples), Site::own),
        train(trainer, far, Site::own),
        train(trainer, far, Site::previous));
  }

  static RecurrentArguments read(ModelInput in) {
    return new RecurrentArguments(
        RecurrentLabeller.read(in), RecurrentLabeller.read(in), RecurrentLabeller.read(in));
  }

  @Override
  public void write(ModelOutput out) {
    List.of(both, farArg2, farArg1).forEach(labeller -> labeller.write(out));
  }

  @Override
  public Search in(Text text) {
    return this;
  }

  @Override
  public WordSet arg2(Site site) {
    return span(
        site.position() == Position.PREVIOUS ? farArg2 : both,
        site,
        site.own(),
        label -> label > PER_ARGUMENT);
  }

  @Override
  public WordSet arg1(Site site, WordSet arg2) {
    boolean far = site.position() == Position.PREVIOUS;
    return span(
            far ? farArg1 : both,
            site,
            far ? site.previous() : site.own(),
            label -> label > 0 && label <= PER_ARGUMENT)
        .minus(arg2);
  }

  /** Labels may conflict, so the argument runs from the first word that has one to the last. */
  private static WordSet span(
      RecurrentLabeller labeller, Site site, TokenRange range, IntPredicate wanted) {
    int[] labels =
        labeller.label(
            IntStream.range(range.from(), range.to())
                .mapToObj(word -> symbols(site, range, word))
                .toList());
    WordSet marked = WordSet.of(range).filter(word -> wanted.test(labels[word - range.from()]));
    return marked.isEmpty()
        ? marked
        : WordSet.range(marked.first(), marked.last() + 1).minus(site.connective());
  }

  private static RecurrentLabeller train(
      LabellerTrainer trainer, List<Example> examples, Function<Site, TokenRange> rangeOf) {
    List<List<LabelledStep>> sequences = new ArrayList<>();
    for (Example example : examples) {
      TokenRange range = rangeOf.apply(example.site());
      sequences.add(
          IntStream.range(range.from(), range.to())
              .mapToObj(
                  word ->
                      new LabelledStep(
                          symbols(example.site(), range, word),
                          example.arg2().contains(word)
                              ? PER_ARGUMENT + ThesisEvidence.label(example.arg2(), word)
                              : ThesisEvidence.label(example.arg1(), word)))
              .toList());
    }
    return trainer.train(sequences, 2 * PER_ARGUMENT + 1);
  }

  /** A window of five words, and the side of the connective, since a sentence may have several. */
  private static long[] symbols(Site site, TokenRange range, int word) {
    Evidence evidence = new Evidence();
    evidence.addWindow(
        "word", at -> range.contains(at) ? site.text().word.at(at) : 0, word, WINDOW, 1);
    evidence.add(
        "side",
        site.connective().contains(word)
            ? 0
            : Math.max(-2, Math.min(1, word - site.connective().first())));
    return evidence.toArray();
  }
}
