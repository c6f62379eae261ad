package org.sluport.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.adapt.domain.DomainSelector;
import org.sluport.adapt.domain.Lowest;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.bitext.TextPair;
import org.sluport.corpora.format.CorpusFile;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.TextLines;
import org.sluport.corpora.token.Tokenizer;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "select",
    description =
        "Writes the lines of standard input, or the pairs of a bitext, that are most like a domain.",
    footer = {
      "%nExample:",
      "  sluport adapt select --like it.jsonl --language it --keep 5000 < crawl.it"
    })
final class AdaptSelectCommand implements Callable<Integer> {
  private static final Path INPUT_NAME = Path.of("standard input");
  private static final int SMALLEST_SAMPLE = 2000;
  private static final long SAMPLE_SEED = 1;
  private static final int BATCH = 2048;

  @ParentCommand private AdaptCommand parent;

  @Option(
      names = "--like",
      required = true,
      paramLabel = "PATH",
      description =
          "The domain: a corpus, whose training part is read, or text with a sentence a line.")
  private Path like;

  @Option(
      names = "--language",
      required = true,
      paramLabel = "CODE",
      description = "The language of the domain's text.")
  private Language language;

  @Option(
      names = "--keep",
      required = true,
      paramLabel = "N",
      description = "How many lines to write.")
  private int keep;

  @ArgGroup(exclusive = false)
  private @Nullable Pairs pairs;

  @Mixin private EncodingOption encoding;
  @Mixin private ThreadsOption threads;

  private static final class Pairs {
    @Option(
        names = "--bitext",
        required = true,
        paramLabel = "PATH",
        description = "Choose among these pairs, and write each as text, tab, translation.")
    private Path path;

    @Option(
        names = "--paired-with",
        required = true,
        paramLabel = "CODE",
        description = "The bitext's other language.")
    private Language other;
  }

  @Override
  public Integer call() throws IOException {
    if (keep < 1) {
      throw new InputException("--keep must be at least 1, not " + keep);
    }
    Terminal terminal = parent.terminal();
    Tokenizer tokenizer = new Tokenizer(language);
    List<List<String>> domain = domain(tokenizer, terminal.notices());
    if (pairs == null) {
      for (String line : closestLines(terminal.in(), domain, tokenizer)) {
        terminal.out().append(line).append('\n');
      }
      return 0;
    }
    Bitext bitext =
        Bitext.at(pairs.path, language, pairs.other, encoding.charset(), terminal.notices());
    Function<TextPair, List<String>> words =
        pair -> pair.target().isBlank() ? List.of() : words(tokenizer, pair.source());
    for (TextPair pair : closest(domain, bitext::forEach, words)) {
      terminal
          .out()
          .append(
              pair.source().replace('\t', ' ') + '\t' + pair.target().replace('\t', ' ') + '\n');
    }
    return 0;
  }

  private List<List<String>> domain(Tokenizer tokenizer, Notices notices) {
    CorpusFile file = CorpusFile.open(like, new ReadOptions(encoding.charset(), language, notices));
    Stream<String> texts =
        file.isRecognised()
            ? file.utterances().stream()
                .filter(
                    each ->
                        each.partition() == Partition.TRAIN
                            || each.partition() == Partition.UNASSIGNED)
                .map(Utterance::text)
            : file.lines().stream();
    List<List<String>> domain =
        texts.map(text -> words(tokenizer, text)).filter(words -> !words.isEmpty()).toList();
    if (domain.isEmpty()) {
      throw new InputException(
          like, "holds no words to learn from; give training utterances, or a sentence a line");
    }
    return domain;
  }

  /** The input is kept in a file, as it is read twice and may not fit in memory. */
  private List<String> closestLines(InputStream in, List<List<String>> domain, Tokenizer tokenizer)
      throws IOException {
    Path copy = Files.createTempFile("sluport-select", ".txt");
    copy.toFile().deleteOnExit();
    try (OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
      return closest(
          domain, action -> readLines(copy, action), (String line) -> words(tokenizer, line));
    } finally {
      Files.delete(copy);
    }
  }

  private void readLines(Path copy, Consumer<String> action) {
    try (TextLines lines =
        TextLines.of(Files.newInputStream(copy), INPUT_NAME, encoding.charset())) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        action.accept(line);
      }
    } catch (IOException e) {
      throw InputException.of(copy, e);
    }
  }

  private <T> List<T> closest(
      List<List<String>> domain, Consumer<Consumer<T>> pass, Function<T, List<String>> words) {
    // Each line is scored by half of the sample, which should be as large as the domain's text.
    Lowest<T> sample = new Lowest<>(Math.max(SMALLEST_SAMPLE, 2 * domain.size()));
    SplittableRandom random = new SplittableRandom(SAMPLE_SEED);
    pass.accept(item -> sample.offer(item, random.nextDouble()));
    DomainSelector selector =
        new DomainSelector(
            domain,
            sample.inOrderOffered().stream().map(words).filter(line -> !line.isEmpty()).toList());
    Lowest<T> closest = new Lowest<>(keep);
    ToDoubleFunction<T> score = item -> selector.score(words.apply(item));
    List<T> batch = new ArrayList<>();
    threads.execute(
        () -> {
          pass.accept(
              item -> {
                batch.add(item);
                if (batch.size() == BATCH) {
                  drain(batch, score, closest);
                }
              });
          drain(batch, score, closest);
        });
    return closest.inOrderOffered();
  }

  /** Scores the batch in parallel, and offers its items in their order. */
  private static <T> void drain(List<T> batch, ToDoubleFunction<T> score, Lowest<T> closest) {
    double[] scores = batch.parallelStream().mapToDouble(score).toArray();
    for (int at = 0; at < scores.length; at++) {
      closest.offer(batch.get(at), scores[at]);
    }
    batch.clear();
  }

  /** Without punctuation, so that written text can be close to spoken. */
  private static List<String> words(Tokenizer tokenizer, String text) {
    return tokenizer.tokenize(text).forms().stream()
        .filter(form -> form.codePoints().anyMatch(Character::isLetterOrDigit))
        .toList();
  }
}
