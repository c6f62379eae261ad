package org.sluport.adapt.domain;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Features;
import org.sluport.translate.align.SentencePair;

/**
 * Chooses the utterances whose translations teach most about the rest of a corpus.
 *
 * <p>A word, phrase, or word in its intent or concept is worth more the more utterances have it,
 * and less each time that a chosen one has it. Gains only shrink, so a stale one is an upper bound,
 * and the greedy choice needs to look at few candidates again.
 */
public final class TranslationSelector {
  private static final double DECAY = 0.5;
  private static final double FREQUENCY_EXPONENT = 0.5;

  /** Every intent gets an utterance first, or those said in few words would be passed over. */
  private static final double FIRST_OF_INTENT = 1e9;

  private static final double PAIR_WEIGHT = 0.3;
  private static final double ROLE_WEIGHT = 0.5;

  /** What a bitext's occurrences count as, times their logarithm: it teaches a word less well. */
  private static final double BITEXT_WEIGHT = 0.5;

  private record Kind(LongSet keys, double weight) {}

  /** Keeps the two factors of its worth, which are read far more often than they change. */
  private static final class Feature {
    private final double coveredByBitext;
    private int frequency;
    private int covered;
    private double reach;
    private double novelty;

    Feature(int inBitext) {
      coveredByBitext = BITEXT_WEIGHT * Math.log1p(inBitext);
      novelty = Math.pow(DECAY, coveredByBitext);
    }

    void occur() {
      frequency++;
      // What only one utterance has says little about any other.
      reach = Math.pow(frequency - 1, FREQUENCY_EXPONENT);
    }

    void cover() {
      covered++;
      novelty = Math.pow(DECAY, covered + coveredByBitext);
    }
  }

  /** An utterance's features, each with the weight of its kind. */
  private static final class Candidate {
    private final int position;
    private final Feature intent;
    private final Feature[] features;
    private final double[] weights;

    Candidate(int position, Feature intent, List<Kind> kinds, LongFunction<Feature> featureOf) {
      this.position = position;
      this.intent = intent;
      features = new Feature[kinds.stream().mapToInt(kind -> kind.keys().size()).sum()];
      weights = new double[features.length];
      int at = 0;
      for (Kind kind : kinds) {
        for (long key : kind.keys().toLongArray()) {
          features[at] = featureOf.apply(key);
          weights[at++] = kind.weight();
        }
      }
    }

    void forEachFeature(Consumer<Feature> action) {
      action.accept(intent);
      Arrays.asList(features).forEach(action);
    }

    Offer offer() {
      double gain = intent.covered == 0 ? FIRST_OF_INTENT : 0;
      for (int at = 0; at < features.length; at++) {
        gain += weights[at] * features[at].reach * features[at].novelty;
      }
      return new Offer(this, gain);
    }
  }

  private record Offer(Candidate candidate, double gain) {}

  private final Long2ObjectOpenHashMap<Feature> features = new Long2ObjectOpenHashMap<>();
  private final Long2IntOpenHashMap inBitext = new Long2IntOpenHashMap();
  private final Tokenizer tokenizer;

  /** For one selection, on one thread. */
  public TranslationSelector(Language language) {
    tokenizer = new Tokenizer(language);
  }

  /** Takes note of the source side of a pair that the port will learn from anyway. */
  public void addBitext(String text) {
    for (Kind kind : kinds(new Utterance("", text, null, List.of()), tokenizer.tokenize(text))) {
      kind.keys().forEach((long key) -> inBitext.addTo(key, 1));
    }
  }

  /**
   * Up to {@code budget} of the corpus with different words, most useful first, and none that is
   * {@code done}.
   */
  public List<Utterance> select(List<Utterance> corpus, Predicate<Utterance> done, int budget) {
    Map<List<String>, Candidate> open = new LinkedHashMap<>();
    Set<List<String>> translated = new HashSet<>();
    for (int position = 0; position < corpus.size(); position++) {
      Utterance utterance = corpus.get(position);
      TokenizedText tokens = tokenizer.tokenize(utterance.text());
      Candidate candidate =
          new Candidate(
              position, feature(intentOf(utterance)), kinds(utterance, tokens), this::feature);
      candidate.forEachFeature(Feature::occur);
      if (done.test(utterance)) {
        candidate.forEachFeature(Feature::cover);
        translated.add(tokens.forms());
      } else if (tokens.size() > 0 && tokens.size() <= SentencePair.MOST_TOKENS) {
        open.putIfAbsent(tokens.forms(), candidate);
      }
    }
    open.keySet().removeAll(translated);
    return choose(open.values(), budget).stream().map(corpus::get).toList();
  }

  private Feature feature(long key) {
    return features.computeIfAbsent(key, (long absent) -> new Feature(inBitext.get(absent)));
  }

  private static List<Integer> choose(Collection<Candidate> candidates, int budget) {
    PriorityQueue<Offer> offers =
        new PriorityQueue<>(
            Comparator.comparingDouble(Offer::gain)
                .reversed()
                .thenComparingInt(offer -> offer.candidate().position));
    candidates.forEach(candidate -> offers.add(candidate.offer()));
    List<Integer> chosen = new ArrayList<>();
    while (chosen.size() < budget && !offers.isEmpty()) {
      Offer stale = offers.remove();
      Offer fresh = stale.candidate().offer();
      if (fresh.gain() < stale.gain()) {
        offers.add(fresh);
      } else {
        chosen.add(fresh.candidate().position);
        fresh.candidate().forEachFeature(Feature::cover);
      }
    }
    return chosen;
  }

  private static long intentOf(Utterance utterance) {
    return Features.of("intent " + utterance.intent());
  }

  private static List<Kind> kinds(Utterance utterance, TokenizedText tokens) {
    long[] forms = tokens.forms().stream().mapToLong(Features::of).toArray();
    long[] roles = new long[forms.length];
    Arrays.fill(roles, intentOf(utterance));
    for (Concept concept : utterance.concepts()) {
      tokens
          .range(concept.span())
          .ifPresent(
              range ->
                  Arrays.fill(
                      roles,
                      range.from(),
                      range.to(),
                      Features.of("concept " + concept.attribute())));
    }
    LongSet pairs = new LongOpenHashSet();
    LongSet inRoles = new LongOpenHashSet();
    for (int token = 0; token < forms.length; token++) {
      pairs.add(Features.join(token == 0 ? 0 : forms[token - 1], forms[token]));
      inRoles.add(Features.join(roles[token], forms[token]));
    }
    return List.of(
        new Kind(new LongOpenHashSet(forms), 1),
        new Kind(pairs, PAIR_WEIGHT),
        new Kind(inRoles, ROLE_WEIGHT));
  }
}
