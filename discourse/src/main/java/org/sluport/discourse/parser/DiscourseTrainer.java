package org.sluport.discourse.parser;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;

/** Trains discourse parsers. */
public final class DiscourseTrainer {
  private final ParserSettings settings;
  private final long seed;

  private final @Nullable WrittenStyle style;

  public DiscourseTrainer(ParserSettings settings, long seed) {
    this(settings, seed, null);
  }

  private DiscourseTrainer(ParserSettings settings, long seed, @Nullable WrittenStyle style) {
    this.settings = settings;
    this.seed = seed;
    this.style = style;
  }

  /**
   * For transcripts: the marks that {@code written} would insert become features of the default
   * recipe. The model carries the style.
   */
  public DiscourseTrainer withStyle(WrittenStyle written) {
    return new DiscourseTrainer(settings, seed, written);
  }

  /**
   * Learns from the annotated documents, with the kinds of syntax that most of them have.
   *
   * @throws InputException if they have no connective, or no attribution where that is asked for
   */
  public DiscourseModel train(List<Document> documents, Notices notices) {
    List<Document> annotated =
        documents.stream().filter(document -> document.coverage() != Coverage.NONE).toList();
    notices.addCases(
        "documents without annotation, not trained on",
        documents.stream()
            .filter(document -> document.coverage() == Coverage.NONE)
            .map(Document::id)
            .toList());
    Set<Layer> layers = layers(annotated, notices);
    List<Text> texts =
        annotated.parallelStream().map(document -> new Text(document, layers, style)).toList();
    if (texts.stream().allMatch(text -> text.explicit().isEmpty())) {
      throw new InputException(
          "the training documents have no explicit relation with a connective; give annotated ones");
    }
    if (settings.attribution() != AttributionFeatures.NONE
        && annotated.stream().allMatch(document -> Attributions.annotated(document).isEmpty())) {
      throw new InputException(
          "the training documents have no attribution spans; set attribution to none");
    }
    Learners learners = new Learners(settings, seed);
    List<Text> complete =
        texts.stream().filter(text -> text.document.coverage() == Coverage.RELATIONS).toList();
    ForkJoinTask<ConnectiveDetector> detector =
        ForkJoinTask.adapt(() -> ConnectiveDetector.train(texts, learners)).fork();
    RelationStages stages = complete.isEmpty() ? null : RelationStages.train(complete, learners);
    return new DiscourseModel(layers, style, detector.join(), stages);
  }

  private Set<Layer> layers(List<Document> documents, Notices notices) {
    Set<Layer> layers = EnumSet.noneOf(Layer.class);
    for (Layer layer : settings.syntax() ? List.of(Layer.values()) : List.<Layer>of()) {
      List<String> lacking =
          documents.stream().filter(document -> !layer.isIn(document)).map(Document::id).toList();
      if (2 * lacking.size() < documents.size()) {
        layers.add(layer);
        notices.addCases("training documents without " + layer.description(), lacking);
      } else if (lacking.size() < documents.size()) {
        notices.add(layer.description() + " are not used, as most training documents have none");
      }
    }
    return layers;
  }
}
