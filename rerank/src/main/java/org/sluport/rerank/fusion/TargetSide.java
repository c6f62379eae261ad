package org.sluport.rerank.fusion;

import java.util.List;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.rerank.joint.JointModel;
import org.sluport.rerank.joint.JointTrainer;
import org.sluport.slu.model.SluModel;

/** The models that were trained on the ported corpus. */
public record TargetSide(SluModel model, JointModel joint, StoryCounts stories) {
  /** With joint and story models that know nothing, for weights that ignore them. */
  public static TargetSide alone(SluModel model) {
    JointModel joint =
        new JointTrainer(FusionSettings.DEFAULT.joint(), 0)
            .train(List.of(), List.of(), Notices.IGNORED);
    return new TargetSide(model, joint, StoryCounts.of(List.of()));
  }

  public static TargetSide read(ModelInput in) {
    return new TargetSide(SluModel.read(in), JointModel.read(in), StoryCounts.read(in));
  }

  public void write(ModelOutput out) {
    model.write(out);
    joint.write(out);
    stories.write(out);
  }
}
