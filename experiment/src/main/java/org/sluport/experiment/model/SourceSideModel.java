package org.sluport.experiment.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.rerank.Reranker;
import org.sluport.rerank.fusion.SourceSide;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.source.BackProjection;
import org.sluport.slu.source.Ranker;
import org.sluport.slu.source.TestOnSource;

/** All that Test-on-Source needs, as one stored model. */
public final class SourceSideModel implements Understander {
  public static final ModelFormat<SourceSideModel> FORMAT =
      new ModelFormat<>("test-on-source model", 3, SourceSideModel::write, SourceSideModel::read);

  private final TranslatorModel translator;
  private final BackProjection backProjection;
  private final SluModel sourceModel;
  private final @Nullable Reranker reranker;
  private final TestOnSource understander;

  public SourceSideModel(
      TranslatorModel translator,
      BackProjection backProjection,
      SluModel sourceModel,
      @Nullable Reranker reranker) {
    this.translator = translator;
    this.backProjection = backProjection;
    this.sourceModel = sourceModel;
    this.reranker = reranker;
    understander = new TestOnSource(translator, ranker(), backProjection, translator.input());
  }

  /** Version 1 had no re-ranker. */
  static SourceSideModel read(ModelInput in) {
    TranslatorModel translator = TranslatorModel.read(in);
    BackProjection backProjection = BackProjection.read(in);
    SluModel model = SluModel.read(in);
    boolean reranks = in.version() > 1 && in.readBoolean();
    return new SourceSideModel(
        translator, backProjection, model, reranks ? Reranker.read(model, in) : null);
  }

  void write(ModelOutput out) {
    translator.write(out);
    backProjection.write(out);
    sourceModel.write(out);
    out.writeBoolean(reranker != null);
    if (reranker != null) {
      reranker.write(out);
    }
  }

  public TestOnSource understander() {
    return understander;
  }

  public TranslatorModel translator() {
    return translator;
  }

  public SluModel sourceModel() {
    return sourceModel;
  }

  public @Nullable Reranker reranker() {
    return reranker;
  }

  /** The same model, whose engine tells {@code notices} what it sends out. */
  public SourceSideModel withNotices(Notices notices) {
    return new SourceSideModel(
        translator.withNotices(notices), backProjection, sourceModel, reranker);
  }

  SourceSide side(int translations) {
    return new SourceSide(sourceModel, ranker(), backProjection, translations);
  }

  private Ranker ranker() {
    return reranker != null ? reranker : Ranker.asTranslated(sourceModel);
  }

  @Override
  public List<Parse> parse(String text, int count) {
    return understander.parse(text, count);
  }

  @Override
  public List<Parse> parseAll(List<String> texts) {
    return understander.parseAll(texts);
  }
}
