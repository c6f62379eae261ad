package org.sluport.translate.decode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.lm.LanguageModel;

/**
 * Translates with phrase tables and language models. A segment of more than {@link #LONGEST_PIECE}
 * tokens is translated piece by piece, and has one hypothesis. Thread-safe.
 */
public final class Decoder implements Translator {
  /** The most tokens that are searched as one sentence, unless a forced range is longer. */
  public static final int LONGEST_PIECE = 200;

  private final ModelParts parts;
  private final SearchSettings settings;
  private final List<String> featureNames;
  private final double[] weights;
  private final int[] sentenceEnds;
  private final OptionMaker maker;

  /** A feature that {@code weights} does not name has its default weight. */
  public Decoder(
      ModelParts parts, Scores weights, SearchSettings settings, UnknownWords unknownWords) {
    this.parts = parts;
    this.settings = settings;
    FeatureLayout layout = new FeatureLayout(parts);
    featureNames = layout.names();
    this.weights = layout.weights(weights);
    sentenceEnds =
        parts.languageModels().stream().mapToInt(named -> named.model().endOfSentence()).toArray();
    maker = new OptionMaker(parts, this.weights, settings.translations(), unknownWords);
  }

  @Override
  public List<Hypothesis> translate(Segment segment, int count) {
    return translate(segment, count, UnaryOperator.identity());
  }

  /**
   * Draws translations at random, the likelier ones more often; the higher the temperature, the
   * less so. Their scores include the chance.
   */
  public Translator sampler(long seed, double temperature) {
    double strength = temperature * new FeatureLayout(parts).probabilityWeight(weights);
    return (segment, count) ->
        translate(segment, count, new Whims(seed, segment.source().text(), strength));
  }

  private List<Hypothesis> translate(Segment segment, int count, UnaryOperator<Option[]> whims) {
    if (count < 1) {
      throw new IllegalArgumentException("the count must be at least 1, not " + count);
    }
    TokenizedText source = segment.source();
    LanguageModel.Scorer[] scorers = new LanguageModel.Scorer[sentenceEnds.length];
    Arrays.setAll(scorers, model -> parts.languageModels().get(model).model().scorer());
    Zones zones = new Zones(segment);
    OptionFinder finder = new OptionFinder(source, zones, parts.tables(), maker, scorers);
    double width = settings.beamWidth() + Math.log(count);
    List<HypothesisBuilder> builders = new ArrayList<>();
    builders.add(new HypothesisBuilder(source, parts.spacing(), featureNames));
    for (int start = 0; start < source.size(); ) {
      TokenRange piece = new TokenRange(start, pieceEnd(source, zones, start));
      OptionGrid grid = finder.grid(piece, settings.distortionLimit(), whims);
      List<Node> complete = new Search(grid, weights, settings, width, scorers, sentenceEnds).run();
      List<BestPaths.Derivation> best =
          BestPaths.of(complete, piece.length() == source.size() ? count : 1);
      for (int rank = 0; rank < best.size(); rank++) {
        if (rank > 0) {
          builders.add(new HypothesisBuilder(source, parts.spacing(), featureNames));
        }
        builders.get(rank).add(best.get(rank), piece, scorers, sentenceEnds);
      }
      start = piece.to();
    }
    return builders.stream().map(HypothesisBuilder::build).toList();
  }

  /** Cuts after punctuation if the second half has any, and never inside a forced range. */
  private static int pieceEnd(TokenizedText source, Zones zones, int start) {
    int end = start + LONGEST_PIECE;
    if (end >= source.size()) {
      return source.size();
    }
    for (int cut = end; cut > start + LONGEST_PIECE / 2; cut--) {
      if (source.tokens().get(cut - 1).form().codePoints().noneMatch(Character::isLetterOrDigit)) {
        end = cut;
        break;
      }
    }
    Segment.Forced forced = zones.forcedAt(end - 1);
    return forced == null ? end : forced.range().to();
  }
}
