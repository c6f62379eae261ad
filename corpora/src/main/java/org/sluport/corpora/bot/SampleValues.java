package org.sluport.corpora.bot;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluport.corpora.Language;

/**
 * Words to fill a slot with when its type lists none, as Alexa's built-in types do not.
 *
 * @param areFixed whether they are the same in every language
 */
record SampleValues(List<String> words, boolean areFixed) {
  private static final Map<String, String> BY_TYPE =
      Map.of(
          "number|duration|ordinal", "2,3,7,12,25,40,100",
          "time", "7:30,9:15,10:00,11:45,18:20",
          "city|airport|region|state|address",
              "Madrid,Chicago,Toronto,Oslo,Lima,San Francisco,Buenos Aires",
          "genre", "jazz,rock,pop,blues,reggae,hip hop,salsa,heavy metal",
          "artist|music(?:ian|group)",
              "Adele,Bob Dylan,Shakira,Nina Simone,Queen,Pink Floyd,Miles Davis,Rihanna,David Bowie",
          "album", "Thriller,Abbey Road,Nevermind,Blue Train,Rumours,Purple Rain,Back in Black",
          "recording|song|movie|book|series|creativework",
              "Imagine,Hey Jude,Roxanne,Hotel California,Bohemian Rhapsody,Jolene,Let It Be");
  private static final String NAMES =
      "Maria,David,Anna Rossi,Omar,Laura,Kenji Sato,Sofia,Daniel Silva";

  static SampleValues of(String type, Language language) {
    String name = type.toLowerCase(Locale.ROOT);
    ULocale locale = language.locale();
    if (name.matches("amazon\\.(?:date|dayofweek|month)")) {
      DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
      String[] words = name.endsWith("month") ? symbols.getMonths() : symbols.getWeekdays();
      return new SampleValues(Stream.of(words).filter(word -> !word.isEmpty()).toList(), false);
    }
    if (name.matches("amazon\\.(?:country|language)")) {
      return new SampleValues(
          Stream.of("fr-FR", "de-DE", "it-IT", "ja-JP", "pt-BR", "el-GR")
              .map(ULocale::forLanguageTag)
              .map(
                  each ->
                      name.endsWith("country")
                          ? each.getDisplayCountry(locale)
                          : each.getDisplayLanguage(locale))
              .toList(),
          false);
    }
    String words =
        new TreeMap<>(BY_TYPE)
            .entrySet().stream()
                .filter(kind -> Pattern.compile(kind.getKey()).matcher(name).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(NAMES);
    return new SampleValues(List.of(words.split(",", -1)), true);
  }
}
