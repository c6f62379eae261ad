package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Concept;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.ResponseSheet;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReviewSheet;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.Corrections;
import org.sluport.slu.projection.EdgeHabits;

/** The steps that read the labels that people have given in the target language, and weigh them. */
record TargetLabels(SystemContext context, TargetData data) {
  /** The bot's own utterances, and then each file's. Only an original's translation has its id. */
  private Step<List<Utterance>> step() {
    Step<List<Utterance>> own = data.ownUtterances();
    boolean isBot = BotSteps.of(context.experiment()).isPresent();
    List<InputFile> files =
        requireNonNull(context.experiment().targets().get(context.language())).labels().stream()
            .filter(path -> !(isBot && ResponseSheet.isSheet(path)))
            .map(data::file)
            .toList();
    Step.Builder step =
        Step.of("read labels", context.language() + ": read labels").inputs(own, data.originals());
    files.forEach(file -> step.settings(file, String.valueOf(file.path().getFileName())));
    return (files.isEmpty() ? step.minor() : step)
        .inMemory(
            in -> {
              Map<String, Utterance> originals = Utterance.byId(in.get(data.originals()));
              List<Utterance> labels = new ArrayList<>();
              in.get(own)
                  .forEach(
                      each ->
                          labels.add(
                              originals.containsKey(each.id())
                                  ? each.withId("own-" + each.id())
                                  : each));
              files.forEach(file -> labels.addAll(read(file, originals, in.notices())));
              return labels;
            });
  }

  /** The labels in the place of projected ones or beside them, and the others' edges corrected. */
  Step<List<Utterance>> appliedTo(Step<List<Utterance>> projected) {
    return corrected(projected, true);
  }

  /** Only the edges corrected, so that dev does not hold the source's habits against a system. */
  Step<List<Utterance>> withTheirEdges(Step<List<Utterance>> references) {
    return corrected(references, false);
  }

  private Step<List<Utterance>> corrected(Step<List<Utterance>> projected, boolean replaces) {
    Step<List<Utterance>> labels = step();
    return context
        .step("apply labels", "apply labels")
        .minor()
        .settings(replaces)
        .inputs(projected, labels, data.originals())
        .inMemory(
            in -> {
              Tokenizer tokenizer = new Tokenizer(context.language());
              List<Utterance> before = in.get(projected);
              List<Utterance> after =
                  new Corrections(in.get(data.originals()), tokenizer)
                      .apply(before, in.get(labels));
              return EdgeHabits.learn(before, after, tokenizer, context.seed())
                  .correct(replaces ? after : before);
            });
  }

  /**
   * {@code ported} as a model learns from it. A person's translation counts as much as all the
   * machine translations of another utterance, and given labels several times more.
   */
  Step<List<Utterance>> weighted(Step<List<Utterance>> ported, int fill) {
    int labelWeight = context.system().projection().labelWeight();
    return context
        .step("weigh labels", "weigh labels")
        .minor()
        .settings(labelWeight, fill)
        .inputs(ported)
        .inMemory(
            in -> {
              int byPerson =
                  in.get(ported).stream().anyMatch(Corrections::isAlternative) ? fill : 1;
              ToIntFunction<Utterance> weight =
                  each ->
                      Corrections.isGiven(each)
                          ? labelWeight * byPerson
                          : each.metadata().containsKey(Corrections.MACHINE_FIELD) ? 1 : byPerson;
              return in.get(ported).stream()
                  .flatMap(each -> Collections.nCopies(weight.applyAsInt(each), each).stream())
                  .toList();
            });
  }

  private static List<Utterance> read(
      InputFile file, Map<String, Utterance> originals, Notices notices) {
    if (ResponseSheet.isSheet(file.path())) {
      throw new InputException(
          file.path(),
          "holds a bot's responses, and the source is no bot; port the bot itself, or leave this out");
    }
    List<Utterance> all = file.read(notices, options -> Corpora.read(file.path(), options));
    if (all.stream().noneMatch(Utterance::isLabelled)) {
      throw new InputException(
          file.path(), "no utterance has an intent or a concept; give it as translations instead");
    }
    boolean sharesIds = sharesIds(all, originals);
    List<Utterance> labels = new ArrayList<>();
    List<String> held = new ArrayList<>();
    for (Utterance label : all) {
      Utterance original = sharesIds ? originals.get(label.id()) : null;
      if (label.partition() == Partition.TEST
          || (original != null && original.partition() == Partition.TEST)) {
        held.add(label.id());
      } else if (!ReviewSheet.isUntouched(label)) {
        labels.add(original != null || ReviewSheet.isFromSheet(label) ? label : withOwnId(label));
      }
    }
    notices.addCases(file.path() + ": ids in the test part, left out", held);
    notices.add(
        file.path()
            + ": "
            + labels.size()
            + " of "
            + all.size()
            + " utterances are taken as labels");
    Set<String> known =
        originals.values().stream().flatMap(TargetLabels::names).collect(Collectors.toSet());
    notices.addCases(
        file.path() + ": intents and concepts that the source lacks; check their spelling",
        labels.stream()
            .flatMap(TargetLabels::names)
            .filter(name -> !known.contains(name))
            .distinct()
            .toList());
    return labels;
  }

  /** Another file, or the source, may use the same id for other words. */
  private static Utterance withOwnId(Utterance label) {
    return label.withId(
        "label-" + label.id() + "-" + HexFormat.of().toHexDigits(label.text().hashCode()));
  }

  /** Two corpora may both count from 1, but only a translation mostly has its original's intent. */
  private static boolean sharesIds(List<Utterance> labels, Map<String, Utterance> originals) {
    if (labels.stream().anyMatch(ReviewSheet::isFromSheet)) {
      return true;
    }
    List<Utterance> known =
        labels.stream().filter(label -> originals.containsKey(label.id())).toList();
    long agreeing =
        known.stream()
            .filter(
                label ->
                    label.intent() == null
                        || label
                            .intent()
                            .equals(requireNonNull(originals.get(label.id())).intent()))
            .count();
    return Corpora.hasOwnIds(labels) && 2 * agreeing >= known.size();
  }

  private static Stream<String> names(Utterance utterance) {
    return Stream.concat(
        Stream.ofNullable(utterance.intent()),
        utterance.concepts().stream().map(Concept::attribute));
  }
}
