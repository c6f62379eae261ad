package org.sluport.engines.service;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;

/** The installed {@code apertium} program. Its text mode escapes its own reserved characters. */
final class ApertiumEngine implements Engine {
  private static final Limits LIMITS = new Limits(4000, 1_000_000, 1);

  /** Without a blank line between them, Apertium reads adjacent lines as one sentence. */
  private static final String SEPARATOR = "\n\n";

  /** Apertium stops reading at this character. */
  private static final char END_OF_INPUT = '\uFFFF';

  /** A part of speech, which a faulty transfer rule leaves in the translation. */
  private static final Pattern TAG = Pattern.compile("<[a-z][a-z0-9]*>");

  private final List<String> candidates;
  private final int timeoutSeconds;
  private @Nullable String installed;

  ApertiumEngine(ServiceSettings settings, Language from, Language to) {
    String pair = settings.pair();
    // Older pairs are named by two-letter codes.
    candidates =
        pair != null
            ? List.of(pair)
            : List.of(longCode(from) + "-" + longCode(to), from.code() + "-" + to.code());
    timeoutSeconds = settings.timeoutSeconds();
  }

  private static String longCode(Language language) {
    String code = language.locale().getISO3Language();
    return code.isEmpty() ? language.code() : code;
  }

  @Override
  public String name() {
    return "Apertium ("
        + Objects.requireNonNullElse(installed, candidates.get(0))
        + ", on this machine)";
  }

  @Override
  public List<String> identity() {
    return candidates;
  }

  @Override
  public Limits limits() {
    return LIMITS;
  }

  @Override
  public void check() {
    if (installed != null) {
      return;
    }
    List<String> pairs = apertium("-l").run("").stream().map(String::strip).toList();
    installed = candidates.stream().filter(pairs::contains).findFirst().orElse(null);
    if (installed == null) {
      throw new InputException(
          "Apertium has no pair "
              + Lines.excerpt(candidates.get(0))
              + "; install it, or set translation.service.pair to one of: "
              + Lines.excerpt(String.join(", ", pairs)));
    }
  }

  @Override
  public List<List<String>> translate(List<String> texts, int count) {
    List<String> lines =
        apertium("-u", requireNonNull(installed))
            .run(String.join(SEPARATOR, texts).replace(END_OF_INPUT, ' ') + SEPARATOR);
    List<List<String>> translations = new ArrayList<>();
    for (int at = 0; at < lines.size(); at += 2) {
      if (at + 1 == lines.size() || !lines.get(at + 1).isBlank()) {
        throw new InputException(name() + " ran two texts together; set batch_size to 1");
      }
      boolean ownTags = at / 2 < texts.size() && texts.get(at / 2).contains("<");
      translations.add(
          List.of(ownTags ? lines.get(at) : TAG.matcher(lines.get(at)).replaceAll("")));
    }
    return translations;
  }

  private Program apertium(String... arguments) {
    return new Program(
        Stream.concat(Stream.of("apertium"), Stream.of(arguments)).toList(),
        timeoutSeconds,
        "install Apertium and a pair (Debian: apertium apertium-spa-ita cg3)");
  }
}
