package org.sluport.corpora.bot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.Corpora;
import org.sluport.corpora.io.AtomicFile;

/** Writes training data as one Rasa YAML file. */
public final class RasaWriter {
  private static final Pattern PLAIN =
      Pattern.compile("(?i)(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z_][\\w/.+-]*");

  private RasaWriter() {}

  /** Writes any corpus, and reports what the format cannot hold. */
  public static void write(Path path, List<Utterance> corpus, Notices notices) {
    if (Corpora.hasOwnIds(corpus)
        || corpus.stream()
            .anyMatch(
                each -> each.partition() != Partition.UNASSIGNED || !each.metadata().isEmpty())) {
      notices.add(path + ": the rasa format leaves out ids, partitions and metadata");
    }
    write(path, corpus, List.of(), Map.of(), notices);
  }

  /** Writes a bot's examples, synonyms, lookup tables and regular expressions. */
  public static void write(Path path, Bot bot, Notices notices) {
    // Rasa's own synonyms were given entities when they were read, which makes them no lookups.
    List<Term> terms =
        bot.terms().stream()
            .map(
                term ->
                    bot.format() == BotFormat.RASA && term.value() != null
                        ? new Term(Inventory.ANY_ENTITY, term.words(), term.value())
                        : term)
            .toList();
    write(path, bot.utterances(), terms, bot.patterns(), notices);
  }

  private static void write(
      Path path,
      List<Utterance> corpus,
      List<Term> terms,
      Map<String, List<String>> patterns,
      Notices notices) {
    Map<String, List<String>> blocks = new LinkedHashMap<>();
    List<String> lost = new ArrayList<>();
    for (Utterance utterance : corpus) {
      Optional<String> example = RasaMarkup.write(utterance);
      if (example.isPresent() && utterance.intent() != null) {
        block(blocks, "intent", utterance.intent()).add(example.get());
      } else {
        lost.add(utterance.id());
      }
    }
    if (blocks.isEmpty()) {
      throw new InputException(
          path, "Rasa's examples need intents, and no utterance has one; write .jsonl");
    }
    Set<List<String>> synonyms = new HashSet<>();
    for (Term term : terms) {
      String value = term.value();
      if (value != null
          && !value.equals(term.words())
          && synonyms.add(List.of(value, term.words()))) {
        block(blocks, "synonym", value).add(term.words());
      }
      if (!term.attribute().equals(Inventory.ANY_ENTITY)) {
        block(blocks, "lookup", term.attribute()).add(term.words());
      }
    }
    patterns.forEach((name, all) -> block(blocks, "regex", name).addAll(all));
    AtomicFile.writeText(
        path,
        out -> {
          out.write("version: \"3.1\"\nnlu:\n");
          for (Map.Entry<String, List<String>> block : blocks.entrySet()) {
            out.write("- " + block.getKey() + "\n  examples: |\n");
            for (String example : block.getValue()) {
              out.write("    - " + RasaMarkup.oneLine(example) + "\n");
            }
          }
        });
    notices.addCases(
        path
            + ": the rasa format leaves out utterances without an intent, with nested"
            + " concepts, or with brackets that read as an entity; ids",
        lost);
  }

  private static List<String> block(Map<String, List<String>> blocks, String kind, String name) {
    String scalar = PLAIN.matcher(name).matches() ? name : JsonTrees.quoted(name);
    return blocks.computeIfAbsent(kind + ": " + scalar, key -> new ArrayList<>());
  }
}
