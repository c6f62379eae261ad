package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.ResponseSheet;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.step.Step;
import org.sluport.slu.MachineRank;
import org.sluport.slu.projection.Corrections;
import org.sluport.slu.projection.EdgeHabits;
import org.sluport.slu.projection.EdgeLearning;

/** The steps that read the labels that people have given in the target language, and weigh them. */
record TargetLabels(SystemContext context, TargetData data) {
  /** The bot's own utterances, and then each file's. Only an original's translation has its id. */
  Step<List<Utterance>> step() {
    Step<List<Utterance>> own = data.ownUtterances();
    boolean isBot = BotSteps.of(context.experiment()).isPresent();
    List<InputFile> files =
        requireNonNull(context.experiment().targets().get(context.language())).labels().stream()
            .filter(path -> !(isBot && ResponseSheet.isSheet(path)))
            .map(path -> InputFile.ofTarget(path, context.language(), context.experiment()))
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
              files.forEach(file -> labels.addAll(LabelFile.read(file, originals, in.notices())));
              return labels;
            });
  }

  /** The labels in the place of projected ones or beside them, and the others' edges corrected. */
  Step<List<Utterance>> appliedTo(Step<List<Utterance>> projected) {
    return corrected(replaced(projected), habits(projected));
  }

  /** Only the edges corrected, so that dev does not hold the source's habits against a system. */
  Step<List<Utterance>> withTheirEdges(Step<List<Utterance>> references) {
    return corrected(references, habits(references));
  }

  /** How the labels' edges differ from the projected ones. */
  Step<EdgeHabits> habits(Step<List<Utterance>> projected) {
    Step<List<Utterance>> replaced = replaced(projected);
    return context
        .step("learn edges", "learn edges")
        .minor()
        .inputs(projected, replaced)
        .inMemory(
            in ->
                EdgeLearning.learn(
                    in.get(projected),
                    in.get(replaced),
                    new Tokenizer(context.language()),
                    context.seed()));
  }

  private Step<List<Utterance>> replaced(Step<List<Utterance>> projected) {
    Step<List<Utterance>> labels = step();
    return context
        .step("apply labels", "apply labels")
        .minor()
        .inputs(projected, labels, data.originals())
        .inMemory(
            in ->
                new Corrections(in.get(data.originals()), new Tokenizer(context.language()))
                    .apply(in.get(projected), in.get(labels)));
  }

  private Step<List<Utterance>> corrected(Step<List<Utterance>> corpus, Step<EdgeHabits> habits) {
    return context
        .step("move edges", "move edges")
        .minor()
        .inputs(corpus, habits)
        .inMemory(in -> in.get(habits).correct(in.get(corpus), new Tokenizer(context.language())));
  }

  /**
   * {@code ported} as a model learns from it. A person's translation counts as much as all the
   * machine translations of another utterance, and given labels several times more.
   */
  Step<List<Utterance>> weighted(Step<List<Utterance>> ported, int perOriginal) {
    int labelWeight = context.system().projection().labelWeight();
    return context
        .step("weigh labels", "weigh labels")
        .minor()
        .settings(labelWeight, perOriginal)
        .inputs(ported)
        .inMemory(
            in -> {
              int byPerson =
                  in.get(ported).stream().anyMatch(MachineRank::isAlternative) ? perOriginal : 1;
              ToIntFunction<Utterance> weight =
                  each ->
                      Corrections.isGiven(each)
                          ? labelWeight * byPerson
                          : MachineRank.isMachineMade(each) ? 1 : byPerson;
              return in.get(ported).stream()
                  .flatMap(each -> Collections.nCopies(weight.applyAsInt(each), each).stream())
                  .toList();
            });
  }
}
