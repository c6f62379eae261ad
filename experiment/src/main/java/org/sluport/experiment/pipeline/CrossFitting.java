package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.View;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Parse;

/** The steps that judge a tuned system on dev, with no utterance having tuned what parses it. */
record CrossFitting(SystemContext context, Function<SystemContext, Route> routeOf) {
  Map<View, Step<List<Parse>>> outputs(Step<JudgedSet> dev) {
    Map<View, Step<List<Parse>>> first = outputs(dev, DevPart.FIRST_HALF, "first half of dev");
    Map<View, Step<List<Parse>>> second = outputs(dev, DevPart.SECOND_HALF, "second half of dev");
    Map<View, Step<List<Parse>>> joined = new EnumMap<>(View.class);
    first.forEach(
        (view, one) -> {
          Step<List<Parse>> other = requireNonNull(second.get(view));
          joined.put(
              view,
              Step.of("join halves", context.name() + ": join halves of dev")
                  .minor()
                  .inputs(dev, one, other)
                  .inMemory(in -> join(in.get(dev).references(), in.get(one), in.get(other))));
        });
    return joined;
  }

  private Map<View, Step<List<Parse>>> outputs(Step<JudgedSet> dev, DevPart half, String name) {
    Step<JudgedSet> set =
        Step.of("select half", context.name() + ": select " + name)
            .minor()
            .settings(half)
            .inputs(dev)
            .inMemory(
                in ->
                    new JudgedSet(
                        in.get(dev).references().stream().filter(half::includes).toList(),
                        in.get(dev).originals().stream().filter(half::includes).toList()));
    return routeOf.apply(context.withTuningOn(half.otherHalf())).outputs(Stage.JUDGED, set, name);
  }

  /** In the order of dev; none unless both halves are whole. */
  private static List<Parse> join(List<Utterance> dev, List<Parse> first, List<Parse> second) {
    if (first.size() + second.size() < dev.size()) {
      return List.of();
    }
    Iterator<Parse> ofFirst = first.iterator();
    Iterator<Parse> ofSecond = second.iterator();
    return dev.stream()
        .map(each -> (DevPart.halfOf(each) == DevPart.FIRST_HALF ? ofFirst : ofSecond).next())
        .toList();
  }
}
