package org.sluport.translate.decode;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.phrase.PhraseTable;

/**
 * Guesses from a model's own parts: by stem, accent, spelling, compound and transliteration. Its
 * indexes are built when the first word needs them.
 */
public final class BackOff implements UnknownWords {
  private final ModelParts parts;
  private List<UnknownWords> guessers = List.of();

  public BackOff(ModelParts parts) {
    this.parts = parts;
  }

  @Override
  public List<Guess> guesses(String form) {
    return Letters.isWord(form)
        ? guessers().stream().flatMap(guesser -> guesser.guesses(form).stream()).toList()
        : List.of();
  }

  private synchronized List<UnknownWords> guessers() {
    if (guessers.isEmpty()) {
      PhraseTable table = parts.tables().get(0).table();
      List<String> outputWords = outputWords();
      guessers =
          List.of(
              new Relatives(table, outputWords),
              new Compounds(table),
              new Cognates(outputWords, parts.target(), table.scoreNames()));
    }
    return guessers;
  }

  private List<String> outputWords() {
    Set<String> words = new LinkedHashSet<>();
    for (NamedLanguageModel named : parts.languageModels()) {
      if (named.view() == View.WORDS && named.model() instanceof NgramModel model) {
        words.addAll(model.forms());
      }
    }
    return words.stream().filter(Letters::isWord).toList();
  }
}
