package org.sluport.adapt.domain;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.MeasureFormat;
import com.ibm.icu.text.RelativeDateTimeFormatter;
import com.ibm.icu.text.RelativeDateTimeFormatter.RelativeDateTimeUnit;
import com.ibm.icu.text.TimeZoneNames;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.MeasureUnit;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.NumberSpelling;
import org.sluport.corpora.bitext.TextPair;

/**
 * Translations of dates, numbers, units, currencies and places, from ICU's locale data. Dialogs are
 * full of them, and a small bitext lacks many.
 */
public final class EverydayTerms {
  private static final List<String> UNIT_TYPES =
      List.of("duration", "length", "mass", "temperature", "volume");
  private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{M}][\\p{L}\\p{M}\\p{Z}'’-]*");
  private static final int LAST_DAY = 31;

  private final ULocale locale;

  /** Under keys that mean the same in every language. */
  private final Map<String, String> terms = new TreeMap<>();

  private EverydayTerms(Language language) {
    locale = language.locale();
    addCalendar();
    addRelativeDates();
    NumberSpelling.of(language).ifPresent(this::addNumbers);
    addUnits();
    addPlaces();
  }

  /** None if ICU lacks either language. */
  public static List<TextPair> between(Language source, Language target) {
    if (!isKnown(source) || !isKnown(target)) {
      return List.of();
    }
    Map<String, String> fallbacks = new EverydayTerms(Language.UNDETERMINED).terms;
    Map<String, String> sources = termsOf(source, fallbacks);
    Map<String, String> targets = termsOf(target, fallbacks);
    return sources.entrySet().stream()
        .filter(term -> targets.containsKey(term.getKey()))
        .map(term -> new TextPair(0, term.getValue(), requireNonNull(targets.get(term.getKey()))))
        .distinct()
        .toList();
  }

  /** Where ICU lacks a term, it gives that of its root locale: a code, a symbol or English. */
  private static Map<String, String> termsOf(Language language, Map<String, String> fallbacks) {
    Map<String, String> terms = new EverydayTerms(language).terms;
    if (!language.code().equals("en")) {
      terms.entrySet().removeAll(fallbacks.entrySet());
    }
    return terms;
  }

  /** For any other, ICU would answer in the JVM's default language. */
  private static boolean isKnown(Language language) {
    return Arrays.asList(ULocale.getAvailableLocales()).contains(new ULocale(language.code()));
  }

  private void addCalendar() {
    DateFormatSymbols symbols = new DateFormatSymbols(new GregorianCalendar(locale), locale);
    for (int context : List.of(DateFormatSymbols.FORMAT, DateFormatSymbols.STANDALONE)) {
      addAll("month " + context, symbols.getMonths(context, DateFormatSymbols.WIDE));
      addAll("weekday " + context, symbols.getWeekdays(context, DateFormatSymbols.WIDE));
    }
  }

  private void addRelativeDates() {
    RelativeDateTimeFormatter formatter = RelativeDateTimeFormatter.getInstance(locale);
    for (RelativeDateTimeUnit unit : RelativeDateTimeUnit.values()) {
      for (int offset = -2; offset <= 2; offset++) {
        add(unit + " " + offset, formatter.format(offset, unit));
      }
    }
  }

  private void addNumbers(NumberSpelling words) {
    IntStream.concat(
            IntStream.range(0, 100), IntStream.rangeClosed(1, 10).map(hundreds -> 100 * hundreds))
        .forEach(number -> add("number " + number, words.spell(Integer.toString(number))));
    for (int day = 1; day <= LAST_DAY; day++) {
      add("ordinal " + day, words.spellOrdinal(day).orElse(null));
    }
  }

  private void addUnits() {
    MeasureFormat measures = MeasureFormat.getInstance(locale, MeasureFormat.FormatWidth.WIDE);
    for (String type : UNIT_TYPES) {
      MeasureUnit.getAvailable(type)
          .forEach(unit -> add("unit " + unit, measures.getUnitDisplayName(unit)));
    }
  }

  private void addPlaces() {
    for (String country : ULocale.getISOCountries()) {
      ULocale region = new ULocale("und", country);
      add("country " + country, region.getDisplayCountry(locale));
      Currency currency = Currency.getInstance(region);
      if (currency != null) {
        for (String count : List.of("one", "other")) {
          add(
              "currency " + currency + count,
              currency.getName(locale, Currency.PLURAL_LONG_NAME, count, null));
        }
      }
    }
    TimeZoneNames names = TimeZoneNames.getInstance(locale);
    for (String zone :
        TimeZone.getAvailableIDs(TimeZone.SystemTimeZoneType.CANONICAL_LOCATION, null, null)) {
      add("city " + zone, names.getExemplarLocationName(zone));
    }
  }

  private void addAll(String kind, String[] names) {
    for (int index = 0; index < names.length; index++) {
      add(kind + " " + index, names[index]);
    }
  }

  /** Figures and marks teach nothing. */
  private void add(String key, @Nullable String term) {
    if (term != null && WORDS.matcher(term).matches()) {
      terms.put(key, term);
    }
  }
}
