package org.sluport.discourse.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.discourse.Relation;
import org.sluport.discourse.RelationType;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;

/** The stages that follow connective detection. */
record RelationStages(
    Recipe recipe,
    PositionClassifier positions,
    ArgumentModel arguments,
    SenseClassifier senses,
    NonExplicitClassifier nonExplicit,
    Attributions attributions) {
  static RelationStages train(List<Text> texts, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    Attributions attributions = Attributions.train(texts, learners);
    List<Example> examples = new ArrayList<>();
    for (Text text : texts) {
      WordSet attribution = attributions.words(text, true);
      text.explicit().stream()
          .filter(Relation::hasArguments)
          .forEach(
              relation ->
                  examples.add(
                      new Example(
                          Site.gold(text, attribution, relation),
                          relation.arg1(),
                          relation.arg2())));
    }
    Edges edges = Edges.learn(texts);
    ArgumentModel arguments =
        switch (recipe) {
          case DEFAULT -> RankedArguments.train(texts, examples, learners);
          case DCU -> RecurrentArguments.train(examples, learners);
          case SINGLE_MODEL, SEPARATE_MODEL, HEURISTIC ->
              CrfArguments.train(examples, edges, learners);
        };
    return new RelationStages(
        recipe,
        PositionClassifier.train(examples, learners),
        arguments,
        SenseClassifier.train(examples, learners),
        NonExplicitClassifier.train(texts, edges, learners),
        attributions);
  }

  static RelationStages read(ModelInput in) {
    Recipe recipe = Recipe.valueOf(in.readString());
    return new RelationStages(
        recipe,
        new PositionClassifier(recipe, Classifier.read(in)),
        switch (recipe) {
          case DEFAULT -> RankedArguments.read(in);
          case DCU -> RecurrentArguments.read(in);
          case SINGLE_MODEL, SEPARATE_MODEL, HEURISTIC -> CrfArguments.read(recipe, in);
        },
        new SenseClassifier(recipe, Classifier.read(in)),
        new NonExplicitClassifier(recipe, new Edges(in.readBoolean()), Classifier.read(in)),
        Attributions.read(in));
  }

  void write(ModelOutput out) {
    out.writeString(recipe.name());
    positions.classifier().write(out);
    arguments.write(out);
    senses.classifier().write(out);
    out.writeBoolean(nonExplicit.edges().trimmed());
    nonExplicit.classifier().write(out);
    attributions.write(out);
  }

  /**
   * Gives each relation, of which only the connective and the {@code given} parts count, the rest.
   */
  List<Relation> complete(Text text, List<Relation> started, Set<Gold> given) {
    WordSet attribution = attributions.words(text, given.contains(Gold.ATTRIBUTION));
    ArgumentModel.Search search = arguments.in(text);
    List<Relation> relations = new ArrayList<>();
    for (Relation gold : started) {
      WordSet connective = gold.connective();
      Position position =
          given.contains(Gold.POSITIONS)
              ? Position.of(text.document, gold)
              : positions.classify(text, connective);
      String sense =
          given.contains(Gold.SENSES)
              ? SenseClassifier.mainSense(gold)
              : senses.classify(text, connective, WordSet.EMPTY, WordSet.EMPTY);
      Site site = new Site(text, attribution, connective, sense, position);
      WordSet arg2 = given.contains(Gold.ARG2) ? gold.arg2() : search.arg2(site);
      WordSet arg1 = search.arg1(site, arg2);
      if (senses.readsArguments() && !given.contains(Gold.SENSES)) {
        sense = senses.classify(text, connective, arg1, arg2);
      }
      relations.add(
          new Relation(RelationType.EXPLICIT, SenseClassifier.listed(sense), connective, arg1, arg2)
              .withAttribution(
                  inSentencesOf(text, arg1, attribution)
                      .union(inSentencesOf(text, arg2, attribution))));
    }
    return relations;
  }

  private static WordSet inSentencesOf(Text text, WordSet argument, WordSet words) {
    return argument.isEmpty() || words.isEmpty()
        ? WordSet.EMPTY
        : WordSet.range(
                text.sentence(text.sentenceOf(argument.first())).from(),
                text.sentence(text.sentenceOf(argument.last())).to())
            .filter(words::contains);
  }
}
