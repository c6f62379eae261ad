package org.sluport.experiment.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.smt.SmtModel;

/** A translator that can be stored. Its engine starts on first use. Thread-safe. */
public final class TranslatorModel implements Translator {
  public static final ModelFormat<TranslatorModel> FORMAT =
      new ModelFormat<>("translator", 1, TranslatorModel::write, TranslatorModel::read);

  private final Tokenizer input;
  private final Language output;
  private final Engine engine;
  private final Adaptation adaptation;
  private final Notices notices;
  private @Nullable Translator started;

  public TranslatorModel(Language input, Language output, Engine engine, Adaptation adaptation) {
    this(new Tokenizer(input), output, engine, adaptation, Notices.IGNORED);
  }

  private TranslatorModel(
      Tokenizer input, Language output, Engine engine, Adaptation adaptation, Notices notices) {
    this.input = input;
    this.output = output;
    this.engine = engine;
    this.adaptation = adaptation;
    this.notices = notices;
  }

  /** The same translator, whose engine tells {@code listener} what it sends out. */
  public TranslatorModel withNotices(Notices listener) {
    return new TranslatorModel(input, output, engine, adaptation, listener);
  }

  public TranslatorModel withPostEditor(SmtModel editor) {
    return new TranslatorModel(input, output, engine, adaptation.withPostEditor(editor), notices);
  }

  static TranslatorModel read(ModelInput in) {
    return new TranslatorModel(
        new Language(in.readString()),
        new Language(in.readString()),
        Engine.read(in),
        Adaptation.read(in));
  }

  void write(ModelOutput out) {
    out.writeString(input().tag());
    out.writeString(output.tag());
    engine.write(out);
    adaptation.write(out);
  }

  public Language input() {
    return input.language();
  }

  public Language output() {
    return output;
  }

  public Engine engine() {
    return engine;
  }

  @Override
  public List<Hypothesis> translate(Segment segment, int count) {
    return started().translate(segment, count);
  }

  @Override
  public List<List<Hypothesis>> translateAll(List<Segment> segments, int count) {
    return segments.isEmpty() ? List.of() : started().translateAll(segments, count);
  }

  /** As {@link #translateAll}, from plain texts. */
  public List<List<Hypothesis>> translateTexts(List<String> texts, int count) {
    return translateAll(
        texts.parallelStream().map(text -> Segment.of(input.tokenize(text))).toList(), count);
  }

  /** As {@link Decoder#sampler}; only for an engine that was trained here. */
  public Translator sampler(long seed, double temperature) {
    if (!(engine instanceof Engine.Trained trained)) {
      throw new IllegalStateException("only a model of ours can be sampled");
    }
    return adaptation.around(
        trained.model().translator().sampler(seed, temperature), input(), output);
  }

  private synchronized Translator started() {
    if (started == null) {
      started = adaptation.around(engine.start(input(), output, notices), input(), output);
    }
    return started;
  }
}
