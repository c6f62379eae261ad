package org.sluport.crowd.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.TextLines;
import org.sluport.crowd.Item;
import org.sluport.crowd.task.TaskStore;

/** Reads judgments from a task's store or either tool's files, and writes those files. */
public final class JudgmentFiles {
  private static final ObjectMapper JSON = new ObjectMapper();

  private JudgmentFiles() {}

  /** The files' items, joined by id, in the order in which they first occur. */
  public static List<Item> read(List<Path> files, Charset charset) {
    Map<String, Item> items = new LinkedHashMap<>();
    for (Path file : files) {
      Consumer<Item> add = item -> items.merge(item.id(), item, Item::joinedWith);
      if (TaskStore.isStore(file)) {
        try (TaskStore store = TaskStore.open(file)) {
          store.items().forEach(add);
        }
      } else {
        readJson(file, charset, add);
      }
    }
    return List.copyOf(items.values());
  }

  /**
   * Label Studio's JSON if the name ends in {@code .json}, and doccano's lines if in {@code
   * .jsonl}.
   */
  public static void write(Path file, List<Item> items) {
    String text =
        switch (FileNames.extension(file)) {
          case "jsonl" ->
              items.stream().map(item -> Doccano.line(item) + "\n").collect(Collectors.joining());
          case "json" ->
              items.stream()
                  .map(LabelStudio::task)
                  .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
          default ->
              throw new InputException(
                  file,
                  "cannot tell the format; end the name in .jsonl for doccano or .json for Label Studio");
        };
    AtomicFile.writeText(file, out -> out.write(text));
  }

  private static void readJson(Path file, Charset charset, Consumer<Item> action) {
    int count = 0;
    boolean mayBeUnseen = true;
    try (InputStream in = TextLines.bytesOf(file);
        JsonParser json =
            charset.equals(UTF_8)
                ? JSON.createParser(in)
                : JSON.createParser(new InputStreamReader(in, charset.newDecoder()))) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          long line = json.currentTokenLocation().getLineNr();
          JsonNode node = JSON.readTree(json);
          mayBeUnseen &= Doccano.mayBeUnseen(node);
          accept(node, Integer.toString(++count), file, line, action);
        }
      }
    } catch (JsonProcessingException e) {
      throw new InputException(
          file,
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "this is not valid JSON, or is nested too deeply; give doccano's JSON lines or Label Studio's JSON, and name any --encoding but UTF-8");
    } catch (IOException e) {
      throw InputException.of(file, e);
    }
    if (count == 0) {
      throw new InputException(file, "holds no utterances; name a file of judgments");
    }
    if (mayBeUnseen) {
      throw new InputException(
          file,
          "has no span at all, as for a doccano member who did not take part; leave the file out");
    }
  }

  private static void accept(
      JsonNode node, String position, Path file, long line, Consumer<Item> action) {
    try {
      String fileWorker = FileNames.plainName(file).replaceFirst("\\.[^.]*$", "");
      action.accept(
          LabelStudio.isTask(node)
              ? LabelStudio.read(node, position)
              : Doccano.read(node, position, fileWorker));
    } catch (InputException e) {
      throw new InputException(file, line, String.valueOf(e.getMessage()));
    }
  }
}
