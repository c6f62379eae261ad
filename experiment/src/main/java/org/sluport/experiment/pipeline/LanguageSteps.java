package org.sluport.experiment.pipeline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.experiment.results.Choice;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.JudgedSet;
import org.sluport.experiment.results.Judging;
import org.sluport.experiment.results.UnknownWord;
import org.sluport.experiment.results.View;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.settings.Strategy;
import org.sluport.experiment.settings.SystemSettings;
import org.sluport.experiment.step.Step;
import org.sluport.experiment.step.StepResults;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.slu.Parse;
import org.sluport.translate.align.WordAligner;

/** The steps that make and compare an experiment's systems in one language. */
public final class LanguageSteps {
  private final Language language;
  private final ExperimentSettings settings;
  private final Map<String, SystemContext> contexts = new LinkedHashMap<>();
  private final Function<SystemContext, Route> routeOf;
  private final Map<String, SystemFiles> files = new LinkedHashMap<>();
  private final @Nullable Step<WordAligner> aligner;
  private final Step<Comparison> dev;
  private final Step<Comparison> test;

  /**
   * What a language's systems are judged on, but for a test file.
   *
   * @param given the further labels that they learn from
   * @param aligner null for the source
   */
  private record Labelled(
      Step<List<Utterance>> utterances,
      ReferenceKind kind,
      Step<List<Utterance>> given,
      Step<List<Utterance>> originals,
      @Nullable Step<WordAligner> aligner) {}

  private LanguageSteps(
      Language language,
      ExperimentSettings settings,
      Function<SystemContext, Route> routeOf,
      Labelled labelled,
      @Nullable InputFile testFile,
      Path translationCache) {
    this.language = language;
    this.settings = settings;
    this.routeOf = routeOf;
    aligner = labelled.aligner();
    Map<String, SystemSettings> systems =
        isTarget() ? settings.resolvedSystems() : settings.writtenSystems();
    systems.forEach(
        (name, system) -> {
          // The strategies share nearly all their steps.
          String stepName =
              systems.size() == 1 || settings.comparesStrategies()
                  ? language.tag()
                  : language + " " + name;
          SystemContext context =
              new SystemContext(stepName, language, system, settings, translationCache);
          contexts.put(name, context);
          files.put(name, SystemFiles.of(context, routeOf.apply(context)));
        });
    dev = comparison(Partition.DEV, labelled);
    test =
        testFile == null
            ? comparison(Partition.TEST, labelled)
            : comparison(
                Partition.TEST,
                JudgedSets.testFile(
                    testFile, labelled.utterances(), labelled.given(), labelled.originals()),
                ReferenceKind.GOLD);
  }

  /** The steps of each language that gets a model. */
  public static List<LanguageSteps> of(ExperimentSettings settings, Path translationCache) {
    MonolingualText.check(settings);
    Path path = settings.source().corpus();
    List<LanguageSteps> languages = new ArrayList<>();
    Step<List<Utterance>> source = null;
    if (path != null) {
      source = InputFile.ofSource(path, settings).corpus();
      if (settings.trainsSource()) {
        languages.add(
            ofSource(SourceLanguageRoute.split(source, settings), settings, translationCache));
      }
    }
    for (Language target : settings.targets().keySet()) {
      languages.add(
          ofTarget(target, new TargetData(target, settings, source), settings, translationCache));
    }
    return languages;
  }

  public Language language() {
    return language;
  }

  /** By the system's name, in the order written. */
  public Map<String, SystemFiles> files() {
    return Collections.unmodifiableMap(files);
  }

  public Step<Comparison> dev() {
    return dev;
  }

  public Step<Comparison> test() {
    return test;
  }

  /** The system that becomes the language's, given the result of {@link #dev}. */
  public Choice choose(Comparison judged) {
    List<String> systems = List.copyOf(contexts.keySet());
    return isTarget() && settings.comparesStrategies()
        ? Choice.unlessBeaten(judged, systems.get(0))
        : Choice.best(judged, systems);
  }

  /** The words that a system's tables cannot translate; none if it has no tables. */
  public List<UnknownWord> unknownWords(String system, StepResults done) {
    Step<String> text = requireNonNull(files.get(system)).texts().get(UnknownWordReport.FILE);
    return text == null ? List.of() : UnknownWordReport.parse(done.get(text));
  }

  private boolean isTarget() {
    return settings.targets().containsKey(language);
  }

  /** The steps whose results are published. */
  public Stream<Step<?>> outputs() {
    return Stream.concat(Stream.of(dev, test), files.values().stream().flatMap(SystemFiles::steps));
  }

  private static LanguageSteps ofSource(
      Step<List<Utterance>> split, ExperimentSettings settings, Path translationCache) {
    Path test = settings.source().test();
    Step<List<Utterance>> none =
        Step.of("no labels", "no labels").minor().inMemory(in -> List.of());
    return new LanguageSteps(
        settings.source().language(),
        settings,
        context -> new SourceLanguageRoute(context, split),
        new Labelled(split, ReferenceKind.GOLD, none, split, null),
        test == null ? null : InputFile.ofSource(test, settings),
        translationCache);
  }

  private static LanguageSteps ofTarget(
      Language language, TargetData data, ExperimentSettings settings, Path translationCache) {
    Path test = requireNonNull(settings.targets().get(language)).test();
    boolean onlyTranslates = settings.source().corpus() == null;
    Function<SystemContext, Route> routeOf =
        context ->
            onlyTranslates
                ? new TranslationRoute(
                    context, new TranslatorSteps(context, data), Direction.FROM_SOURCE)
                : switch (context.system().chosenStrategy()) {
                  case FUSED -> new FusedRoute(context, data);
                  case TARGET -> new TestOnTargetRoute(context, data);
                  case SOURCE -> new TestOnSourceRoute(context, data);
                };
    SystemContext shared =
        new SystemContext(language.tag(), language, settings.shared(), settings, translationCache);
    References references = new References(shared, data);
    return new LanguageSteps(
        language,
        settings,
        routeOf,
        new Labelled(
            references.utterances(),
            onlyTranslates
                ? ReferenceKind.GOLD
                : data.hasDevPairs() ? ReferenceKind.TRANSFERRED : ReferenceKind.SYNTHETIC,
            new TargetLabels(shared, data).step(),
            data.originals(),
            references.aligner()),
        test == null ? null : InputFile.ofTarget(test, language, settings),
        translationCache);
  }

  private Step<Comparison> comparison(Partition split, Labelled labelled) {
    return comparison(
        split,
        JudgedSets.partOf(language, split, labelled.utterances(), labelled.originals()),
        labelled.kind());
  }

  private Step<Comparison> comparison(Partition split, Step<JudgedSet> set, ReferenceKind kind) {
    Judging judging =
        new Judging(language, settings.source().language(), split, kind, settings.seed());
    Step.Builder step =
        Step.of("score", language + ": score " + judging.splitName()).settings(judging).inputs(set);
    Map<String, Map<View, Step<List<Parse>>>> outputs = new LinkedHashMap<>();
    contexts.forEach(
        (name, context) -> {
          Map<View, Step<List<Parse>>> own = new EnumMap<>(outputs(context, set, judging));
          own.forEach((view, output) -> step.settings(name, view).inputs(output));
          outputs.put(name, own);
        });
    Step<WordAligner> linking = aligner;
    return (linking == null ? step : step.inputs(linking))
        .cached(
            Comparison.FORMAT,
            in ->
                judging.compare(
                    in.get(set),
                    mapped(outputs, own -> mapped(own, in::get)),
                    linking == null ? null : in.get(linking)));
  }

  private Map<View, Step<List<Parse>>> outputs(
      SystemContext context, Step<JudgedSet> set, Judging judging) {
    boolean isDev = judging.split() == Partition.DEV;
    if (isDev
        && judging.references() == ReferenceKind.TRANSFERRED
        && context.system().chosenStrategy() != Strategy.TARGET) {
      return new CrossFitting(context, routeOf).outputs(set);
    }
    return routeOf
        .apply(context)
        .outputs(
            isDev ? Stage.JUDGED : Stage.published(context.system()), set, judging.splitName());
  }

  private static <K, V, R> Map<K, R> mapped(Map<K, V> map, Function<V, R> function) {
    Map<K, R> results = new LinkedHashMap<>();
    map.forEach((key, value) -> results.put(key, function.apply(value)));
    return results;
  }
}
