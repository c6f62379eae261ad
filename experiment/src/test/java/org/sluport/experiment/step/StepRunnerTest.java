package org.sluport.experiment.step;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.corpora.io.TextLines;

@Timeout(120)
class StepRunnerTest {
  record Reading(Path file, int limit) {}

  @TempDir Path folder;

  private final List<String> work = Collections.synchronizedList(new ArrayList<>());
  private final List<String> notices = Collections.synchronizedList(new ArrayList<>());
  private final ModelFormat<String> text =
      new ModelFormat<>(
          "text",
          1,
          (value, out) -> out.writeString(value),
          in -> {
            String value = in.readString();
            work.add("load " + value);
            return value;
          });
  private StepCache cache;

  private StepRunner newRunner() {
    work.clear();
    notices.clear();
    cache = new StepCache(folder.resolve("cache"));
    return new StepRunner(cache, notices::add, StepListener.NONE);
  }

  private StepResults run(int threads, Step<?>... targets) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return CompletableFuture.supplyAsync(() -> newRunner().run(List.of(targets)), pool).join();
    } finally {
      pool.shutdown();
    }
  }

  private Step<String> read(Path file) {
    return Step.of("read", "read")
        .settings(new Reading(file, 1))
        .inMemory(
            in -> {
              work.add("read");
              in.notices().add("odd line");
              return TextLines.readAll(file, UTF_8).get(0);
            });
  }

  private Step<String> append(Step<String> input, String suffix) {
    return Step.of("append", "append " + suffix)
        .settings(suffix)
        .inputs(input)
        .cached(
            text,
            in -> {
              work.add("append " + suffix);
              return in.get(input) + suffix;
            });
  }

  private Step<String> chain(String content, String... suffixes) throws IOException {
    Step<String> step = read(Files.writeString(Files.createTempFile(folder, "in", ""), content));
    for (String suffix : suffixes) {
      step = append(step, suffix);
    }
    return step;
  }

  @Test
  void aCachedTargetLoadsNothingAndRepeatsAllNotices() throws IOException {
    StepRunner first = newRunner();
    first.run(List.of(chain("x", "a", "b")));
    assertThat(work).containsExactly("read", "append a", "append b");

    Step<String> again = chain("x", "a", "b");
    StepRunner second = newRunner();
    StepResults results = second.run(List.of(again));
    second.run(List.of(again));

    assertThat(results.file(again)).isRegularFile();
    assertThat(work).isEmpty();
    assertThat(notices).containsExactly("odd line");
    assertThat(first.reports()).hasSize(3).noneMatch(StepReport::reused);
    assertThat(second.reports())
        .isEqualTo(
            first.reports().stream()
                .map(report -> new StepReport(report.name(), report.time(), true))
                .toList());
    assertThat(results.get(again)).isEqualTo("xab");
  }

  @Test
  void onlyWhatAChangeReachesRunsAgain() throws IOException {
    run(1, chain("x", "a", "b"));
    run(1, chain("x", "a", "c"), chain("x", "a", "d"));
    assertThat(work).containsExactly("load xa", "append c", "append d");
    run(1, chain("x", "a"), chain("x", "e"));
    assertThat(work).containsExactly("read", "append e");
    assertThat(notices).containsExactly("odd line");
    run(1, chain("y", "a"), chain("y", "a"));
    assertThat(work).containsExactly("read", "append a");
  }

  @Test
  void aFolderIsKeyedByVisibleNamesAndContents() throws IOException {
    Path file = Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.it"), "1");
    String before = InputFiles.read(file.getParent()).digest();
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    Files.writeString(file.resolveSibling(".DS_Store"), "junk");
    assertThat(InputFiles.read(file.getParent()).digest()).isEqualTo(before);
    Files.move(file, file.resolveSibling("a.es"));
    assertThat(InputFiles.read(file.getParent()).digest()).isNotEqualTo(before);
    assertThatThrownBy(() -> run(1, read(file))).hasMessageContaining("a.it: no such file");
  }

  @Test
  void aFileThatChangesUnderARunIsNotCached() throws IOException {
    Path file = Files.writeString(folder.resolve("in"), "x");
    Step<String> edit =
        Step.of("edit", "edit")
            .files(file)
            .inMemory(
                in -> {
                  AtomicFile.writeText(file, out -> out.write("longer"));
                  return "longer";
                });
    assertThatThrownBy(() -> run(1, append(edit, "a"))).hasMessageContaining("changed while");
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void aDamagedEntryIsComputedAgain() throws IOException {
    Step<String> step = chain("x", "a", "b");
    Files.writeString(run(1, step).file(step), "SLUP");
    StepResults results = run(1, step);
    assertThat(work).containsExactly("load xa", "append b");
    assertThat(notices).anyMatch(notice -> notice.contains("'append b' is damaged"));
    assertThat(results.get(step)).isEqualTo("xab");
  }

  @Test
  void aSoundResultCopiedOverAnEntryIsNotTakenForIt() throws IOException {
    Step<String> step = chain("x", "a");
    Step<String> other = chain("x", "b");
    StepResults first = run(1, step, other);
    Files.write(first.file(step), Files.readAllBytes(first.file(other)));
    assertThat(run(1, step).get(step)).isEqualTo("xa");
  }

  @Test
  void aFailureStopsTheRunAndKeepsFinishedSteps() throws IOException {
    Error failure = new OutOfMemoryError();
    Step<String> failing =
        Step.of("fail", "fail")
            .inputs(chain("x", "a"))
            .inMemory(
                in -> {
                  throw failure;
                });
    Step<String> other = chain("x", "b");
    assertThatThrownBy(() -> run(1, failing, other)).cause().isSameAs(failure);
    assertThat(work).containsExactly("read", "append a");
    run(1, chain("x", "a"));
    assertThat(work).isEmpty();
  }

  /** Ends only if as many threads as the barrier has parties get here at once. */
  private static int meet(CyclicBarrier barrier) {
    try {
      return barrier.await(30, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void stepsAndTheirStreamsGetEveryThread() {
    CyclicBarrier barrier = new CyclicBarrier(2);
    Step<Integer> left = Step.of("left", "left").inMemory(in -> meet(barrier));
    Step<Integer> right = Step.of("right", "right").inMemory(in -> meet(barrier));
    Step<Integer> both =
        Step.of("both", "both")
            .inputs(left, right)
            .inMemory(
                in ->
                    in.get(left)
                        + in.get(right)
                        + IntStream.range(0, 2).parallel().map(i -> meet(barrier)).sum());
    assertThat(run(2, both).get(both)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void aRandomGraphGivesWhatAPlainLoopGives(int threads) {
    Random random = new Random(threads);
    List<Step<String>> steps = new ArrayList<>(List.of(Step.of("one", "one").inMemory(in -> "1")));
    List<Long> expected = new ArrayList<>(List.of(1L));
    for (int i = 1; i < 60; i++) {
      int[] from = random.ints(2, 0, i).toArray();
      Step<String> left = steps.get(from[0]);
      Step<String> right = steps.get(from[1]);
      Function<StepInputs, String> sum =
          in ->
              Long.toString(
                  Long.parseLong(in.get(left))
                      + Long.parseLong(in.get(right))
                      + IntStream.range(0, 100).parallel().sum());
      Step.Builder builder = Step.of("sum", "sum " + i).inputs(left, right);
      steps.add(random.nextBoolean() ? builder.cached(text, sum) : builder.inMemory(sum));
      expected.add(expected.get(from[0]) + expected.get(from[1]) + 4950);
    }
    for (int round = 0; round < 20; round++) {
      int[] targets = random.ints(3, 0, steps.size()).toArray();
      StepResults results =
          run(threads, Arrays.stream(targets).mapToObj(steps::get).toArray(Step<?>[]::new));
      for (int target : targets) {
        assertThat(results.get(steps.get(target))).isEqualTo(expected.get(target).toString());
      }
    }
  }

  @Test
  void aValueIsReleasedAfterItsLastUse() {
    Step<Object> large = Step.of("large", "large").inMemory(in -> new Object());
    Step<WeakReference<Object>> weak =
        Step.of("weak", "weak").inputs(large).inMemory(in -> new WeakReference<>(in.get(large)));
    Step<Boolean> released =
        Step.of("look", "look")
            .inputs(weak)
            .inMemory(
                in -> {
                  System.gc();
                  return in.get(weak).get() == null;
                });
    assertThat(run(1, released).get(released)).isTrue();
  }

  @Test
  void trimmingDropsLeftoversAndTheLeastRecentlyUsed() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String suffix : List.of("a", "b", "a", "c")) {
      Step<String> step = chain("x".repeat(10_000), suffix);
      files.add(run(1, step).file(step));
    }
    Path leftover = Files.createFile(folder.resolve("cache/.x.partial"));

    cache.trim(15_000);
    assertThat(files).map(Files::exists).containsExactly(true, false, true, true);
    assertThat(leftover).doesNotExist();
    cache.trim(0);
    assertThat(files).map(Files::exists).containsExactly(false, false, false, true);
  }

  @Test
  void theCodeFingerprintFollowsContentsAlone() throws IOException {
    assertThat(fingerprint("a.jar", 1))
        .isEqualTo(fingerprint("b.jar", 1))
        .isNotEqualTo(fingerprint("c.jar", 2));
    assertThat(new StepKeys("old").of(chain("x"))).isNotEqualTo(new StepKeys("new").of(chain("x")));
  }

  private String fingerprint(String name, int content) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      jar.putNextEntry(new JarEntry("org/sluport/"));
      jar.putNextEntry(new JarEntry("org/sluport/A.class"));
      jar.write(content);
    }
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.resolve(name).toUri().toURL()}, null)) {
      return CodeFingerprint.of(loader);
    }
  }
}
