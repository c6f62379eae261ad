package org.sluport.discourse.parser;

import static org.sluport.discourse.parser.Evidence.flag;
import static org.sluport.discourse.parser.Evidence.scale;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Objects;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Sentence;
import org.sluport.discourse.WordSet;

/** The features of candidates for an Arg1 that lies before the connective's sentence. */
final class EarlierEvidence {
  private final Site site;
  private final Text text;
  private final Cuts cuts;
  private final WordSet arg2;
  private final LongSet content;
  private final long name;

  EarlierEvidence(Site site, Cuts cuts, WordSet arg2) {
    this.site = site;
    this.cuts = cuts;
    this.arg2 = arg2;
    text = site.text();
    content = text.contentOf(arg2);
    name = text.word.across(site.connective());
  }

  Evidence of(WordSet span) {
    Evidence evidence = new Evidence();
    int last = text.sentenceOf(span.last());
    int distance = site.sentence() - last;
    TokenRange sentence = text.sentence(last);
    evidence.addAlsoIn(name, "distance", distance);
    evidence.add("sentences", last - text.sentenceOf(span.first()));
    addEdge(evidence, span.first(), -1);
    addEdge(evidence, span.last() + 1, 1);
    evidence.add("length", scale(sentence.length()), flag(distance == 1));
    evidence.addAlsoIn(name, "first word", text.word.at(sentence.from()));
    evidence.add("last word", text.word.at(sentence.to() - 1));
    evidence.addAlsoIn(
        flag(distance == 1),
        "break before",
        text.breakBefore(sentence.from()),
        text.breakBefore(site.own().from()));
    if (distance > 1) {
      evidence.add("next word", text.word.at(sentence.to()));
      evidence.add("next break", text.breakBefore(sentence.to()));
      evidence.add("words between", scale(site.own().from() - sentence.to()));
    }
    Sentence earlier = text.document.sentences().get(last);
    Sentence own = text.document.sentences().get(site.sentence());
    evidence.add("same speaker", flag(Objects.equals(earlier.speaker(), own.speaker())));
    evidence.add("paragraphs", Math.min(3, own.paragraph() - earlier.paragraph()));
    evidence.addAlsoIn(
        name,
        "shared",
        scale(
            (int)
                text.contentOf(
                        WordSet.of(sentence)
                            .filter(word -> word >= span.first() && word <= span.last()))
                    .longStream()
                    .filter(content::contains)
                    .count()));
    if (!arg2.isEmpty()) {
      evidence.add("same start", flag(text.word.at(sentence.from()) == text.word.at(arg2.first())));
    }
    if (text.has(Layer.DEPENDENCIES)) {
      int top = text.top(span.stream());
      int other = text.top(arg2.stream());
      evidence.add("top", text.tag.at(top), text.dependencies.relation.at(top));
      evidence.add(
          "same top",
          flag(text.tag.at(top) == text.tag.at(other)),
          flag(text.lemma.at(top) == text.lemma.at(other)));
      evidence.add(
          "same opener",
          flag(text.lemma.at(firstDependent(top)) == text.lemma.at(firstDependent(other))));
    }
    return evidence;
  }

  private int firstDependent(int word) {
    return text.dependencies
        .dependents(word)
        .intStream()
        .filter(at -> !site.connective().contains(at))
        .findFirst()
        .orElse(word);
  }

  private void addEdge(Evidence evidence, int gap, int direction) {
    evidence.add(
        "edge",
        direction,
        text.breakBefore(gap) > 0 ? -1 : cuts.strength(gap),
        flag(text.isPunctuation(gap - 1)),
        flag(text.isPunctuation(gap)));
    if (text.breakBefore(gap) == 0) {
      evidence.add("inner edge", direction);
      evidence.add("word before", direction, text.word.at(gap - 1));
      evidence.add("word after", direction, text.word.at(gap));
      evidence.add(
          "constituents", direction, text.trees.closing.at(gap - 1), text.trees.opening.at(gap));
      evidence.add(
          "attribution",
          direction,
          flag(site.attribution().contains(gap - 1)),
          flag(site.attribution().contains(gap)));
    }
  }
}
