package org.sluport.experiment.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.config.Suggestion;
import org.sluport.experiment.results.View;
import org.sluport.rerank.RerankSettings;
import org.sluport.rerank.fusion.FusionSettings;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.projection.ProjectionSettings;
import org.sluport.translate.align.AlignerSettings;

/**
 * A whole experiment. It has the keys of {@link SystemSettings}, for its systems to start from.
 *
 * @param targets none to train on the source corpus alone
 * @param text monolingual files, or folders of them, whose extensions tell their languages
 * @param devShare how much is held out as dev, if the corpus has no such part
 * @param columns the figures that the table shows; none for the usual ones
 * @param systems by name, what each changes
 */
public record ExperimentSettings(
    SourceSettings source,
    Map<Language, TargetSettings> targets,
    List<Path> text,
    Charset encoding,
    long seed,
    double devShare,
    @Nullable Strategy strategy,
    AlignerSettings alignment,
    ProjectionSettings projection,
    ModelSettings model,
    TranslationSettings translation,
    AdaptationSettings adaptation,
    RerankSettings rerank,
    FusionSettings fusion,
    boolean refit,
    List<String> columns,
    Map<String, ConfigTree> systems) {

  private static final String ONLY_SYSTEM = "default";

  /** A system's name is also its folder's. */
  private static final Pattern SYSTEM_NAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} _+-]{0,63}");

  private static final ConfigTree DEFAULTS =
      ConfigTree.of(SystemSettings.DEFAULT)
          .with("targets", Map.of())
          .with("encoding", UTF_8)
          .with("seed", 1)
          .with("dev_share", 0.1)
          .with("text", List.of())
          .with("columns", List.of())
          .with("systems", Map.of());

  public ExperimentSettings {
    if (targets.containsKey(source.language())) {
      throw new IllegalArgumentException(
          "targets has the source's language, " + source.language() + "; name another");
    }
    targets.forEach((language, target) -> check(language, target, source, translation));
    if (source.corpus() == null && (targets.isEmpty() || source.test() != null)) {
      throw new IllegalArgumentException("the key 'source.corpus' is missing; add it");
    }
    for (String column : columns) {
      if (!View.figureNames().contains(column)) {
        throw new IllegalArgumentException(
            "columns has the unknown figure '"
                + column
                + "'; "
                + Suggestion.among(View.figureNames(), column));
      }
    }
    if (!(devShare >= 0 && devShare <= 0.5)) {
      throw new IllegalArgumentException("dev_share must be from 0 to 0.5, not " + devShare);
    }
  }

  private static void check(
      Language language,
      TargetSettings target,
      SourceSettings source,
      TranslationSettings translation) {
    if (source.corpus() == null
        && (target.bitext().isEmpty() || target.translations() != null || target.test() != null)) {
      throw new IllegalArgumentException("the key 'source.corpus' is missing; add it");
    }
    if (target.translations() == null && target.bitext().isEmpty() && !translation.isReadyMade()) {
      throw new IllegalArgumentException(
          "targets."
              + language
              + " has nothing to translate with; give translations, bitext, an outside engine or both of Joshua's packs");
    }
  }

  /** Reads and checks every setting, those of the systems included. */
  public static ExperimentSettings of(ConfigTree tree) {
    ExperimentSettings settings = DEFAULTS.overriddenBy(tree).bind(ExperimentSettings.class);
    settings.resolvedSystems();
    return settings;
  }

  /** The top-level settings, which each system starts from. */
  public SystemSettings shared() {
    return new SystemSettings(
        strategy, alignment, projection, model, translation, adaptation, rerank, fusion, refit);
  }

  /** Whether it names no system or strategy, so that each target tries them all. */
  public boolean comparesStrategies() {
    return systems.isEmpty()
        && strategy == null
        && source.corpus() != null
        && !targets.isEmpty()
        && shared().chosenStrategy() == Strategy.FUSED;
  }

  /** Every system of a target language in full, the baseline first. */
  public Map<String, SystemSettings> resolvedSystems() {
    if (!comparesStrategies()) {
      return writtenSystems();
    }
    Map<String, SystemSettings> all = new LinkedHashMap<>();
    for (Strategy each : List.of(Strategy.FUSED, Strategy.TARGET, Strategy.SOURCE)) {
      all.put(each.name().toLowerCase(Locale.ROOT), shared().withStrategy(each));
    }
    return all;
  }

  /** Every system in full, in the order written; at least one. */
  public Map<String, SystemSettings> writtenSystems() {
    SystemSettings shared = shared();
    Map<String, SystemSettings> resolved = new LinkedHashMap<>();
    systems.forEach(
        (name, changes) -> {
          if (!SYSTEM_NAME.matcher(name).matches()) {
            throw changes.fault(
                "'" + name + "' cannot name a system; use letters, digits, blanks, -, + and _");
          }
          resolved.put(name, changes.bind(SystemSettings.class, shared));
        });
    return resolved.isEmpty() ? Map.of(ONLY_SYSTEM, shared) : resolved;
  }

  /** Whether the source language gets a model of its own. */
  public boolean trainsSource() {
    return targets.isEmpty() || source.test() != null;
  }
}
