package org.sluport.experiment.model;

import java.util.List;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.rerank.fusion.Fusion;
import org.sluport.rerank.fusion.FusionSettings;
import org.sluport.rerank.fusion.FusionWeights;
import org.sluport.rerank.fusion.Pooling;
import org.sluport.rerank.fusion.TargetSide;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.slu.model.SluModel;

/** All that the fused strategy needs, as one stored model. */
public record FusedModel(
    TargetSide target, SourceSideModel source, int translations, double risk, FusionWeights weights)
    implements Understander {
  public static final ModelFormat<FusedModel> FORMAT =
      new ModelFormat<>("fused model", 3, FusedModel::write, FusedModel::read);

  @Override
  public List<Parse> parse(String text, int count) {
    return fusion().parse(text, count);
  }

  @Override
  public List<Parse> parseAll(List<String> texts) {
    return fusion().parseAll(texts);
  }

  /** The same model, whose engine tells {@code notices} what it sends out. */
  public FusedModel withNotices(Notices notices) {
    return new FusedModel(target, source.withNotices(notices), translations, risk, weights);
  }

  public Fusion fusion() {
    return new Fusion(
        source.translator(), new Pooling(target, source.side(translations)), weights, risk);
  }

  private static FusedModel read(ModelInput in) {
    if (in.version() == 1) {
      return readVote(in);
    }
    return new FusedModel(
        TargetSide.read(in),
        SourceSideModel.read(in),
        in.readInt(),
        in.readDouble(),
        FusionWeights.read(in));
  }

  /** Version 1 had a share for the target side, and none of the models that generate. */
  private static FusedModel readVote(ModelInput in) {
    TargetSide target = TargetSide.alone(SluModel.read(in));
    SourceSideModel source = SourceSideModel.read(in);
    FusionWeights weights = FusionWeights.sharing(in.readDouble());
    return new FusedModel(target, source, in.readInt(), FusionSettings.DEFAULT.risk(), weights);
  }

  private void write(ModelOutput out) {
    target.write(out);
    source.write(out);
    out.writeInt(translations);
    out.writeDouble(risk);
    weights.write(out);
  }
}
