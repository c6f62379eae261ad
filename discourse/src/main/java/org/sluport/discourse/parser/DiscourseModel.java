package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.discourse.Coverage;
import org.sluport.discourse.Document;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;

/** A trained discourse parser. Immutable and thread-safe. */
public final class DiscourseModel {
  public static final ModelFormat<DiscourseModel> FORMAT =
      new ModelFormat<>("discourse parser", 2, DiscourseModel::write, DiscourseModel::read);

  private final Set<Layer> layers;
  private final @Nullable WrittenStyle style;
  private final ConnectiveDetector detector;
  private final @Nullable RelationStages stages;

  DiscourseModel(
      Collection<Layer> layers,
      @Nullable WrittenStyle style,
      ConnectiveDetector detector,
      @Nullable RelationStages stages) {
    this.layers = Collections.unmodifiableSet(new TreeSet<>(layers));
    this.style = style;
    this.detector = detector;
    this.stages = stages;
  }

  /** Only connectives, if training had no more. */
  private Coverage coverage() {
    return stages == null ? Coverage.CONNECTIVES : Coverage.RELATIONS;
  }

  /** The document with the relations found in it, explicit ones first, in place of its own. */
  public Document parse(Document document) {
    return parse(document, Set.of());
  }

  /**
   * Parses with the {@code given} parts of the document's own relations.
   *
   * @throws InputException if the document lacks syntax that the model was trained with
   */
  public Document parse(Document document, Set<Gold> given) {
    Text text = text(document);
    boolean endToEnd = given.stream().allMatch(part -> part == Gold.ATTRIBUTION);
    List<Relation> started =
        endToEnd
            ? detector.find(text).stream().map(DiscourseModel::bare).toList()
            : text.explicit();
    if (stages == null) {
      return document.withRelations(
          coverage(), started.stream().map(relation -> bare(relation.connective())).toList());
    }
    List<Relation> relations = new ArrayList<>(stages.complete(text, started, given));
    if (endToEnd) {
      relations.addAll(stages.nonExplicit().find(text, relations));
    }
    return document.withRelations(coverage(), relations);
  }

  private Text text(Document document) {
    List<String> missing =
        layers.stream().filter(layer -> !layer.isIn(document)).map(Layer::description).toList();
    if (!missing.isEmpty() && !document.words().isEmpty()) {
      throw new InputException(
          document.id()
              + " has no "
              + String.join(" or ", missing)
              + ", which this model was trained with; give them, or train a model without syntax");
    }
    return new Text(document, layers, style);
  }

  private static Relation bare(WordSet connective) {
    return new Relation(RelationType.EXPLICIT, List.of(), connective, WordSet.EMPTY, WordSet.EMPTY);
  }

  private static DiscourseModel read(ModelInput in) {
    return new DiscourseModel(
        in.readStrings().stream().map(Layer::valueOf).toList(),
        in.readBoolean() ? WrittenStyle.read(in) : null,
        ConnectiveDetector.read(in),
        in.readBoolean() ? RelationStages.read(in) : null);
  }

  private void write(ModelOutput out) {
    out.writeStrings(layers.stream().map(Layer::name).toList());
    out.writeBoolean(style != null);
    if (style != null) {
      style.write(out);
    }
    detector.write(out);
    out.writeBoolean(stages != null);
    if (stages != null) {
      stages.write(out);
    }
  }
}
