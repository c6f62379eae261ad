package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.WordSet;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.TaggedSequence;
import org.sluport.learn.Tagger;

/**
 * The thesis's cascade of CRFs, Arg2 and then Arg1.
 *
 * @param near for arguments in one sentence; in the single-model parser, for all
 * @param far for an Arg1 in an earlier sentence; only the separate-model parser trains it
 */
record CrfArguments(
    Recipe recipe, ArgumentFeatures features, Edges edges, Cascade near, Cascade far)
    implements ArgumentModel, ArgumentModel.Search {
  private static final int WINDOW = 2;

  record Cascade(Tagger arg2, Tagger arg1) {}

  static CrfArguments train(List<Example> examples, Edges edges, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    return new CrfArguments(
        recipe,
        learners.settings().features(),
        edges,
        cascade(
            recipe == Recipe.SINGLE_MODEL ? examples : Example.at(Position.SAME, examples),
            learners),
        cascade(
            recipe == Recipe.SEPARATE_MODEL ? Example.at(Position.PREVIOUS, examples) : List.of(),
            learners));
  }

  static CrfArguments read(Recipe recipe, ModelInput in) {
    return new CrfArguments(
        recipe,
        ArgumentFeatures.valueOf(in.readString()),
        new Edges(in.readBoolean()),
        new Cascade(Tagger.read(in), Tagger.read(in)),
        new Cascade(Tagger.read(in), Tagger.read(in)));
  }

  @Override
  public void write(ModelOutput out) {
    out.writeString(features.name());
    out.writeBoolean(edges.trimmed());
    List.of(near.arg2, near.arg1, far.arg2, far.arg1).forEach(tagger -> tagger.write(out));
  }

  @Override
  public Search in(Text text) {
    return this;
  }

  @Override
  public WordSet arg2(Site site) {
    TokenRange range = arg2Range(recipe, site);
    if (isFar(recipe, site) && recipe == Recipe.HEURISTIC) {
      return edges.whole(site.text(), range, site.connective());
    }
    Tagger tagger = (isFar(recipe, site) ? far : near).arg2;
    return tag(tagger, new ThesisEvidence(features, site, range).forArg2(), range)
        .minus(site.connective());
  }

  @Override
  public WordSet arg1(Site site, WordSet arg2) {
    TokenRange range = arg1Range(recipe, site);
    if (isFar(recipe, site) && recipe == Recipe.HEURISTIC) {
      return edges.whole(site.text(), range, arg2);
    }
    Tagger tagger = (isFar(recipe, site) ? far : near).arg1;
    return tag(tagger, new ThesisEvidence(features, site, range).forArg1(arg2), range)
        .minus(site.connective().union(arg2));
  }

  private static Cascade cascade(List<Example> examples, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    ArgumentFeatures features = learners.settings().features();
    Tagger arg2 =
        learners.tagger(
            examples.stream()
                .map(
                    example -> {
                      TokenRange range = arg2Range(recipe, example.site());
                      return new TaggedSequence(
                          new ThesisEvidence(features, example.site(), range).forArg2(),
                          Marking.chunks(example.arg2(), range));
                    })
                .toList());
    Tagger arg1 =
        learners.tagger(
            examples.stream()
                .map(
                    example -> {
                      TokenRange range = arg1Range(recipe, example.site());
                      return new TaggedSequence(
                          new ThesisEvidence(features, example.site(), range)
                              .forArg1(example.arg2()),
                          Marking.chunks(example.arg1(), range));
                    })
                .toList());
    return new Cascade(arg2, arg1);
  }

  private static WordSet tag(Tagger tagger, FeatureSequence sequence, TokenRange range) {
    return Marking.words(Marking.ranges(tagger.lattice(sequence).best(), range));
  }

  private static boolean isFar(Recipe recipe, Site site) {
    return recipe != Recipe.SINGLE_MODEL && site.position() == Position.PREVIOUS;
  }

  private static TokenRange arg2Range(Recipe recipe, Site site) {
    return recipe == Recipe.SINGLE_MODEL ? site.window(WINDOW, WINDOW) : site.own();
  }

  private static TokenRange arg1Range(Recipe recipe, Site site) {
    return isFar(recipe, site) ? site.previous() : arg2Range(recipe, site);
  }
}
