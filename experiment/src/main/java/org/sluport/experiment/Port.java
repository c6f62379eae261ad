package org.sluport.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.results.Results;
import org.sluport.experiment.step.StepListener;

/**
 * A port to one language, as {@code sluport port} describes it. Immutable.
 *
 * <pre>{@code
 * Results results = Port.of(corpus, "it", "es").translations(sheet).run(folder);
 * Understander spanish = ModelFolder.load(folder);
 * }</pre>
 */
public final class Port {
  private final ConfigTree settings;
  private final Language target;

  private Port(ConfigTree settings, Language target) {
    this.settings = settings;
    this.target = target;
  }

  /** Ports labelled utterances, in any format, between the languages with those codes. */
  public static Port of(Path corpus, String from, String to) {
    return new Port(
            ConfigTree.EMPTY
                .with("source.language", new Language(from))
                .with("source.corpus", corpus),
            new Language(to))
        .bitext();
  }

  /** Translations of all or some of the utterances. */
  public Port translations(Path file) {
    return withTarget("translations", file);
  }

  /** All the parallel text that there is, from any domain. */
  public Port bitext(Path... paths) {
    return withTarget("bitext", List.of(paths));
  }

  /** Labelled target-language utterances, which are only scored. */
  public Port test(Path file) {
    return withTarget("test", file);
  }

  /** Changes any setting of the YAML, as in {@code set("translation.engine", "apertium")}. */
  public Port set(String dottedKey, Object value) {
    return new Port(settings.with(dottedKey, value), target);
  }

  /** Checks the settings. The experiment can then run with notices and progress. */
  public Experiment experiment() {
    return Experiment.of(settings, UTF_8, List.of());
  }

  /** Writes the model and the report to {@code folder}. Notes on the input go in the report. */
  public Results run(Path folder) {
    return experiment().run(folder, Notices.IGNORED, StepListener.NONE);
  }

  private Port withTarget(String key, Object value) {
    return set("targets." + target + "." + key, value);
  }
}
