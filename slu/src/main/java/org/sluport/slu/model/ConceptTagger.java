package org.sluport.slu.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.Lattice;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;
import org.sluport.learn.TaggerTrainer;

/** A tagger together with the features that it was trained on. */
public final class ConceptTagger {
  private record Input(TokenizedText tokens, @Nullable String intent) {}

  private final FeatureSet features;
  private final Tagger tagger;

  private ConceptTagger(FeatureSet features, Tagger tagger) {
    this.features = features;
    this.tagger = tagger;
  }

  public static ConceptTagger train(
      List<Example> examples, FeatureSet features, TaggerTrainer trainer) {
    // Workers' judgments and weighted copies repeat a text, and its features take most of the room.
    Map<Input, FeatureSequence> known = new ConcurrentHashMap<>();
    List<TaggedSequence> sequences =
        examples.parallelStream()
            .map(
                example ->
                    new TaggedSequence(
                        known.computeIfAbsent(
                            new Input(example.tokens(), example.utterance().intent()),
                            input ->
                                ConceptFeatures.of(
                                    new Words(input.tokens()), input.intent(), features)),
                        example.chunks()))
            .toList();
    return new ConceptTagger(features, trainer.train(sequences));
  }

  static ConceptTagger read(ModelInput in) {
    return new ConceptTagger(FeatureSet.valueOf(in.readString()), Tagger.read(in));
  }

  void write(ModelOutput out) {
    out.writeString(features.name());
    tagger.write(out);
  }

  /** The chunkings of a text, whose chunks are named as by {@link Example#chunk}. */
  public Lattice lattice(TokenizedText tokens, @Nullable String intent) {
    return tagger.lattice(ConceptFeatures.of(new Words(tokens), intent, features));
  }
}
