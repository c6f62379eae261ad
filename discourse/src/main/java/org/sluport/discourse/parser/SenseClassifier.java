package org.sluport.discourse.parser;

import java.util.List;
import org.sluport.discourse.Relation;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Classifier;
import org.sluport.learn.LabelledVector;

/** Gives an explicit relation its sense. Only the default recipe reads the arguments for that. */
record SenseClassifier(Recipe recipe, Classifier classifier) {

  static SenseClassifier train(List<Example> examples, Learners learners) {
    Recipe recipe = learners.settings().recipe();
    List<LabelledVector> vectors =
        examples.stream()
            .filter(example -> !example.site().sense().isEmpty())
            .map(
                example ->
                    new LabelledVector(
                        evidence(
                                recipe,
                                example.site().text(),
                                example.site().connective(),
                                example.arg1(),
                                example.arg2())
                            .vector(),
                        example.site().sense()))
            .toList();
    return new SenseClassifier(
        recipe,
        learners.classifier(
            vectors, recipe == Recipe.DEFAULT ? Learners.leastCount(vectors) : 1, ""));
  }

  /** Empty if it has none. */
  static String mainSense(Relation relation) {
    return relation.senses().isEmpty() ? "" : relation.senses().get(0);
  }

  static List<String> listed(String sense) {
    return sense.isEmpty() ? List.of() : List.of(sense);
  }

  boolean readsArguments() {
    return recipe == Recipe.DEFAULT;
  }

  /** Empty if training had no senses. */
  String classify(Text text, WordSet connective, WordSet arg1, WordSet arg2) {
    return Learners.best(classifier, evidence(recipe, text, connective, arg1, arg2));
  }

  private static Evidence evidence(
      Recipe recipe, Text text, WordSet connective, WordSet arg1, WordSet arg2) {
    Evidence evidence = new DcuEvidence(text, connective).sense();
    if (recipe == Recipe.DEFAULT) {
      long name = text.word.across(connective);
      // Repeated, so that the prior holds back the connective's weight less than the others.
      evidence.add("name", name);
      evidence.add("name", name);
      connective.stream().forEach(word -> evidence.add("part", text.word.at(word)));
      evidence.add("next", name, text.word.at(connective.last() + 1));
      evidence.add("relation", name, text.dependencies.relation.across(connective));
      PairEvidence.addOutline(evidence, text, arg1, arg2, name);
    }
    return evidence;
  }
}
