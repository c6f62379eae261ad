package org.sluport.corpora.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.InputException;

class ModelFileTest {
  private static final ModelFormat<long[]> NUMBERS = numbers("numbers", 1);

  @TempDir private Path folder;
  private Path file;

  private static ModelFormat<long[]> numbers(String kind, int version) {
    return new ModelFormat<>(
        kind, version, (values, out) -> out.writeLongs(values), ModelInput::readLongs);
  }

  @BeforeEach
  void save() {
    file = folder.resolve("model");
    ModelFile.save(file, NUMBERS, new long[] {1, 2, 3}, Map.of("seed", "7"));
  }

  @Test
  void keepsArraysLargerThanItsBuffer() {
    long[] values = new Random(1).longs(100_001).toArray();
    ModelFile.save(file, NUMBERS, values, Map.of("città", "東京"));
    assertThat(ModelFile.load(file, NUMBERS)).isEqualTo(values);
    assertThat(ModelFile.provenance(file)).containsEntry("città", "東京").containsKey("sluport");
  }

  @Test
  void noticesEveryTruncation() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int length = 0; length < bytes.length; length++) {
      Files.write(file, Arrays.copyOf(bytes, length));
      assertThatThrownBy(() -> ModelFile.load(file, NUMBERS)).hasMessageContaining("truncated");
    }
  }

  @Test
  void noticesEveryChangedByte() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    for (int at = 0; at < bytes.length; at++) {
      byte[] changed = bytes.clone();
      changed[at] ^= 16;
      Files.write(file, changed);
      assertThatThrownBy(() -> ModelFile.load(file, NUMBERS)).isInstanceOf(InputException.class);
    }
  }

  @Test
  void tellsAnotherKindFromANewerVersion() {
    assertThatThrownBy(() -> ModelFile.load(file, numbers("tagger", 1)))
        .hasMessageContaining("kind 'numbers'");
    ModelFile.save(file, numbers("numbers", 2), new long[0], Map.of());
    assertThatThrownBy(() -> ModelFile.load(file, NUMBERS)).hasMessageContaining("upgrade sluport");
  }

  @Test
  void aFailedSaveLeavesTheEarlierModel() {
    ModelFormat<long[]> failing =
        new ModelFormat<>(
            "numbers",
            1,
            (values, out) -> {
              throw new UncheckedIOException(new IOException("No space left on device"));
            },
            ModelInput::readLongs);
    assertThatThrownBy(() -> ModelFile.save(file, failing, new long[0], Map.of()))
        .hasMessage(file + ": the disk is full; make room, and run the command again");
    assertThat(ModelFile.load(file, NUMBERS)).containsExactly(1, 2, 3);
    assertThat(folder.toFile().list()).containsExactly("model");
  }
}
