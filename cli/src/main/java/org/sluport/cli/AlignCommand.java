package org.sluport.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.container.ModelFile;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.translate.align.AlignerSettings;
import org.sluport.translate.align.AlignerTrainer;
import org.sluport.translate.align.Links;
import org.sluport.translate.align.SentencePair;
import org.sluport.translate.align.SoftAlignment;
import org.sluport.translate.align.Symmetrization;
import org.sluport.translate.align.WordAligner;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "align",
    description = {
      "Links the words of each sentence to those of its translation.",
      "Writes one line of links such as 0-0 1-2 for each line of input. The numbers count the"
          + " source's and the target's words between blanks, from 0, as fast_align's do."
    },
    footer = {
      "%nExamples:",
      "  sluport align text.it text.es > links",
      "  sluport align --links links --gold gold"
    })
final class AlignCommand implements Callable<Integer> {
  @ParentCommand private SluportCommand parent;

  @CommandLine.Spec private CommandLine.Model.CommandSpec spec;

  @Parameters(
      arity = "0..2",
      paramLabel = "BITEXT",
      description =
          "A source file and a target file; or one file with a tab or ||| between the sides; or,"
              + " with --from and --to, a folder or prefix of NAME.it and NAME.es files.")
  private List<Path> bitext = new ArrayList<>();

  @Option(names = "--from", paramLabel = "CODE", description = "Language of the source.")
  private @Nullable Language from;

  @Option(names = "--to", paramLabel = "CODE", description = "Language of the target.")
  private @Nullable Language to;

  @Option(
      names = "--tokenize",
      description =
          "Count sluport's tokens, for punctuation and scripts without blanks. Each line is then"
              + " source tokens, target tokens and links, between tabs.")
  private boolean tokenize;

  @Option(
      names = "--symmetrize",
      paramLabel = "METHOD",
      description =
          "How to combine the two directions: ${COMPLETION-CANDIDATES} (default:"
              + " ${DEFAULT-VALUE}).")
  private Symmetrization method = Symmetrization.GROW_DIAG_FINAL_AND;

  @Option(names = "--save-model", paramLabel = "FILE", description = "Keep the trained model.")
  private @Nullable Path savedModel;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Align with this saved model, and train none.")
  private @Nullable Path model;

  @Option(
      names = "--links",
      arity = "1..2",
      paramLabel = "FILE",
      description =
          "Read links in place of a bitext: one file, or a forward and a backward one to"
              + " symmetrise, each with the source position first.")
  private List<Path> linkFiles = new ArrayList<>();

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description = "Print the alignment error rate against these links, in place of the links.")
  private @Nullable Path gold;

  @Option(
      names = "--gold-start",
      paramLabel = "LINE",
      description = "The line, from 1, at which a gold file for only some of the pairs starts.")
  private @Nullable Integer goldStart;

  @Option(names = "--out", paramLabel = "FILE", description = "Write the links to this file.")
  private @Nullable Path out;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seed of the training (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    checkOutputs();
    List<SentencePair> pairs = linkFiles.isEmpty() ? readPairs() : List.of();
    List<Links> given =
        linkFiles.isEmpty() ? List.of() : LinkFiles.combined(linkFiles, method, encoding.charset());
    // Before training, so that a faulty gold file costs no wait.
    GoldFile reference =
        gold == null
            ? null
            : GoldFile.read(
                gold, encoding.charset(), goldStart, Math.max(pairs.size(), given.size()));
    if (reference != null && linkFiles.isEmpty()) {
      reference.requireWithin(pairs);
    }
    List<Links> links = linkFiles.isEmpty() ? threads.run(() -> align(pairs)) : given;
    if (out != null) {
      AtomicFile.writeText(out, writer -> write(pairs, links, writer));
    }
    if (reference != null) {
      parent.terminal().out().write(reference.report(links));
    } else if (out == null) {
      write(pairs, links, parent.terminal().out());
    }
    return 0;
  }

  private void checkOptions() {
    if (bitext.isEmpty() == linkFiles.isEmpty() || linkFiles.size() > 2) {
      throw usage("give either a bitext, or --links with one or two files");
    }
    if (!linkFiles.isEmpty()) {
      refuse("with --links", "--from", "--to", "--tokenize", "--model", "--save-model", "--seed");
      if (linkFiles.size() == 1) {
        refuse("with one file of links", "--symmetrize");
      } else if (method == Symmetrization.POSTERIOR) {
        throw usage("files of links hold no posteriors; choose another --symmetrize");
      }
    }
    if (model != null) {
      refuse("with --model", "--save-model", "--seed");
    }
    if (gold == null) {
      refuse("without --gold", "--gold-start");
    }
  }

  private void checkOutputs() {
    List<Path> inputs =
        new ArrayList<>(bitext.size() == 1 ? reader().filesAt(bitext.get(0)) : bitext);
    inputs.addAll(linkFiles);
    Stream.of(model, gold).filter(Objects::nonNull).forEach(inputs::add);
    Stream.of(savedModel, out)
        .filter(Objects::nonNull)
        .forEach(output -> Outputs.requireApart(output, inputs));
    if (savedModel != null && out != null) {
      if (savedModel.toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize())) {
        throw usage("--save-model and --out name the same file");
      }
    }
  }

  private void refuse(String circumstance, String... options) {
    for (String option : options) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw usage(option + " does not apply " + circumstance);
      }
    }
  }

  private CommandLine.ParameterException usage(String message) {
    return new CommandLine.ParameterException(spec.commandLine(), message);
  }

  private List<SentencePair> readPairs() {
    PairReader reader = reader();
    Charset charset = encoding.charset();
    Notices notices = parent.terminal().notices();
    Path path = bitext.get(0);
    return reader.read(
        bitext.size() == 2
            ? Bitext.ofFiles(path, bitext.get(1), charset)
            : reader.bitextAt(path, charset, notices),
        notices);
  }

  private PairReader reader() {
    PairReader asked =
        new PairReader(
            Objects.requireNonNullElse(from, Language.UNDETERMINED),
            Objects.requireNonNullElse(to, Language.UNDETERMINED),
            tokenize);
    return model == null ? asked : asked.matching(model);
  }

  private List<Links> align(List<SentencePair> pairs) {
    Notices notices = parent.terminal().notices();
    List<SoftAlignment> alignments;
    if (model != null) {
      SentencePair.reportUnalignable(pairs, notices);
      alignments = ModelFile.load(model, WordAligner.FORMAT).align(pairs);
    } else {
      AlignerTrainer.Result trained =
          new AlignerTrainer(AlignerSettings.DEFAULT, seed).train(pairs, notices);
      if (savedModel != null) {
        ModelFile.save(savedModel, WordAligner.FORMAT, trained.model(), reader().provenance());
      }
      alignments = trained.alignments();
    }
    return alignments.parallelStream().map(alignment -> alignment.links(method)).toList();
  }

  private void write(List<SentencePair> pairs, List<Links> links, Writer writer)
      throws IOException {
    for (int line = 0; line < links.size(); line++) {
      if (tokenize) {
        writer.append(String.join(" ", pairs.get(line).source())).append('\t');
        writer.append(String.join(" ", pairs.get(line).target())).append('\t');
      }
      writer.append(links.get(line).toString()).append('\n');
    }
  }
}
