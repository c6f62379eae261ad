package org.sluport.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.format.ParseJson;
import org.sluport.crowd.Item;
import org.sluport.crowd.format.JudgmentFiles;
import org.sluport.crowd.vote.Rover;
import org.sluport.crowd.vote.SpanVote;
import org.sluport.slu.Parse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "vote",
    description = "Writes a line of JSON for each judged utterance, as 'parse' does, with its id.",
    footer = {"%nExample:", "  sluport annotate vote task.db > labels.jsonl"})
final class AnnotateVoteCommand implements Callable<Integer> {
  private enum Method {
    SPANS,
    ROVER
  }

  @ParentCommand private AnnotateCommand parent;

  @Parameters(arity = "1..*", paramLabel = "JUDGMENTS", description = AnnotateCommand.JUDGMENTS)
  private List<Path> files;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description =
          "spans (the default) weighs workers and votes on whole spans; rover is the plain vote on each position.")
  private Method method = Method.SPANS;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    List<Item> items = judged(files, encoding, parent.terminal().notices());
    List<Parse> voted =
        threads.run(
            () -> Item.votedByText(items, method == Method.SPANS ? SpanVote::of : Rover::ofEach));
    for (int index = 0; index < items.size(); index++) {
      parent.terminal().out().append(line(items.get(index), voted.get(index))).append('\n');
    }
    return 0;
  }

  private static String line(Item item, Parse parse) {
    return ParseJson.object(
        json -> {
          json.writeStringField("id", item.id());
          parse.writeFields(json);
        });
  }

  /** An utterance that nobody has judged must not pass for one without concepts. */
  static List<Item> judged(List<Path> files, EncodingOption encoding, Notices notices) {
    List<Item> all = JudgmentFiles.read(files, encoding.charset());
    List<String> open =
        all.stream().filter(item -> item.judgments().isEmpty()).map(Item::id).toList();
    if (open.size() == all.size()) {
      throw new InputException(files.get(0), "has no judgments yet");
    }
    notices.addCases("utterances without a judgment, left out", open);
    return all.stream().filter(item -> !item.judgments().isEmpty()).toList();
  }
}
