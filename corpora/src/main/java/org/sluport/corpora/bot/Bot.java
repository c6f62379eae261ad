package org.sluport.corpora.bot;

import com.ibm.icu.util.ULocale;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ReadOptions;
import org.sluport.corpora.io.AtomicFile;
import org.sluport.corpora.io.FileNames;
import org.sluport.corpora.io.Folders;

/** A bot, read in one of its languages. Immutable. */
public final class Bot {
  private final BotFormat format;
  private final BotFiles files;
  private final Platform platform;
  private final @Nullable String tag;
  private final Inventory inventory;

  private Bot(BotFormat format, BotFiles files, Language language) {
    this.format = format;
    this.files = files;
    platform =
        switch (format) {
          case RASA -> new Rasa(files, language);
          case DIALOGFLOW -> new Dialogflow(files);
          case ALEXA -> new Alexa(files, language);
        };
    List<String> tags = platform.languages();
    tag =
        language.equals(Language.UNDETERMINED) && format != BotFormat.RASA
            ? tags.get(0)
            : tagOf(language, tags);
    if (tag == null && format != BotFormat.RASA) {
      throw new InputException(
          files.root(),
          "has nothing in " + language + "; name one of its languages: " + String.join(", ", tags));
    }
    inventory = platform.read(tag).resolved();
  }

  /** Reads a file, folder or zip archive in the options' language, or else in its main one. */
  public static Bot read(Path path, ReadOptions options) {
    BotFiles files = BotFiles.read(path, options);
    BotFormat format =
        Stream.of(BotFormat.DIALOGFLOW, BotFormat.RASA, BotFormat.ALEXA)
            .filter(each -> !files.namesOf(each).isEmpty())
            .findFirst()
            .or(() -> Optional.of(BotFormat.RASA).filter(rasa -> files.isSingle()))
            .orElseThrow(
                () ->
                    new InputException(
                        path,
                        "holds no bot; give Rasa's nlu.yml, a Dialogflow ES export or an Alexa interaction model"));
    return new Bot(format, files, options.language());
  }

  public BotFormat format() {
    return format;
  }

  /** Its examples. An id depends on nothing but the example's intent and wording. */
  public List<Utterance> utterances() {
    return inventory.utterances();
  }

  /** The examples that it already has in another language, with ids that start with its tag. */
  public List<Utterance> utterancesIn(Language other) {
    return inventoryIn(other).utterances().stream()
        .map(utterance -> utterance.withId(other + ":" + utterance.id()))
        .toList();
  }

  public List<Term> terms() {
    return inventory.terms();
  }

  /** The terms that it already has in another language, and then the translations of its own. */
  public List<Term> termsIn(Language other, boolean withOwn, Map<String, String> translations) {
    Set<Term> terms = new LinkedHashSet<>(withOwn ? inventoryIn(other).terms() : List.of());
    Set<String> covered = terms.stream().map(Term::attribute).collect(Collectors.toSet());
    for (Term term : terms()) {
      if (!covered.contains(term.attribute())) {
        Port.byMachine(
                inventory,
                term.attribute(),
                term.words(),
                phrase -> translations.get(phrase.text()))
            .forEach(words -> terms.add(new Term(term.attribute(), words, term.value())));
      }
    }
    return List.copyOf(terms);
  }

  /** Whether these words of an entity are a name, which no translator should touch. */
  public boolean isName(String attribute, String words) {
    return inventory.isName(attribute, words);
  }

  /** What a port needs translated, besides the examples. */
  public List<Phrase> phrases(Language target) {
    Map<String, Phrase> phrases = new LinkedHashMap<>();
    Function<Phrase, @Nullable String> recorder =
        phrase -> {
          phrases.putIfAbsent(phrase.text(), phrase);
          return null;
        };
    platform.port(
        new Port(
            target,
            tag,
            ownTag(target),
            inventory,
            new PortedExamples(List.of(), List.of(), each -> false),
            ResponseSheet.EMPTY,
            recorder));
    terms().forEach(term -> Port.byMachine(inventory, term.attribute(), term.words(), recorder));
    return List.copyOf(phrases.values());
  }

  /**
   * The bot in another language, packed as it was given.
   *
   * @param ported the labelled translations of its utterances, under their ids
   * @param isGiven tells those that people have labelled, which the bot takes as they are
   * @param translations of some or all of its {@link #phrases}, by their texts
   */
  public PortedBot port(
      Language target,
      List<Utterance> ported,
      Predicate<Utterance> isGiven,
      Map<String, String> translations,
      ResponseSheet reviewed,
      Notices notices) {
    Set<String> own =
        inventoryIn(target).utterances().stream().map(Bot::gist).collect(Collectors.toSet());
    Set<String> originals = utterances().stream().map(Utterance::id).collect(Collectors.toSet());
    List<Utterance> fresh =
        ported.stream()
            .filter(each -> originals.contains(each.id()) || !own.contains(gist(each)))
            .toList();
    Port port =
        new Port(
            target,
            tag,
            ownTag(target),
            inventory,
            new PortedExamples(utterances(), fresh, isGiven),
            reviewed,
            phrase -> translations.get(phrase.text()));
    Map<String, byte[]> written = platform.port(port);
    port.report(notices);
    return new PortedBot(
        BotFiles.isZip(files.root())
            ? Map.of(FileNames.plainName(files.root()), BotFiles.zip(written))
            : written,
        port.sheet());
  }

  /** Whether {@link #write} can put all of it under that name. */
  public boolean fits(Path path) {
    return BotFiles.isZip(path)
        || FileNames.extension(path).isEmpty()
        || (files.isSingle()
            && BotFormat.isData(FileNames.plainName(path))
            && BotFormat.isYaml(FileNames.plainName(path))
                == BotFormat.isYaml(files.contents().firstKey()));
  }

  /** Writes all of it as a zip archive, a new folder or, if it is one, a file. */
  public void write(Path path) {
    if (BotFiles.isZip(path)) {
      AtomicFile.write(path, partial -> Files.write(partial, BotFiles.zip(files.contents())));
    } else if (!FileNames.extension(path).isEmpty()) {
      AtomicFile.writeText(path, out -> out.write(files.text(files.contents().firstKey())));
    } else if (Files.isDirectory(path) && !Folders.list(path).isEmpty()) {
      throw new InputException(path, "is not empty; name a new folder");
    } else {
      Folders.replace(
          path,
          folder ->
              files
                  .contents()
                  .forEach(
                      (name, bytes) ->
                          AtomicFile.write(
                              folder.resolve(name), partial -> Files.write(partial, bytes))));
    }
  }

  Map<String, List<String>> patterns() {
    return inventory.patterns();
  }

  private static String gist(Utterance example) {
    return example.intent() + "\n" + RasaMarkup.oneLine(example.text());
  }

  private Inventory inventoryIn(Language other) {
    String own = ownTag(other);
    return own == null ? new Inventory() : platform.read(own).resolved();
  }

  private @Nullable String ownTag(Language target) {
    return tagOf(target, platform.languages().stream().filter(each -> !each.equals(tag)).toList());
  }

  /**
   * {@code es} finds {@code es-ES} before {@code es-MX}; {@code es-MX} never finds {@code es-ES}.
   */
  static @Nullable String tagOf(Language language, List<String> tags) {
    return Stream.of(language.tag(), withRegion(language), language.code())
        .flatMap(wanted -> tags.stream().filter(wanted::equalsIgnoreCase))
        .findFirst()
        .or(
            () ->
                tags.stream()
                    .filter(each -> each.split("[-_]", 2)[0].equalsIgnoreCase(language.tag()))
                    .findFirst())
        .orElse(null);
  }

  /** The language with its own region, or else its likeliest. */
  static String withRegion(Language language) {
    return language.code() + "-" + ULocale.addLikelySubtags(language.locale()).getCountry();
  }
}
