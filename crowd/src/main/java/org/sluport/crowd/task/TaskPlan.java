package org.sluport.crowd.task;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.MachineRank;
import org.sluport.slu.Understander;
import org.sluport.slu.projection.Corrections;
import org.sluport.slu.projection.Trust;

/**
 * What a new task is made of.
 *
 * @param prompts in the order in which they are handed out
 * @param labels a dot parts the two levels of the ontology
 * @param judgments how many workers get each utterance
 */
public record TaskPlan(
    Language language, List<Prompt> prompts, SortedSet<String> labels, int judgments) {
  /** The {@code limit} least trustworthy utterances of a ported corpus that nobody has labelled. */
  public static TaskPlan of(
      Language language,
      List<Utterance> ported,
      List<Utterance> originals,
      int limit,
      boolean showsSpans,
      int judgments) {
    Corrections corrections = new Corrections(originals, new Tokenizer(language));
    Set<String> texts = new HashSet<>();
    List<Prompt> prompts = new ArrayList<>();
    for (Utterance utterance :
        ported.stream().sorted(Comparator.comparingInt(Trust::of)).toList()) {
      Utterance original = corrections.originalOf(utterance);

      boolean wanted =
          utterance.partition() != Partition.TEST
              && !Corrections.isGiven(utterance)
              && !MachineRank.isAlternative(utterance);
      if (wanted
          && prompts.size() < limit
          && !utterance.text().isBlank()
          && texts.add(utterance.text())) {
        // Judgments could never be read from a task that holds it.
        if (utterance.text().length() > Understander.LONGEST_TEXT) {
          throw new InputException(
              "utterance "
                  + utterance.id()
                  + " has over "
                  + Understander.LONGEST_TEXT
                  + " characters; split it");
        }
        List<String> primes =
            (original == null ? utterance : original)
                .concepts().stream().map(Concept::attribute).distinct().sorted().toList();
        prompts.add(
            new Prompt(
                utterance.withConcepts(
                    showsSpans ? utterance.withoutOverlaps().concepts() : List.of()),
                primes));
      }
    }
    SortedSet<String> labels =
        Stream.concat(ported.stream(), originals.stream())
            .flatMap(each -> each.concepts().stream())
            .map(Concept::attribute)
            .collect(Collectors.toCollection(TreeSet::new));
    return new TaskPlan(language, prompts, labels, judgments);
  }
}
