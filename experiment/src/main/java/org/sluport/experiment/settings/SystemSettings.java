package org.sluport.experiment.settings;

import org.jspecify.annotations.Nullable;
import org.sluport.engines.service.Service;
import org.sluport.rerank.RerankSettings;
import org.sluport.rerank.fusion.FusionSettings;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.projection.ProjectionSettings;
import org.sluport.translate.align.AlignerSettings;

/**
 * What may differ between the systems of one experiment.
 *
 * @param refit whether the final model is also trained on dev, once dev has been scored
 */
public record SystemSettings(
    @Nullable Strategy strategy,
    AlignerSettings alignment,
    ProjectionSettings projection,
    ModelSettings model,
    TranslationSettings translation,
    AdaptationSettings adaptation,
    RerankSettings rerank,
    FusionSettings fusion,
    boolean refit) {

  public static final SystemSettings DEFAULT =
      new SystemSettings(
          null,
          AlignerSettings.DEFAULT,
          ProjectionSettings.DEFAULT,
          ModelSettings.DEFAULT,
          TranslationSettings.DEFAULT,
          AdaptationSettings.DEFAULT,
          RerankSettings.DEFAULT,
          FusionSettings.DEFAULT,
          true);

  /**
   * The strategy that was named, or else the fused one. An engine that may be remote or paid for is
   * never handed users' words unasked, so with it the default is Test-on-Target.
   */
  public Strategy chosenStrategy() {
    boolean local =
        translation.engine().service().filter(service -> service != Service.APERTIUM).isEmpty();
    return strategy != null ? strategy : local ? Strategy.FUSED : Strategy.TARGET;
  }

  /** With a method. Outside engines mostly give one translation, or charge for each. */
  public RerankSettings chosenRerank() {
    return rerank.orMethod(
        translation.engine().service().isEmpty()
            ? RerankSettings.Method.TUNED
            : RerankSettings.Method.NONE);
  }

  SystemSettings withStrategy(Strategy newStrategy) {
    return new SystemSettings(
        newStrategy, alignment, projection, model, translation, adaptation, rerank, fusion, refit);
  }
}
