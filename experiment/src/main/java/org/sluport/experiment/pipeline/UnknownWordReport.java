package org.sluport.experiment.pipeline;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluport.corpora.Notices;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.experiment.model.Engine;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.experiment.results.UnknownWord;
import org.sluport.experiment.step.Step;
import org.sluport.slu.projection.TranslatedUtterance;

/** The words of the corpus that a system's judged tables cannot translate, commonest first. */
record UnknownWordReport(SystemContext context, TargetData data, TranslatorSteps translators) {
  static final String FILE = "unknown-words.tsv";

  /** The source corpus's words, and those of the translated dev part. */
  Step<String> step() {
    Step<TranslatorModel> outward = translators.unedited(Direction.FROM_SOURCE, Stage.JUDGED);
    Step<TranslatorModel> back = translators.unedited(Direction.INTO_SOURCE, Stage.JUDGED);
    return context
        .step("list unknown words", "list unknown words")
        .inputs(outward, back, data.corpus())
        .cached(
            Stored.TEXT,
            in -> {
              TranslatedCorpus corpus = in.get(data.corpus());
              Tokenizer tokenizer = new Tokenizer(context.source());
              Stream<TokenizedText> originals =
                  corpus.originals().stream()
                      .filter(Stage.FINAL::trainsOn)
                      .map(original -> tokenizer.tokenize(original.text()));
              Stream<TokenizedText> dev =
                  corpus.dev(DevPart.ALL).stream().map(TranslatedUtterance::target);
              return "language\tword\tcount\n"
                  + rows(in.get(outward), originals, in.notices())
                  + rows(in.get(back), dev, in.notices());
            });
  }

  /** The words in a text that {@link #step} has made. */
  static List<UnknownWord> parse(String text) {
    return text.lines()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(cells -> new UnknownWord(cells[0], cells[1], Integer.parseInt(cells[2])))
        .toList();
  }

  private String rows(TranslatorModel translator, Stream<TokenizedText> texts, Notices notices) {
    if (!(translator.engine() instanceof Engine.Trained trained)) {
      return "";
    }
    Set<String> known = new HashSet<>();
    trained
        .model()
        .parts()
        .tables()
        .forEach(named -> known.addAll(named.table().translatedWords()));
    // Only words that start with a letter, which also keeps formulas out of spreadsheets.
    List<String> words =
        texts
            .flatMap(text -> text.forms().stream())
            .filter(word -> Character.isLetter(word.codePointAt(0)))
            .toList();
    Map<String, Integer> counts = new TreeMap<>();
    words.stream()
        .filter(word -> !known.contains(word))
        .forEach(word -> counts.merge(word, 1, Integer::sum));
    if (!counts.isEmpty()) {
      double percentage =
          100.0 * counts.values().stream().mapToInt(Integer::intValue).sum() / words.size();
      notices
          .about(context.name())
          .add(
              String.format(
                  Locale.ROOT,
                  "%.1f%% of the %s words have no translation in the tables; see %s",
                  percentage,
                  translator.input(),
                  FILE));
    }
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(word -> translator.input() + "\t" + word.getKey() + "\t" + word.getValue() + "\n")
        .collect(Collectors.joining());
  }
}
