package org.sluport.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.io.TextLines;
import org.sluport.engines.service.Service;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.NbestLines;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "translate",
    description = {
      "Translates each line of standard input.",
      "A port's translator goes from its target language into its source."
    },
    footer = {
      "%nExamples:",
      "  echo 'la impresora no funciona' | sluport translate --model ported",
      "  sluport translate --model ported --reverse --nbest 5 < it.txt"
    })
final class TranslateCommand implements Runnable {
  private static final int LONGEST_LIST = 10_000;
  private static final int TRANSLATIONS_PER_THREAD = 10_000;

  @ParentCommand private SluportCommand parent;

  @ArgGroup(multiplicity = "1")
  private Models models = new Models();

  @Option(
      names = "--nbest",
      paramLabel = "N",
      description =
          "Write up to N translations of each line, as 'LINE ||| TEXT ||| FEATURES ||| SCORE ||| LINKS'.")
  private @Nullable Integer count;

  @Mixin private EngineOption engine;
  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public void run() {
    if (count != null && (count < 1 || count > LONGEST_LIST)) {
      throw new InputException("--nbest must be from 1 to " + LONGEST_LIST + ", not " + count);
    }
    threads.execute(
        () -> {
          TranslatorModel model =
              models.load(engine.allowed()).withNotices(parent.terminal().notices());
          LineFilter.run(
              parent.terminal(),
              encoding.charset(),
              TextLines.LONGEST_LINE,
              threads.count() * (TRANSLATIONS_PER_THREAD / listLength()),
              (lines, first) -> answer(model, lines, first));
        });
  }

  /** One of the two ways to name a translator. */
  private static final class Models {
    @ArgGroup(exclusive = false)
    private @Nullable TranslatorOptions stored;

    @ArgGroup(exclusive = false)
    private @Nullable MosesOptions assembled;

    TranslatorModel load(@Nullable Service allowed) {
      return stored != null ? stored.load(allowed) : requireNonNull(assembled).load();
    }
  }

  private int listLength() {
    return count == null ? 1 : count;
  }

  private List<String> answer(TranslatorModel model, List<String> lines, long firstIndex) {
    List<List<Hypothesis>> lists = model.translateTexts(lines, listLength());
    return IntStream.range(0, lines.size())
        .parallel()
        .mapToObj(
            index ->
                count == null
                    ? lists.get(index).get(0).target().text()
                    : NbestLines.of(firstIndex + index, lists.get(index)))
        .toList();
  }
}
