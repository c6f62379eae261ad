package org.sluport.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.output.OutputFolder;

/**
 * The settings of any kind of experiment as they were written, not yet checked.
 *
 * @param file null if a program built them
 */
public record WrittenSettings(ConfigTree tree, @Nullable Path file) {
  /** As {@link Experiment#read}. */
  public static WrittenSettings read(Path file, Charset encoding, List<String> assignments) {
    return new WrittenSettings(
        of(ConfigTree.read(file, encoding), encoding, assignments).tree(), file);
  }

  public static WrittenSettings of(ConfigTree tree, Charset encoding, List<String> assignments) {
    ConfigTree changed =
        encoding.equals(UTF_8)
            ? tree
            : ConfigTree.EMPTY.with("encoding", encoding).overriddenBy(tree);
    for (String assignment : assignments) {
      changed = changed.withAssignment(assignment);
    }
    return new WrittenSettings(changed, null);
  }

  void stage(String yaml, OutputFolder output) {
    Path copy = output.path().resolve(Experiment.SETTINGS_FILE);
    try {
      if (file != null && Files.exists(copy) && Files.isSameFile(file, copy)) {
        // The user may have edited it, so it stays as it is.
        output.stageLink(Experiment.SETTINGS_FILE, file);
        return;
      }
    } catch (IOException e) {
      throw InputException.of(copy, e);
    }
    AtomicFile.writeText(output.stage(Experiment.SETTINGS_FILE), out -> out.write(yaml));
  }
}
