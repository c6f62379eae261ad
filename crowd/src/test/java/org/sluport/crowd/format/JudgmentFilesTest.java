package org.sluport.crowd.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Span;
import org.sluport.crowd.Item;
import org.sluport.crowd.Items;
import org.sluport.crowd.Judgment;
import org.sluport.crowd.vote.Rover;

class JudgmentFilesTest {
  @TempDir private Path folder;

  private List<Item> read(String name, String content) throws IOException {
    return JudgmentFiles.read(List.of(Files.writeString(folder.resolve(name), content)), UTF_8);
  }

  @Test
  void bothFormatsKeepEveryJudgmentAndCountCodePoints() {
    List<Item> items =
        List.of(
            Items.of("007", "🎵 play [jazz](genre)", "🎵 play jazz"),
            new Item("open", "hi\n<b>", "greet", List.of()));

    for (String name : List.of("doccano.jsonl", "studio.json")) {
      JudgmentFiles.write(folder.resolve(name), items);

      assertThat(JudgmentFiles.read(List.of(folder.resolve(name)), UTF_8)).isEqualTo(items);
      assertThat(folder.resolve(name))
          .content(UTF_8)
          .containsPattern("\"start(_offset)?\":7,\"end(_offset)?\":11");
    }
  }

  @Test
  void joinsTheFilesThatDoccanoExportsForEachWorker() throws IOException {
    Path first =
        Files.writeString(
            folder.resolve("w0.jsonl"),
            "\uFEFF{\"id\":1,\"text\":\"to rome\",\"label\":[[2,7,\"city\"]]}\r\n\r\n");
    Path second =
        Files.writeString(
            folder.resolve("w1.jsonl"), "{\"id\":1,\"text\":\"to rome\",\"entities\":[]}");

    assertThat(JudgmentFiles.read(List.of(first, second), UTF_8))
        .containsExactly(Items.of("1", "to [rome](city)", "to rome"));
  }

  @Test
  void doccanosOwnOffsetsCountAnEmojiTwice() throws IOException {
    String line =
        """
        {"id":1,"text":"🎵🎵 play jazz now","label":[[10,14,"genre"]],"Comments":[],
         "annotations":[{"label":"genre","start_offset":8,"end_offset":12,"user":"w0"}]}
        """;

    assertThat(read("w1.jsonl", line))
        .containsExactly(
            Items.of("1", "🎵🎵 play [jazz](genre) now", "🎵🎵 play [jazz](genre) now"));
  }

  @Test
  void aDoccanoMemberWhoDidNotTakePartHasNoVote() throws IOException {
    String unmarked = "{\"text\":\"to rome\",\"label\":[],\"Comments\":[]}\n";

    assertThatThrownBy(() -> read("admin.jsonl", unmarked)).hasMessageContaining("leave the file");
    assertThat(read("w0.jsonl", unmarked.replaceFirst("\\[]", "[[3,7,\"city\"]]") + unmarked))
        .containsExactly(Items.of("1", "to [rome](city)"), Items.of("2", "to rome"));
  }

  @Test
  void namesNoUserThatLabelStudioMayLack() throws IOException {
    JudgmentFiles.write(folder.resolve("a.json"), List.of(Items.of("1", "to [rome](city)")));

    assertThat(Files.readString(folder.resolve("a.json"))).doesNotContain("completed_by");
  }

  @Test
  void refusesJsonMinAndANullLabelByName() {
    assertThatThrownBy(() -> read("a.json", "[{\"text\":\"hi\",\"annotation_id\":3}]"))
        .hasMessageContaining("JSON-MIN");
    assertThatThrownBy(() -> read("a.jsonl", "{\"text\":\"hi\",\"label\":[[0,2,null]]}"))
        .hasMessageContaining("has no label");
  }

  @Test
  void skipsWhatALabelStudioWorkerSkipped() throws IOException {
    String export =
        """
        [{"id": 9, "data": {"text": "to rome"}, "annotations": [
          {"completed_by": 2, "was_cancelled": true, "result": []},
          {"completed_by": {"id": 3}, "result": [{"value": {"start": 3, "end": 7, "text": "rome", "labels": ["city"]}}]}]}]
        """;

    assertThat(read("export.json", export))
        .containsExactly(
            new Item(
                "9",
                "to rome",
                null,
                List.of(new Judgment("3", Items.concepts("to [rome](city)")))));
  }

  @Test
  void understandsLabelStudiosOffsetsFromTheSpansOwnText() throws IOException {
    String task =
        "{\"id\":1,\"data\":{\"text\":\"🎵 play jazz\"},\"annotations\":[{\"completed_by\":2,\"result\":[{\"value\":{\"text\":\"jazz\",\"labels\":[\"genre\"],";
    for (String offsets : List.of("\"start\":7,\"end\":11", "\"start\":8,\"end\":12")) {
      assertThat(read("a.json", task + offsets + "}}]}]}").get(0).concepts())
          .containsExactlyElementsOf(Items.concepts("🎵 play [jazz](genre)"));
    }
    assertThatThrownBy(() -> read("a.json", task + "\"start\":2,\"end\":6}}]}]}"))
        .hasMessageContaining("cover 'play'");
  }

  @Test
  void twoIdsWithOneTextGetOneVote() throws IOException {
    List<Item> items =
        read(
            "a.jsonl",
            """
      {"id":1,"text":"to rome","user":"a","label":[]}
      {"id":2,"text":"to rome","user":"b","label":[[3,7,"city"]]}
      {"id":2.0,"text":"to rome","user":"c","label":[[3,7,"city"]]}
      """);
    assertThat(Item.votedByText(items, Rover::ofEach))
        .hasSize(2)
        .allSatisfy(parse -> assertThat(parse.concepts()).hasSize(1));
  }

  @Test
  void aCorpusIsOneWorkersJudgments() throws IOException {
    String line =
        "{'id':'7','text':'to rome','intent':{'name':'go'},'entities':[{'entity':'city','start':3,'end':7}]}";
    Judgment judgment = new Judgment("gold", List.of(new Concept("city", new Span(3, 7))));

    assertThat(read("gold.jsonl", line.replace('\'', '"')))
        .containsExactly(new Item("7", "to rome", "go", List.of(judgment)));
  }

  @Test
  void namesTheLineOfAFault() {
    String start = "{\"text\":\"ok\"}\n{\"text\":\"to rome\",\"label\":";

    assertThatThrownBy(() -> read("a.jsonl", start + "[[3,9,\"city\"]]}"))
        .hasMessageContaining("a.jsonl:2: the span 3 to 9 is empty or outside the text");
    assertThatThrownBy(() -> read("a.jsonl", start + "[[3,7,\"city\"],[0,4,\"x\"]]}"))
        .hasMessageContaining("a.jsonl:2: two spans of worker a overlap");
    assertThatThrownBy(() -> read("a.jsonl", start))
        .hasMessageContaining("a.jsonl:2: this is not valid JSON");
  }
}
