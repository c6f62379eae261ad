package org.sluport.corpora;

import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a language's whole numbers in words. Thread-safe. */
public final class NumberSpelling {
  /** Longer numbers are said digit by digit. */
  public static final int MOST_DIGITS = 15;

  private final RuleBasedNumberFormat rules;

  private NumberSpelling(RuleBasedNumberFormat rules) {
    this.rules = rules;
  }

  /** Empty if ICU does not spell out the language's numbers. */
  public static Optional<NumberSpelling> of(Language language) {
    RuleBasedNumberFormat rules =
        new RuleBasedNumberFormat(language.locale(), RuleBasedNumberFormat.SPELLOUT);
    // ICU falls back silently to the machine's language.
    return rules.getLocale(ULocale.VALID_LOCALE).getLanguage().equals(language.code())
        ? Optional.of(new NumberSpelling(rules))
        : Optional.empty();
  }

  /** The words for some digits: one by one if they start with a zero or are too many. */
  public String spell(String digits) {
    if (digits.length() > MOST_DIGITS || (digits.length() > 1 && digits.startsWith("0"))) {
      return digits
          .chars()
          .mapToObj(digit -> spell(Character.toString(digit)))
          .collect(Collectors.joining(" "));
    }
    return spell(Long.parseLong(digits), "%spellout-numbering");
  }

  /** The ordinal number, masculine where that matters; empty if ICU has none for the language. */
  public Optional<String> spellOrdinal(int number) {
    return Stream.of("%spellout-ordinal", "%spellout-ordinal-masculine")
        .filter(List.of(rules.getRuleSetNames())::contains)
        .findFirst()
        .map(ruleSet -> spell(number, ruleSet));
  }

  /** A copy, as ICU's formats are not thread-safe. */
  public synchronized RuleBasedNumberFormat rules() {
    return rules.clone();
  }

  /** ICU puts invisible break points into long words. */
  private synchronized String spell(long number, String ruleSet) {
    return rules.format(number, ruleSet).replace("\u00AD", "").replace("\u200B", "");
  }
}
