package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;

/** A Rasa project, its data folder, or one file of training data. */
final class Rasa implements Platform {
  /** A project may hold other YAML, such as templates that do not parse. */
  private static final Pattern OWN_KEY =
      Pattern.compile("(?m)^[\"']?(?:nlu|responses|slots|pipeline|policies|recipe)[\"']? *+:");

  /** Rasa does not train on these. A zip often has the project in a top folder. */
  private static final Pattern HELD_OUT =
      Pattern.compile("(?!data/)(?:[^/]++/)?(?:tests|train_test_split)/");

  private static final Pattern KEYS =
      Pattern.compile("(?:^|/)(?:credentials|endpoints)[^/]*\\.ya?ml$");
  private static final Pattern END_TO_END = Pattern.compile("(?m)^ *+- ++(?:user|bot): ");

  private final BotFiles files;
  private final Map<String, RasaYaml> yaml = new LinkedHashMap<>();
  private final Map<String, RasaJson> json = new LinkedHashMap<>();

  /** The language of the blocks that state none: the one that was first read. */
  private final Language main;

  Rasa(BotFiles files, Language main) {
    this.files = files;
    this.main = main;
    List<String> recognised = files.namesOf(BotFormat.RASA);
    for (String name : files.contents().keySet()) {
      if (HELD_OUT.matcher(name).lookingAt()) {
        continue;
      }
      if (!BotFormat.isYaml(name)
          && recognised.contains(name)
          && (name.endsWith(".json") || files.text(name).stripLeading().startsWith("{"))) {
        json.put(name, new RasaJson(files, files.path(name), JsonTrees.object(files, name)));
      } else if (files.isSingle()
          || (BotFormat.isYaml(name) && OWN_KEY.matcher(files.text(name)).find())) {
        yaml.put(name, new RasaYaml(YamlFile.read(files, name)));
      }
    }
  }

  @Override
  public List<String> languages() {
    return yaml.values().stream().flatMap(RasaYaml::languages).distinct().toList();
  }

  @Override
  public Inventory read(@Nullable String tag) {
    boolean isMain = Objects.equals(tag, Bot.tagOf(main, languages()));
    Inventory inventory = new Inventory();
    Predicate<String> wanted =
        language ->
            main.equals(Language.UNDETERMINED)
                || (language.isEmpty() ? isMain : language.equals(tag));
    yaml.values().forEach(file -> file.read(wanted, inventory));
    if (isMain) {
      json.values().forEach(file -> file.read(inventory));
      ExpectedValues expected = new ExpectedValues(files);
      inventory.expect(expected.in(inventory.utterances()));
      expected.literalsBesides(inventory.utterances()).forEach(inventory::addVerbatimInput);
    }
    return inventory;
  }

  @Override
  public Map<String, byte[]> port(Port port) {
    Map<String, byte[]> ported = new TreeMap<>(files.contents());
    yaml.forEach((name, file) -> ported.put(name, file.port(port).getBytes(UTF_8)));
    json.forEach((name, file) -> ported.put(name, file.port(port)));
    for (String name : ported.keySet()) {
      if (KEYS.matcher(name).find()) {
        port.note(
            "bot/"
                + name
                + " is a copy, with any keys in it; take it out before you share the folder");
      } else if (BotFormat.isYaml(name)
          && !HELD_OUT.matcher(name).lookingAt()
          && END_TO_END.matcher(files.text(name)).find()) {
        port.note("bot/" + name + " has end-to-end steps; translate their user and bot texts");
      }
    }
    return ported;
  }
}
