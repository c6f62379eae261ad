package org.sluport.experiment.pipeline;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.settings.SourceSettings;
import org.sluport.experiment.settings.TargetSettings;
import org.sluport.experiment.step.Step;
import org.sluport.slu.Understander;

/**
 * A corpus, table or bitext that the settings name, and how to read it.
 *
 * @param encodingKey the setting that gives the encoding of its language's files
 */
record InputFile(Path path, Language language, Charset encoding, String encodingKey) {

  static InputFile ofSource(Path path, ExperimentSettings settings) {
    SourceSettings source = settings.source();
    Charset encoding = Objects.requireNonNullElse(source.encoding(), settings.encoding());
    return new InputFile(path, source.language(), encoding, "source.encoding");
  }

  static InputFile ofTarget(Path path, Language language, ExperimentSettings settings) {
    TargetSettings target = Objects.requireNonNull(settings.targets().get(language));
    Charset encoding = Objects.requireNonNullElse(target.encoding(), settings.encoding());
    return new InputFile(path, language, encoding, "targets." + language + ".encoding");
  }

  /** The step that reads this file as labelled utterances. */
  Step<List<Utterance>> corpus() {
    return step("read corpus", "read corpus").inMemory(in -> readLabelled(in.notices()));
  }

  /** Begins a step that reads this file, whose name may tell its format. */
  Step.Builder step(String kind, String name) {
    return Step.of(kind, language + ": " + name).settings(this, String.valueOf(path.getFileName()));
  }

  <T> T read(Notices notices, Function<ReadOptions, T> reader) {
    try {
      return reader.apply(new ReadOptions(encoding, language, notices));
    } catch (InputException e) {
      // That option would also apply to the other language's files, and might garble them.
      String option = "--encoding";
      String message = String.valueOf(e.getMessage());
      if (!message.contains(option)) {
        throw e;
      }
      throw new InputException(
          message.replace(
              option, "--set " + encodingKey + "=NAME (or " + option + ", if all files share it)"));
    }
  }

  List<Utterance> readLabelled(Notices notices) {
    List<Utterance> corpus = read(notices, options -> Corpora.read(path, options));
    if (corpus.stream().noneMatch(Utterance::isLabelled)) {
      throw new InputException(path, "no utterance has an intent or a concept; give labelled ones");
    }
    for (Utterance utterance : corpus) {
      if (utterance.text().length() > Understander.LONGEST_TEXT) {
        throw new InputException(
            path,
            "utterance "
                + utterance.id()
                + " has over "
                + Understander.LONGEST_TEXT
                + " characters; split it");
      }
    }
    return ImpliedValues.state(corpus);
  }
}
