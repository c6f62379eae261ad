package org.sluport.cli;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.container.ModelFile;
import org.sluport.translate.align.SentencePair;

/**
 * Turns a bitext into the pairs that {@code sluport align} links, one for each line.
 *
 * @param tokenize whether to count the tokeniser's tokens rather than the words between blanks
 */
record PairReader(Language from, Language to, boolean tokenize) {
  private static final SentencePair NO_PAIR = new SentencePair(List.of(), List.of());

  /** Reads as the text of {@code model} was read; what the user has asked for must agree. */
  PairReader matching(Path model) {
    Map<String, String> recorded = ModelFile.provenance(model);
    if (!recorded.containsKey("tokenize")) {
      return this;
    }
    if (Boolean.parseBoolean(recorded.get("tokenize")) != tokenize) {
      String trained = tokenize ? "without --tokenize; leave it out" : "with --tokenize; add it";
      throw new InputException(model, "was trained " + trained);
    }
    return new PairReader(
        agreed(model, recorded, "from", from), agreed(model, recorded, "to", to), tokenize);
  }

  Map<String, String> provenance() {
    return Map.of("from", from.tag(), "to", to.tag(), "tokenize", String.valueOf(tokenize));
  }

  /** The files that {@link #bitextAt} reads. */
  List<Path> filesAt(Path path) {
    return knowsLanguages() ? Bitext.filesAt(path, from, to) : List.of(path);
  }

  private boolean knowsLanguages() {
    return !from.equals(Language.UNDETERMINED) && !to.equals(Language.UNDETERMINED);
  }

  Bitext bitextAt(Path path, Charset charset, Notices notices) {
    if (knowsLanguages()) {
      return Bitext.at(path, from, to, charset, notices);
    }
    if (Files.isDirectory(path)) {
      throw new InputException(path, "is a folder; name its languages with --from and --to");
    }
    return Bitext.ofFile(path, charset);
  }

  List<SentencePair> read(Bitext bitext, Notices notices) {
    WordSplitter sources = new WordSplitter(from, tokenize);
    WordSplitter targets = new WordSplitter(to, tokenize);
    List<SentencePair> pairs = new ArrayList<>();
    bitext.forEach(
        pair -> {
          // A header row keeps its line.
          while (pairs.size() + 1 < pair.line()) {
            pairs.add(NO_PAIR);
          }
          pairs.add(new SentencePair(sources.split(pair.source()), targets.split(pair.target())));
        });
    if (!tokenize && (sources.lacksBlanks() || targets.lacksBlanks())) {
      notices.add("one side has few blanks, so whole phrases count as words; add --tokenize");
    }
    return pairs;
  }

  private static Language agreed(
      Path model, Map<String, String> recorded, String option, Language asked) {
    Language trained = new Language(recorded.getOrDefault(option, asked.tag()));
    if (trained.equals(Language.UNDETERMINED)) {
      return asked;
    }
    if (!asked.equals(Language.UNDETERMINED) && !asked.code().equals(trained.code())) {
      throw new InputException(
          model,
          "was trained with --" + option + " " + trained + "; give the sides as it had them");
    }
    return trained;
  }
}
