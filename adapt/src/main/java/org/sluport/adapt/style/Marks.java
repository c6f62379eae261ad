package org.sluport.adapt.style;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluport.corpora.Language;

/** What punctuation marks do in a language. */
public final class Marks {
  /** Unicode counts these as punctuation, but they are read aloud. */
  private static final Pattern SILENT = Pattern.compile("[\\p{P}&&[^%‰&@#§/]]+");

  private static final Map<String, String> SPANISH_OPENERS = Map.of("?", "¿", "!", "¡");
  private static final String GREEK_QUESTION_MARK = ";";
  private static final Set<String> SPACED_IN_FRENCH = Set.of("?", "!", ";", ":");

  private static final Pattern LOOSE = Pattern.compile(" ([,.?!:;])(?=[,.?!:;]*+(?: |$))");
  private static final Pattern ONE_SENTENCE = Pattern.compile("[^?!.¿¡]++([?!])");

  private final String language;

  public Marks(Language language) {
    this.language = language.code();
  }

  /** Sets the marks of a sentence from a translator that may never have seen where they stand. */
  public String typeset(String sentence) {
    String closed = LOOSE.matcher(sentence).replaceAll(found -> blankBefore(found.group(1)) + "$1");
    Matcher whole = ONE_SENTENCE.matcher(closed);
    return whole.matches() ? opener(whole.group(1)) + closed : closed;
  }

  static boolean isSilent(String form) {
    return !Character.isLetterOrDigit(form.charAt(0)) && SILENT.matcher(form).matches();
  }

  static boolean isSentenceEnd(int character) {
    return UCharacter.hasBinaryProperty(character, UProperty.S_TERM);
  }

  /** Whether a mark ends a sentence or a part of one, unlike quotes, brackets and dashes. */
  static boolean isPause(String mark) {
    return UCharacter.hasBinaryProperty(mark.codePointAt(0), UProperty.TERMINAL_PUNCTUATION);
  }

  static boolean isOpener(String mark) {
    return SPANISH_OPENERS.containsValue(mark);
  }

  boolean endsSentence(String mark) {
    return isSentenceEnd(mark.codePointAt(0))
        || (language.equals("el") && mark.equals(GREEK_QUESTION_MARK));
  }

  /** The mark that opens a sentence which ends in {@code mark}; empty if none does. */
  String opener(String mark) {
    return language.equals("es") ? SPANISH_OPENERS.getOrDefault(mark, "") : "";
  }

  String blankBefore(String pause) {
    return language.equals("fr") && SPACED_IN_FRENCH.contains(pause) ? " " : "";
  }
}
