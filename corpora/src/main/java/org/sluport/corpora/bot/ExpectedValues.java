package org.sluport.corpora.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;

/**
 * In Rasa an entity's words are its value, so translating {@code [low](priority)} changes what the
 * bot's stories and code are given. This finds the values that they are likely to expect.
 */
final class ExpectedValues {
  private static final int LARGEST_CLOSED_SET = 10;
  private static final int FEWEST_USES = 3;

  /** As in a story's {@code priority: low} or a payload's <code>{"priority": "low"}</code>. */
  private static final Pattern PAIR =
      Pattern.compile("(?<![\\w-])([\\w-]++)[\\\\\"']*+: *+[\\\\\"']*+([^\\\\\"'\\r\\n,{}#]++)");

  private static final Pattern LITERAL = Pattern.compile("\"([^\"\\n]*+)\"|'([^'\\n]*+)'");

  /** Up to the next key at the margin. Examples are no evidence of what the bot expects. */
  private static final Pattern TRAINING_DATA =
      Pattern.compile("(?m)^[^\\w\\s#]{0,2}nlu[\"']? *+:[^\\n]*+(?:\\n(?![\\w\"'])[^\\n]*+)*+");

  private final Set<List<String>> pairs = new HashSet<>();
  private final Set<String> literals = new HashSet<>();

  ExpectedValues(BotFiles files) {
    files
        .contents()
        .forEach(
            (name, bytes) -> {
              if (name.endsWith(".py")) {
                LITERAL
                    .matcher(new String(bytes, UTF_8))
                    .results()
                    .forEach(found -> literals.add(found.group(found.group(1) == null ? 2 : 1)));
              } else if (BotFormat.isYaml(name)) {
                PAIR.matcher(TRAINING_DATA.matcher(new String(bytes, UTF_8)).replaceAll(""))
                    .results()
                    .forEach(found -> pairs.add(List.of(found.group(1), found.group(2).strip())));
              }
            });
  }

  /** The texts that the code has in quotes, but for those that the bot understands as examples. */
  Set<String> literalsBesides(List<Utterance> examples) {
    Set<String> texts = new HashSet<>(literals);
    examples.forEach(example -> texts.remove(example.text()));
    return texts;
  }

  /** The entities and words, in pairs, whose words must stay as their value. */
  Set<List<String>> in(List<Utterance> examples) {
    Map<String, List<String>> uses = new HashMap<>();
    for (Utterance example : examples) {
      for (Concept concept : example.concepts()) {
        uses.computeIfAbsent(concept.attribute(), key -> new ArrayList<>())
            .add(concept.valueIn(example.text()));
      }
    }
    Set<List<String>> expected = new HashSet<>();
    uses.forEach(
        (entity, values) -> {
          Set<String> distinct = new HashSet<>(values);
          boolean all =
              isClosedSet(distinct.size(), values.size())
                  || distinct.stream().anyMatch(value -> pairs.contains(List.of(entity, value)));
          distinct.stream()
              .filter(value -> all || literals.contains(value))
              .forEach(value -> expected.add(List.of(entity, value)));
        });
    return expected;
  }

  /** Examples of free text vary its words; those of a choice repeat them. */
  private static boolean isClosedSet(int distinct, int uses) {
    return distinct <= LARGEST_CLOSED_SET && uses >= Math.max(FEWEST_USES, 2 * distinct);
  }
}
