package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ReviewSheet;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.step.Step;
import org.sluport.slu.MachineRank;
import org.sluport.slu.projection.Corrections;
import org.sluport.slu.projection.Trust;

/** The step that lists a ported corpus for correction, least trustworthy first. */
record ReviewList(SystemContext context, TargetData data) {
  static final String FILE = "review.csv";

  /** Below this trust, a row names what to look for. */
  private static final int LOW_TRUST = 40;

  Step<String> step(Step<List<Utterance>> ported) {
    Step<List<Utterance>> own = data.ownUtterances();
    return context
        .step("list for review", "list for review")
        .minor()
        .inputs(ported, data.originals(), own)
        .cached(
            Stored.TEXT,
            in -> {
              Corrections corrections =
                  new Corrections(in.get(data.originals()), new Tokenizer(context.language()));
              // Fed back, a bot's own examples would outlive their removal, or leak from a test.
              Set<String> ownIds =
                  in.get(own).stream().map(Utterance::id).collect(Collectors.toSet());
              return ReviewSheet.of(
                  in.get(ported).stream()
                      .filter(Stage.FINAL::trainsOn)
                      .filter(each -> !ownIds.contains(each.id()))
                      .filter(each -> Corrections.isGiven(each) || !MachineRank.isAlternative(each))
                      .map(each -> item(each, corrections.originalOf(each)))
                      .sorted(
                          Comparator.comparing(ReviewSheet.Item::approved)
                              .thenComparingInt(ReviewSheet.Item::trust))
                      .toList());
            });
  }

  private static ReviewSheet.Item item(Utterance utterance, @Nullable Utterance original) {
    boolean given = Corrections.isGiven(utterance);
    return new ReviewSheet.Item(
        utterance.withoutOverlaps(),
        original == null ? null : original.withoutOverlaps(),
        Trust.of(utterance),
        given || original == null ? "" : doubt(utterance, original),
        given);
  }

  private static String doubt(Utterance utterance, Utterance original) {
    List<String> lost =
        new ArrayList<>(original.concepts().stream().map(Concept::attribute).toList());
    utterance.concepts().forEach(concept -> lost.remove(concept.attribute()));
    StringJoiner doubts = new StringJoiner("; ");
    if (!lost.isEmpty()) {
      doubts.add("no place for " + String.join(", ", lost));
    } else if (Trust.of(utterance) < LOW_TRUST) {
      doubts.add(original.concepts().isEmpty() ? "loose translation" : "unsure spans");
    }
    if (MachineRank.isMachineMade(utterance)) {
      doubts.add("machine translation");
    }
    return doubts.toString();
  }
}
