package org.sluport.discourse.parser;

import static org.sluport.discourse.parser.Evidence.flag;
import static org.sluport.discourse.parser.Evidence.scale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.Constituent;
import org.sluport.discourse.WordSet;
import org.sluport.learn.Features;

/**
 * The features of candidate arguments near the connective, where cuts divide the words in clauses.
 */
final class SpanEvidence {
  private final Site site;
  private final Text text;
  private final Dependencies parse;
  private final Cuts cuts;
  private final WordSet taken;
  private final TokenRange range;
  private final int[] gaps;

  /** The word from which paths are taken: the head of Arg2, as far as that is known. */
  private final int anchor;

  private final long name;

  /** What connectives that behave alike share. */
  private final long kind;

  /** By clause: its features as a part of a span. */
  private final List<Evidence> inside = new ArrayList<>();

  /** {@code arg2} is empty while it is being sought. */
  SpanEvidence(Site site, Cuts cuts, WordSet arg2, TokenRange range, int[] gaps) {
    this.site = site;
    this.cuts = cuts;
    this.range = range;
    this.gaps = gaps;
    text = site.text();
    parse = text.dependencies;
    WordSet connective = site.connective();
    taken = connective.union(arg2);
    anchor = arg2.isEmpty() ? ConnectiveEvidence.anchor(text, connective) : text.top(arg2.stream());
    long far = flag(site.position() == Position.PREVIOUS);
    name = Features.join(text.word.across(connective), far);
    kind =
        text.has(Layer.TAGS)
            ? Features.join(
                text.tag.at(connective.first()), parse.relation.at(connective.first()), far)
            : name;
    for (int clause = 0; clause + 1 < gaps.length; clause++) {
      inside.add(clause(clause));
    }
  }

  Evidence of(WordSet span) {
    Evidence evidence = new Evidence();
    int from = span.first();
    int to = span.last() + 1;
    int clauses = 0;
    for (int clause = 0; clause < inside.size(); clause++) {
      if (span.contains(gaps[clause])) {
        evidence.addAll(inside.get(clause));
        clauses++;
      }
    }
    long shape = Features.join(side(from), side(to - 1), flag(to > range.to()));
    long reach = Features.join(flag(isOpen(range.from(), from)), flag(isOpen(to, range.to())));
    evidence.addAlsoIn(name, "shape", shape, reach);
    evidence.addAlsoIn(
        kind,
        "shape of kind",
        shape,
        flag(isOpen(to, taken.first())),
        flag(isOpen(taken.last() + 1, from)));
    evidence.addAlsoIn(kind, "clauses", Math.min(clauses, 5));
    evidence.addAlsoIn(kind, "length", scale(span.size()));
    evidence.add("beyond", text.sentenceOf(to - 1) - site.sentence());
    addEdge(evidence, span, from, -1);
    addEdge(evidence, span, to, 1);
    if (text.has(Layer.DEPENDENCIES)) {
      addArcs(evidence, span);
    }
    if (text.has(Layer.TREES)) {
      addConstituent(evidence, span);
    }
    return evidence;
  }

  /** Whether nothing but punctuation and taken words lies between two gaps. */
  private boolean isOpen(int from, int to) {
    for (int word = from; word < to; word++) {
      if (!text.isPunctuation(word) && !taken.contains(word)) {
        return false;
      }
    }
    return true;
  }

  private int side(int word) {
    return word < taken.first() ? -1 : flag(word > taken.last());
  }

  private Evidence clause(int clause) {
    Evidence evidence = new Evidence();
    int from = gaps[clause];
    int to = gaps[clause + 1];
    int side = side(from);
    int near = Arrays.binarySearch(gaps, side < 0 ? taken.first() : taken.last() + 1);
    int distance = near < 0 ? 0 : Math.max(-4, Math.min(3, clause - near));
    // The gap that a span crosses as it grows away from the connective.
    int crossed = side < 0 ? to : from;
    evidence.addAlsoIn(kind, "in distance", side, distance);
    evidence.add("in first", side, text.word.at(from));
    evidence.add("in last", side, text.word.at(to - 1));
    evidence.add("in size", side, scale(to - from), flag(distance == 0 || distance == -1));
    evidence.add(
        "crossed",
        side,
        taken.contains(crossed) || taken.contains(crossed - 1) ? -1 : cuts.strength(crossed));
    evidence.add("crossed words", side, text.word.at(crossed - 1), text.word.at(crossed));
    if (cuts.fragments()) {
      evidence.add("crossed break", side, text.breakBefore(crossed));
    }
    if (site.attribution().contains(from)) {
      evidence.add("in attribution", side);
    }
    if (text.has(Layer.DEPENDENCIES)) {
      int top = text.top(IntStream.range(from, to));
      evidence.addAlsoIn(kind, "in path", side, parse.path(anchor, top));
      evidence.add("in head", side, text.lemma.at(top));
      evidence.add("in role", side, parse.relation.at(top), text.word.at(from));
    }
    return evidence;
  }

  /** {@code direction} is -1 at the start of the span, and 1 at its end. */
  private void addEdge(Evidence evidence, WordSet span, int gap, int direction) {
    int outer = direction < 0 ? gap - 1 : gap;
    int inner = outer - direction;
    long place = Features.join(direction, side(inner));
    if (cuts.fragments()) {
      evidence.addAlsoIn(cuts.strength(gap), "break", place, text.breakBefore(gap));
    }
    if (taken.contains(outer) || (text.breakBefore(gap) > 0 && !cuts.fragments())) {
      evidence.addAlsoIn(kind, "fixed edge", place, flag(taken.contains(outer)));
      evidence.addAlsoIn(
          kind, "fixed edge word", place, flag(taken.contains(outer)), text.word.at(inner));
      return;
    }
    evidence.addAlsoIn(kind, "cut", place, cuts.strength(gap));
    evidence.addAlsoIn(name, "word before", place, text.word.at(gap - 1));
    evidence.addAlsoIn(name, "word after", place, text.word.at(gap));
    evidence.add("words", place, text.word.at(gap - 1), text.word.at(gap));
    evidence.add("words after", place, text.word.at(gap), text.word.at(gap + 1));
    evidence.add("tags", place, text.tag.at(gap - 1), text.tag.at(gap));
    evidence.add(
        "attribution",
        place,
        flag(site.attribution().contains(outer)),
        flag(site.attribution().contains(inner)));
    if (text.has(Layer.TREES)) {
      evidence.add(
          "constituents", place, text.trees.closing.at(gap - 1), text.trees.opening.at(gap));
      evidence.addAlsoIn(kind, "opening", place, text.trees.opening.at(gap));
    }
    if (text.has(Layer.DEPENDENCIES)) {
      int next =
          text.isPunctuation(outer) && range.contains(outer + direction)
              ? outer + direction
              : outer;
      int top =
          parse.highest(
              next, above -> !span.contains(above) && Integer.signum(above - inner) == direction);
      evidence.addAlsoIn(kind, "outside path", place, parse.path(anchor, top));
      evidence.add(
          "outside role",
          place,
          parse.relation.at(top),
          flag(span.contains(parse.head(top))),
          text.word.at(gap - 1));
      evidence.add("outside head", place, text.lemma.at(top));
    } else {
      evidence.add("words before", place, text.word.at(gap - 2), text.word.at(gap - 1));
      evidence.add("second after", place, text.word.at(gap + 1));
    }
  }

  /** The arcs that enter the span and leave it. */
  private void addArcs(Evidence evidence, WordSet span) {
    int top = text.top(span.stream());
    int roots = 0;
    for (int word = range.from(); word < range.to(); word++) {
      int head = parse.head(word);
      if (text.isPunctuation(word) || span.contains(word) == span.contains(head)) {
        continue;
      }
      long relation = parse.relation.at(word);
      if (span.contains(word)) {
        roots++;
        evidence.addAlsoIn(kind, "root", relation, flag(word == top));
      } else if (taken.contains(word)) {
        evidence.addAlsoIn(kind, "governs taken", relation, flag(head == top));
      } else {
        evidence.addAlsoIn(kind, "left out", relation, flag(head == top), flag(word < head));
        evidence.add("left out word", relation, text.word.at(parse.first(word)));
      }
    }
    evidence.add("roots", Math.min(roots, 4));
    evidence.addAlsoIn(name, "path", parse.path(anchor, top));
    evidence.add("top", text.tag.at(top), parse.relation.at(top));
    evidence.add("top lemma", text.lemma.at(top), flag(top == anchor));
  }

  private void addConstituent(Evidence evidence, WordSet span) {
    WordSet core = text.document.trimmed(span);
    Constituent node = core.isEmpty() ? null : text.trees.covering(core.first(), core.last());
    if (node != null) {
      long fit =
          Features.join(
              flag(isOpen(node.words().from(), core.first())),
              flag(isOpen(core.last() + 1, node.words().to())));
      evidence.addAlsoIn(kind, "constituent", Constituents.category(node), fit);
      evidence.add(
          "constituent in",
          Constituents.category(node),
          Constituents.category(node.parent()),
          fit,
          flag(node.words().contains(site.connective().first())));
    }
  }
}
