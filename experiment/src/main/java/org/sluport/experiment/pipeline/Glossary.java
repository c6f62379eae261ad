package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bot.Bot;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;
import org.sluport.translate.align.SentencePair;

/**
 * A few dozen utterances cannot show which word translates which, and an outside engine does not
 * tell. Asking it for each word and each concept alone gives the aligner a dictionary.
 */
final class Glossary {
  /** With more, the utterances are evidence enough. */
  private static final int MOST_UTTERANCES = 1000;

  private Glossary() {}

  static List<SentencePair> of(
      List<Utterance> originals, Bot bot, Tokenizer tokenizer, Translator translator) {
    if (originals.size() > MOST_UTTERANCES) {
      return List.of();
    }
    Set<String> wanted = new TreeSet<>();
    Set<String> names = new TreeSet<>();
    for (Utterance original : originals) {
      tokenizer.tokenize(original.text()).forms().stream()
          .filter(word -> Character.isLetter(word.codePointAt(0)))
          .forEach(wanted::add);
      for (Concept concept : original.concepts()) {
        String words = concept.span().in(original.text());
        (bot.isName(concept.attribute(), words) ? names : wanted).add(words);
      }
    }
    List<SentencePair> pairs = new ArrayList<>();
    for (String name : names) {
      List<String> forms = tokenizer.tokenize(name).forms();
      pairs.add(new SentencePair(forms, forms));
    }
    List<Segment> segments = wanted.stream().map(tokenizer::tokenize).map(Segment::of).toList();
    List<List<Hypothesis>> lists = translator.translateAll(segments, 1);
    for (int at = 0; at < segments.size(); at++) {
      pairs.add(
          new SentencePair(
              segments.get(at).source().forms(), lists.get(at).get(0).target().forms()));
    }
    return pairs.stream().filter(SentencePair::isAlignable).toList();
  }
}
