package org.sluport.experiment.step;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.corpora.InputException;
import org.sluport.corpora.container.ModelFile;

/**
 * Results on disk, for one process at a time. An entry is two files named by its key: the result,
 * and then its history. They are apart so that a published model holds no times or notices.
 */
public final class StepCache {
  private static final String RESULT = ".sluport";
  private static final String HISTORY = ".history";

  private static final String SEAL = "result";

  /** Enough of a model file's start to hold its length and checksum. */
  private static final int SEAL_BYTES = 32;

  private final Path folder;
  private final Set<String> keysInUse = new HashSet<>();

  /** The folder is made when first needed, and must hold nothing else. */
  public StepCache(Path folder) {
    this.folder = folder;
  }

  /**
   * Deletes what killed runs left, and the least recently used entries beyond {@code spareBytes}.
   * Entries of steps that were given to a runner of this cache are neither counted nor deleted.
   */
  public void trim(long spareBytes) {
    if (!Files.isDirectory(folder)) {
      return;
    }
    try (Stream<Path> listing = Files.list(folder)) {
      Map<String, FileTime> lastUses = new HashMap<>();
      for (Path file : listing.toList()) {
        String key = String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
        if (!has(key)) {
          Files.delete(file);
        } else if (!keysInUse.contains(key)) {
          lastUses.put(key, Files.getLastModifiedTime(historyFile(key)));
        }
      }
      long bytes = 0;
      for (String key :
          lastUses.keySet().stream()
              .sorted(Comparator.comparing(lastUses::get).reversed())
              .toList()) {
        bytes += Files.size(resultFile(key)) + Files.size(historyFile(key));
        if (bytes > spareBytes) {
          delete(key);
        }
      }
    } catch (IOException e) {
      throw InputException.of(folder, e);
    }
  }

  Path resultFile(String key) {
    return folder.resolve(key + RESULT);
  }

  boolean has(String key) {
    return Files.exists(historyFile(key)) && Files.exists(resultFile(key));
  }

  void markInUse(String key) {
    try {
      if (keysInUse.add(key) && has(key)) {
        Files.setLastModifiedTime(historyFile(key), FileTime.from(Instant.now()));
      }
    } catch (IOException e) {
      throw InputException.of(folder, e);
    }
  }

  /** The history of an entry that exists, or nothing if either of its files is damaged. */
  Optional<Map<String, Trace>> verifiedHistory(String key) {
    try {
      ModelFile.provenance(resultFile(key));
      return seal(key).equals(ModelFile.provenance(historyFile(key)).get(SEAL))
          ? Optional.of(ModelFile.load(historyFile(key), Trace.HISTORY))
          : Optional.empty();
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  <T> void save(String key, Step<T> step, T result, Map<String, Trace> history) {
    ModelFile.save(resultFile(key), step.format(), result, step.provenance());
    ModelFile.save(historyFile(key), Trace.HISTORY, history, Map.of(SEAL, seal(key)));
  }

  /** A published model is a link to its entry, so a sound model copied over it lands here too. */
  private String seal(String key) {
    try (InputStream in = Files.newInputStream(resultFile(key))) {
      return HexFormat.of().formatHex(in.readNBytes(SEAL_BYTES));
    } catch (IOException e) {
      throw InputException.of(resultFile(key), e);
    }
  }

  private void delete(String key) throws IOException {
    Files.delete(historyFile(key));
    Files.delete(resultFile(key));
  }

  private Path historyFile(String key) {
    return folder.resolve(key + HISTORY);
  }
}
