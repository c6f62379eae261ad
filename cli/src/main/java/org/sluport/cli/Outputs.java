package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sluport.corpora.InputException;

/** Keeps a command from writing over what it reads. */
final class Outputs {
  private Outputs() {}

  /**
   * Refuses an {@code output} that exists and is one of {@code inputs}, holds one or lies in one.
   */
  static void requireApart(Path output, List<Path> inputs) {
    try {
      for (Path input : inputs) {
        if (isStored(output) && isStored(input) && overlap(output, input)) {
          throw new InputException(
              output, "writing it would replace the input or a part of it; choose another path");
        }
      }
    } catch (IOException e) {
      throw InputException.of(output, e);
    }
  }

  private static boolean isStored(Path path) {
    return Files.isRegularFile(path) || Files.isDirectory(path);
  }

  private static boolean overlap(Path output, Path input) throws IOException {
    Path written = output.toRealPath();
    Path read = input.toRealPath();
    return read.startsWith(written) || written.startsWith(read);
  }
}
