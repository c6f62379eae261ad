package org.sluport.discourse.parser;

import java.util.function.IntToLongFunction;
import org.sluport.corpora.token.TokenRange;
import org.sluport.discourse.WordSet;
import org.sluport.learn.FeatureSequence;
import org.sluport.learn.Features;

/** The features of sections 3.5.1 and 4.3.5, for the words around one connective. */
record ThesisEvidence(ArgumentFeatures features, Site site, TokenRange range) {
  private static final int REACH = 2;

  FeatureSequence forArg2() {
    return Evidence.sequence(range, this::addShared);
  }

  FeatureSequence forArg1(WordSet arg2) {
    Text text = site.text();
    boolean full =
        features == ArgumentFeatures.BASELINE || features == ArgumentFeatures.NO_RELATION_SENSE;
    boolean windowed = text.sentenceOf(range.from()) != text.sentenceOf(range.to() - 1);
    boolean initial = text.breakBefore(site.connective().first()) > 0;
    return Evidence.sequence(
        range,
        (evidence, word) -> {
          addShared(evidence, word);
          if (range.contains(site.connective().first())) {
            add(evidence, "arg2", at -> label(arg2, at), word);
          }
          if (full) {
            add(evidence, "main verb", at -> Evidence.flag(text.isMainVerb(at)), word);
          }
          if (windowed) {
            add(
                evidence,
                "previous",
                at ->
                    initial && text.sentenceOf(at) == site.sentence() - 1
                        ? text.token.at(site.connective().first())
                        : 0,
                word);
          }
        });
  }

  private void addShared(Evidence evidence, int word) {
    Text text = site.text();
    add(evidence, "chain", text.chain::at, word);
    if (features == ArgumentFeatures.BASELINE) {
      long sense = Features.of(site.sense().split("\\.", 2)[0]);
      add(evidence, "sense", at -> site.connective().contains(at) ? sense : 0, word);
    } else {
      add(evidence, "connective", at -> label(site.connective(), at), word);
    }
    if (features != ArgumentFeatures.SYNTACTIC) {
      IntToLongFunction tokens = within(text.token::at);
      evidence.addWindow("token", tokens, word, REACH, 1);
      evidence.add("tokens before", tokens.applyAsLong(word - 1), tokens.applyAsLong(word));
      evidence.add("tokens after", tokens.applyAsLong(word), tokens.applyAsLong(word + 1));
    }
    if (features == ArgumentFeatures.SYNTACTIC || features == ArgumentFeatures.ADAPTED) {
      add(evidence, "pos", text.pos::at, word);
    } else {
      add(evidence, "lemma", text.lemma::at, word);
      add(evidence, "inflection", text.inflection::at, word);
    }
    if (!site.attribution().isEmpty()) {
      add(evidence, "attribution", at -> label(site.attribution(), at), word);
    }
  }

  private void add(Evidence evidence, String name, IntToLongFunction values, int word) {
    int longest =
        switch (features) {
          case SYNTACTIC -> 1;
          case ADAPTED -> 2;
          case BASELINE, NO_RELATION_SENSE -> 3;
        };
    evidence.addWindow(name, within(values), word, REACH, longest);
  }

  private IntToLongFunction within(IntToLongFunction values) {
    return at -> range.contains(at) ? values.applyAsLong(at) : -1;
  }

  /** IOBE as a number: 0 outside, then 1 at the beginning, 2 inside and 3 at the end. */
  static int label(WordSet words, int at) {
    if (!words.contains(at)) {
      return 0;
    }
    return !words.contains(at - 1) ? 1 : words.contains(at + 1) ? 2 : 3;
  }
}
