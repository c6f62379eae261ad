package org.sluport.rerank;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.rerank.joint.JointModel;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.slu.Parse;
import org.sluport.slu.model.Example;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.source.ParsedTranslation;
import org.sluport.slu.source.Ranker;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;

/**
 * Orders translations by a weighted sum of features. Immutable and thread-safe.
 *
 * @param weights from {@link RerankWeights}
 */
public record Reranker(SluModel model, JointModel joint, Pruning pruning, Scores weights)
    implements Ranker {
  static final String TRANSLATION = "engine score";
  static final String JOINT = "joint model";
  static final String PARSE = "parse probability";
  static final String WORDS = "word count";
  static final String CONCEPTS = "concept count";

  /** A translation with its parse, and the features that it is ranked by. */
  public record Entry(ParsedTranslation translation, Scores features) {}

  /** Reads all but the source-language model. */
  public static Reranker read(SluModel model, ModelInput in) {
    return new Reranker(model, JointModel.read(in), Pruning.read(in), Scores.read(in));
  }

  public void write(ModelOutput out) {
    joint.write(out);
    pruning.write(out);
    weights.write(out);
  }

  public Reranker withWeights(Scores newWeights) {
    return new Reranker(model, joint, pruning, newWeights);
  }

  @Override
  public int translations() {
    return pruning.translations();
  }

  @Override
  public List<ParsedTranslation> rank(List<Hypothesis> hypotheses, int least) {
    List<ParsedTranslation> parsed = parse(hypotheses, least);
    if (parsed.size() == 1) {
      return parsed;
    }
    return describe(parsed).stream()
        .map(entry -> entry.translation().withScore(weights.dot(entry.features())))
        .sorted(Comparator.comparingDouble(translation -> -translation.score()))
        .toList();
  }

  /** What {@link #rank} chooses from, in the engine's order. */
  public List<Entry> entries(List<Hypothesis> hypotheses) {
    return describe(parse(hypotheses, 1));
  }

  private List<ParsedTranslation> parse(List<Hypothesis> hypotheses, int least) {
    List<Hypothesis> usable = hypotheses.stream().filter(Reranker::isFinite).toList();
    ParsedTranslation first =
        ParsedTranslation.of((usable.isEmpty() ? hypotheses : usable).get(0), model);
    if (usable.size() < 2 || (least == 1 && pruning.isSure(first.parse()))) {
      return List.of(first);
    }
    return Stream.concat(
            Stream.of(first),
            pruning.keep(usable, least).stream()
                .skip(1)
                .map(each -> ParsedTranslation.of(each, model)))
        .toList();
  }

  /** A score that is not finite compares with no other, so its translation is passed over. */
  private static boolean isFinite(Hypothesis hypothesis) {
    return Double.isFinite(hypothesis.score() + hypothesis.features().dot(hypothesis.features()));
  }

  private List<Entry> describe(List<ParsedTranslation> parsed) {
    double[] joints =
        joint.logProbabilities(
            parsed.stream()
                .map(
                    each ->
                        JointSentence.of(
                            Example.of(each.parse().meaning(), each.hypothesis().target())))
                .toList());
    return IntStream.range(0, joints.length)
        .mapToObj(index -> new Entry(parsed.get(index), features(parsed.get(index), joints[index])))
        .toList();
  }

  private Scores features(ParsedTranslation translation, double jointScore) {
    Hypothesis hypothesis = translation.hypothesis();
    Parse parse = translation.parse();
    double[] values = new double[weights.names().size()];
    for (int index = 0; index < values.length; index++) {
      String name = weights.names().get(index);
      values[index] =
          switch (name) {
            case TRANSLATION -> hypothesis.score();
            case JOINT -> jointScore;
            case PARSE -> parse.logProbability();
            case WORDS -> hypothesis.target().size();
            case CONCEPTS -> parse.concepts().size();
            default -> hypothesis.features().value(name);
          };
    }
    return new Scores(weights.names(), values);
  }
}
