package org.sluport.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the programs of docs/install.md, each in a JVM of its own. */
class JavaApiTest {
  private static final Pattern HEAVY =
      Pattern.compile(
          "(?i)[\\\\/](deeplearning4j|nd4j|bytedeco|joshua|jbaiter"
              + "|(neural|engines|rerank|adapt|experiment)[\\\\/]target|sluport-(neural|engines|rerank|adapt|experiment))[\\\\/]");

  @TempDir private Path folder;

  @Test
  void portsInTenLinesAndParsesWithoutTheHeavyLibraries() throws IOException, InterruptedException {
    List<String> programs =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/install.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    Path demo = Files.createDirectories(folder.resolve("configs/demo"));
    for (String name : List.of("it.jsonl", "es.tsv")) {
      Files.copy(Path.of("../configs/demo", name), demo.resolve(name));
    }
    List<String> all = List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    List<String> light = all.stream().filter(entry -> !HEAVY.matcher(entry).find()).toList();

    assertThat(
            programs.get(0).lines().filter(line -> !line.isBlank() && !line.startsWith("import")))
        .hasSizeLessThanOrEqualTo(10);
    assertThat(run(programs.get(0), all)).contains("Exact match", "report_problem");
    assertThat(light).hasSizeLessThan(all.size());
    assertThat(run(programs.get(1), light)).contains("report_problem", "Hardware.type");
  }

  private String run(String program, List<String> classPath)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                String.join(File.pathSeparator, classPath),
                Files.writeString(folder.resolve("Example.java"), program).toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
