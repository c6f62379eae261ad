package org.sluport.translate.decode;

import java.util.ArrayList;
import java.util.List;
import org.sluport.translate.align.Links;
import org.sluport.translate.phrase.PhrasePair;
import org.sluport.translate.phrase.PhraseTable;

/** Translates a word as the known phrase that has its letters, with a hyphen or a blank inside. */
record Compounds(PhraseTable table) implements UnknownWords {
  private static final int GUESSES_PER_PHRASE = 3;

  /** Short words often make up a longer one by chance, unless a hyphen joins them. */
  private static final int SHORTEST_LOOSE_PART = 3;

  @Override
  public List<Guess> guesses(String form) {
    List<Guess> guesses = new ArrayList<>();
    for (int cut = 1; cut < form.length(); cut++) {
      String first = form.substring(0, cut);
      String second = form.substring(cut);
      add(form, List.of(first, "-", second), guesses);
      if (Math.min(first.length(), second.length()) >= SHORTEST_LOOSE_PART) {
        add(form, List.of(first, second), guesses);
      }
    }
    return guesses;
  }

  private void add(String form, List<String> phrase, List<Guess> guesses) {
    for (PhrasePair pair : table.translations(phrase, GUESSES_PER_PHRASE)) {
      Links.Builder links = new Links.Builder();
      for (int word = 0; word < pair.target().size(); word++) {
        links.add(0, word);
      }
      guesses.add(
          new Guess(
              new PhrasePair(
                  List.of(form), pair.target(), links.build(), pair.scores(), pair.reordering()),
              0));
    }
  }
}
