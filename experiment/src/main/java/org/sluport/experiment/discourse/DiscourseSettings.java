package org.sluport.experiment.discourse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.discourse.parser.ParserSettings;
import org.sluport.experiment.config.ConfigTree;

/**
 * What stands under {@code discourse} in an experiment's YAML.
 *
 * @param tests by name; none for the corpus's dev and test parts, as far as it has them
 * @param folds if not 0, the training documents are cross-validated in place of tests
 * @param text written sentences, a line each, for systems that punctuate
 * @param systems by name; the first is the baseline, and gives the folder's model
 */
public record DiscourseSettings(
    List<Path> corpus,
    Language language,
    DocumentChoice train,
    Map<String, DocumentChoice> tests,
    int folds,
    List<Given> given,
    List<Path> text,
    ParserSettings parser,
    Map<String, DiscourseSystem> systems) {
  public static final String KEY = "discourse";

  private static final int MOST_FOLDS = 100;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} _+-]{0,63}");

  /** A whole file. */
  public record Root(DiscourseSettings discourse, Charset encoding, long seed) {
    /** What a file is laid over. */
    public static final ConfigTree DEFAULTS =
        ConfigTree.EMPTY
            .with("encoding", UTF_8)
            .with("seed", 1)
            .with(
                KEY,
                ConfigTree.EMPTY
                    .with("language", Language.UNDETERMINED)
                    .with("train", DocumentChoice.of(Partition.TRAIN, Partition.UNASSIGNED))
                    .with("tests", Map.of())
                    .with("folds", 0)
                    .with("given", List.of(Given.NOTHING))
                    .with("text", List.of())
                    .with("systems", Map.of()));

    public static Root of(ConfigTree tree) {
      Root root = DEFAULTS.overriddenBy(tree).bind(Root.class);
      root.discourse().systems().values().forEach(root.discourse()::parserOf);
      return root;
    }
  }

  public DiscourseSettings {
    systems = systems.isEmpty() ? Map.of("default", DiscourseSystem.DEFAULT) : systems;
    given = given.stream().distinct().toList();
    if (corpus.isEmpty() || given.isEmpty()) {
      throw new IllegalArgumentException(
          (corpus.isEmpty() ? "corpus" : "given") + " is empty; name at least one");
    }
    if (folds < 0 || folds == 1 || folds > MOST_FOLDS) {
      throw new IllegalArgumentException(
          "folds must be 0, or from 2 to " + MOST_FOLDS + ", not " + folds);
    }
    if (folds > 0 && !tests.isEmpty()) {
      throw new IllegalArgumentException("folds take the place of tests; remove one of the two");
    }
    if (text.isEmpty() && systems.values().stream().anyMatch(DiscourseSystem::punctuate)) {
      throw new IllegalArgumentException(
          "systems that punctuate need written text; name it under text");
    }
    checkNames("systems", systems.keySet());
    checkNames("tests", tests.keySet());
  }

  public ParserSettings parserOf(DiscourseSystem system) {
    return system.parser().bind(ParserSettings.class, parser);
  }

  /** These become the names of files. */
  private static void checkNames(String key, Set<String> names) {
    for (String name : names) {
      if (!NAME.matcher(name).matches()) {
        throw new IllegalArgumentException(
            key + " cannot have the name '" + name + "'; use letters, digits, blanks, -, + and _");
      }
    }
  }
}
