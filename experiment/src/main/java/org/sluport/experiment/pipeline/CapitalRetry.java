package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.experiment.model.TranslatorModel;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Segment;
import org.sluport.translate.Translator;

/**
 * People type "chinese" and "i", which an engine with a dictionary knows only with a capital. Where
 * it copies a word that it would translate with one, the text is sent again with that spelling.
 */
record CapitalRetry(TranslatorModel engine) implements Translator {
  @Override
  public List<Hypothesis> translate(Segment segment, int count) {
    return translateAll(List.of(segment), count).get(0);
  }

  @Override
  public List<List<Hypothesis>> translateAll(List<Segment> segments, int count) {
    List<List<Hypothesis>> lists = new ArrayList<>(engine.translateAll(segments, count));
    Map<String, Segment> copied = new TreeMap<>();
    for (int at = 0; at < segments.size(); at++) {
      Segment segment = segments.get(at);
      Set<String> words = new HashSet<>(segment.source().forms());
      segment
          .forced()
          .forEach(forced -> segment.source().forms(forced.range()).forEach(words::remove));
      lists.get(at).get(0).target().forms().stream()
          .filter(word -> words.contains(word) && Character.isLowerCase(word.charAt(0)))
          .forEach(word -> copied.putIfAbsent(word, segment));
    }
    Set<String> wanting = wantingCapital(copied);
    List<Integer> again =
        IntStream.range(0, segments.size())
            .boxed()
            .filter(at -> holdsAny(segments.get(at), wanting))
            .toList();
    List<List<Hypothesis>> retried =
        engine.translateAll(
            again.stream().map(at -> respelt(segments.get(at), wanting)).toList(), count);
    for (int index = 0; index < again.size(); index++) {
      lists.set(again.get(index), retried.get(index));
    }
    return lists;
  }

  private static boolean holdsAny(Segment segment, Set<String> words) {
    return !Collections.disjoint(words, segment.source().forms());
  }

  /** Each word is tried in a text in which it was copied, as it may mean something else alone. */
  private Set<String> wantingCapital(Map<String, Segment> copied) {
    List<String> words = List.copyOf(copied.keySet());
    List<List<Hypothesis>> lists =
        engine.translateAll(
            copied.entrySet().stream()
                .map(each -> respelt(each.getValue(), Set.of(each.getKey())))
                .toList(),
            1);
    return IntStream.range(0, words.size())
        .filter(at -> !lists.get(at).get(0).target().forms().contains(words.get(at)))
        .mapToObj(words::get)
        .collect(Collectors.toSet());
  }

  private static Segment respelt(Segment segment, Set<String> words) {
    char[] text = segment.source().text().toCharArray();
    for (Token token : segment.source().tokens()) {
      if (words.contains(token.form())) {
        text[token.span().start()] = Character.toTitleCase(text[token.span().start()]);
      }
    }
    return new Segment(
        new TokenizedText(new String(text), segment.source().tokens()),
        segment.forced(),
        segment.zones());
  }
}
