package org.sluport.cli.fetch;

import java.util.List;
import org.sluport.corpora.InputException;

/** The languages in which a corpus comes, as its publisher names them. */
record Editions(String corpus, List<String> names) {
  static Editions of(String corpus, String namesBetweenBlanks) {
    return new Editions(corpus, List.of(namesBetweenBlanks.split(" ", -1)));
  }

  /** Each of {@code wanted} is a name, the language of just one name, or {@code all}. */
  List<String> choose(List<String> wanted) {
    return wanted.contains("all") ? names : wanted.stream().map(this::find).distinct().toList();
  }

  private String find(String wanted) {
    String tag = wanted.replace('_', '-');
    List<String> found = names.stream().filter(tag::equalsIgnoreCase).toList();
    if (found.isEmpty()) {
      found = names.stream().filter(name -> name.split("-", -1)[0].equalsIgnoreCase(tag)).toList();
    }
    if (found.size() != 1) {
      throw new InputException(
          corpus
              + " has no one edition for '"
              + wanted
              + "'; name one of "
              + String.join(", ", found.isEmpty() ? names : found));
    }
    return found.get(0);
  }
}
