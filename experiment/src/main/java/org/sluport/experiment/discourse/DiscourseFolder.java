package org.sluport.experiment.discourse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFile;
import org.sluport.discourse.parser.DiscourseModel;
import org.sluport.experiment.ModelFolder;

/**
 * A discourse model that an experiment has published.
 *
 * @param language that of its training text, by which raw text is split
 */
public record DiscourseFolder(DiscourseModel model, Language language) {
  static final String LANGUAGE = "language";

  /** Loads a model file, or the one in a folder. */
  public static DiscourseFolder load(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(ModelFolder.MODEL_FILE) : path;
    if (Files.isDirectory(path) && !Files.exists(file)) {
      throw new InputException(
          path, "holds no discourse model; name a folder that 'discourse train' wrote");
    }
    return new DiscourseFolder(
        ModelFile.load(file, DiscourseModel.FORMAT),
        new Language(ModelFile.provenance(file).getOrDefault(LANGUAGE, "und")));
  }
}
