package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Document;
import org.sluport.discourse.WordSet;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;

/** Finds attribution spans, such as "she said", with a CRF. */
record Attributions(AttributionFeatures features, Tagger tagger) {
  static Attributions train(List<Text> texts, Learners learners) {
    AttributionFeatures features = learners.settings().attribution();
    List<TaggedSequence> examples = new ArrayList<>();
    for (Text text : features == AttributionFeatures.NONE ? List.<Text>of() : texts) {
      WordSet gold = annotated(text.document);
      for (TokenRange sentence : text.sentences()) {
        examples.add(
            new TaggedSequence(sequence(features, text, sentence), Marking.chunks(gold, sentence)));
      }
    }
    return new Attributions(features, learners.tagger(examples, learners.withoutDropout()));
  }

  static WordSet annotated(Document document) {
    return WordSet.of(
        document.relations().stream().flatMapToInt(relation -> relation.attribution().stream()));
  }

  static Attributions read(ModelInput in) {
    return new Attributions(AttributionFeatures.valueOf(in.readString()), Tagger.read(in));
  }

  void write(ModelOutput out) {
    out.writeString(features.name());
    tagger.write(out);
  }

  /** The attribution that the other stages see: none if it is not used. */
  WordSet words(Text text, boolean gold) {
    if (features == AttributionFeatures.NONE) {
      return WordSet.EMPTY;
    }
    return gold
        ? annotated(text.document)
        : Marking.words(
            text.sentences().stream()
                .flatMap(
                    sentence ->
                        Marking.ranges(
                            tagger.lattice(sequence(features, text, sentence)).best(), sentence)
                            .stream())
                .toList());
  }

  private static FeatureSequence sequence(
      AttributionFeatures features, Text text, TokenRange sentence) {
    List<Column> columns =
        switch (features) {
          case NONE, TOKEN -> List.of(text.token);
          case TOKEN_POS -> List.of(text.token, text.pos);
          case TOKEN_POS_IOB -> List.of(text.token, text.pos, text.chain);
          case POS -> List.of(text.pos);
          case POS_IOB -> List.of(text.pos, text.chain);
        };
    return Evidence.sequence(
        sentence,
        (evidence, word) -> {
          for (int column = 0; column < columns.size(); column++) {
            evidence.addWindow("column " + column, columns.get(column)::at, word, 2, 2);
          }
        });
  }
}
