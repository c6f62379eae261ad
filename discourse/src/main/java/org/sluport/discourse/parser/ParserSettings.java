package org.sluport.discourse.parser;

import org.sluport.learn.CrfTrainer;
import org.sluport.learn.RankerTrainer;
import org.sluport.learn.SgdSettings;
import org.sluport.learn.mallet.MalletSettings;

/**
 * How a discourse parser is trained.
 *
 * @param features read by the thesis's three recipes
 * @param attribution unless none, attribution spans are found, and are a feature for arguments
 * @param syntax whether to use the tags, dependencies and trees that the documents have; a model
 *     trained without them parses raw text
 * @param ranker read by the default recipe
 * @param recurrent read by the DCU recipe
 */
public record ParserSettings(
    Recipe recipe,
    ArgumentFeatures features,
    ConnectiveFeatures connectives,
    AttributionFeatures attribution,
    boolean syntax,
    SgdSettings crf,
    MalletSettings maxent,
    SgdSettings ranker,
    RecurrentSettings recurrent) {
  public static final ParserSettings DEFAULT =
      new ParserSettings(
          Recipe.DEFAULT,
          ArgumentFeatures.BASELINE,
          ConnectiveFeatures.RECIPE,
          AttributionFeatures.NONE,
          true,
          CrfTrainer.DEFAULT_SETTINGS,
          new MalletSettings(60, 0.2),
          RankerTrainer.DEFAULT_SETTINGS,
          RecurrentSettings.DEFAULT);
}
