package org.sluport.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.container.ModelFormat;

class RecurrentLabellerTest {
  private static final ModelFormat<RecurrentLabeller> FORMAT =
      new ModelFormat<>("labeller", 1, RecurrentLabeller::write, RecurrentLabeller::read);

  @Test
  void remembersAnEarlierSymbolAlsoAfterBeingStored(@TempDir Path folder) {
    assumeTrue(NativeLibraries.canTrain());
    Random random = new Random(1);
    List<List<LabelledStep>> sequences = new ArrayList<>();
    for (int count = 0; count < 300; count++) {
      List<LabelledStep> steps = new ArrayList<>();
      int length = 4 + random.nextInt(5);
      int seen = 0;
      while (steps.size() < length) {
        long symbol = random.nextInt(6);
        steps.add(new LabelledStep(new long[] {symbol}, seen));
        seen = symbol == 0 ? 1 : seen;
      }
      sequences.add(steps);
    }
    Path file = folder.resolve("labeller");
    ModelFile.save(file, FORMAT, new LabellerTrainer(16, 20, 0, 1).train(sequences, 2), Map.of());

    List<long[]> input =
        LongStream.of(3, 1, 0, 2, 5, 4).mapToObj(at -> new long[] {at, 99}).toList();

    assertThat(ModelFile.load(file, FORMAT).label(input)).containsExactly(0, 0, 0, 1, 1, 1);
  }
}
