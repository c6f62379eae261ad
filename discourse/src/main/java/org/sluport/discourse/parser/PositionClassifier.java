package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;
import org.sluport.learn.LabelledVector;

/** Tells whether Arg1 is in the connective's sentence or before it. */
record PositionClassifier(Recipe recipe, Classifier classifier) {
  static PositionClassifier train(List<Example> examples, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    List<LabelledVector> vectors =
        examples.stream()
            .map(Example::site)
            .filter(site -> site.position() != Position.FOLLOWING)
            .map(
                site ->
                    new LabelledVector(
                        evidence(recipe, site.text(), site.connective()).vector(),
                        site.position().name()))
            .toList();
    return new PositionClassifier(recipe, learners.classifier(vectors, 1, Position.SAME.name()));
  }

  Position classify(Text text, WordSet connective) {
    return text.sentenceOf(connective.first()) == 0
        ? Position.SAME
        : Position.valueOf(Learners.best(classifier, evidence(recipe, text, connective)));
  }

  private static Evidence evidence(Recipe recipe, Text text, WordSet connective) {
    return switch (recipe) {
      case DEFAULT -> ConnectiveEvidence.of(text, connective);
      case DCU -> new DcuEvidence(text, connective).position();
      case SINGLE_MODEL, SEPARATE_MODEL, HEURISTIC -> {
        Evidence evidence = new Evidence();
        evidence.add("connective", text.token.across(connective));
        connective.stream()
            .forEach(
                word -> {
                  evidence.add("pos", text.pos.at(word));
                  evidence.add("chain", text.chain.at(word));
                });
        yield evidence;
      }
    };
  }
}
