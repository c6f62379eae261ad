package org.sluport.experiment.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.sluport.adapt.domain.EverydayTerms;
import org.sluport.adapt.style.SpokenStyle;
import org.sluport.corpora.InputException;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.bitext.Bitext;
import org.sluport.corpora.bitext.TextPair;
import org.sluport.corpora.token.TokenPool;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.projection.TranslatedUtterance;

/**
 * Parallel text from any domain, with the source language first.
 *
 * @param pairs as utterances without labels, in train
 * @param heldOut pairs set aside as dev, whose wordings are in none of the others
 */
record GeneralBitext(List<TranslatedUtterance> pairs, List<TranslatedUtterance> heldOut) {
  private static final int MOST_HELD_OUT = 1000;

  /** A word that is seen less often counts as rare, and guesses compete with its translation. */
  private static final int TERM_WEIGHT = 4;

  /** Reads some bitexts. Pairs that cannot be aligned are left out. */
  static GeneralBitext read(List<InputFile> files, Language source, Notices notices) {
    List<TranslatedUtterance> pairs = new ArrayList<>();
    TokenPool pool = new TokenPool();
    for (InputFile file : files) {
      Tokenizer sources = new Tokenizer(source);
      Tokenizer targets = new Tokenizer(file.language());
      List<TranslatedUtterance> all =
          file
              .read(
                  notices,
                  options ->
                      Bitext.at(file.path(), source, file.language(), options.charset(), notices)
                          .toList())
              .parallelStream()
              .map(line -> tokenise(line, sources, targets, pool))
              .toList();
      List<TranslatedUtterance> usable =
          TranslatedCorpus.alignable(all, file.path() + ": lines", notices);
      if (usable.isEmpty()) {
        throw new InputException(file.path(), "holds no usable pair of sentences; give some");
      }
      pairs.addAll(usable);
    }
    return new GeneralBitext(pairs, List.of());
  }

  GeneralBitext withEverydayTerms(Language source, Language target) {
    Tokenizer sources = new Tokenizer(source);
    Tokenizer targets = new Tokenizer(target);
    TokenPool pool = new TokenPool();
    Stream<TranslatedUtterance> terms =
        EverydayTerms.between(source, target).stream()
            .map(term -> tokenise(term, sources, targets, pool))
            .filter(term -> term.sentencePair().isAlignable())
            .flatMap(term -> Collections.nCopies(TERM_WEIGHT, term).stream());
    return new GeneralBitext(Stream.concat(pairs.stream(), terms).toList(), heldOut);
  }

  /** Without punctuation, as a corpus of speech is. */
  GeneralBitext spoken(Language source, Language target) {
    SpokenStyle sources = new SpokenStyle(source);
    SpokenStyle targets = new SpokenStyle(target);
    TokenPool pool = new TokenPool();
    return new GeneralBitext(
        pairs.parallelStream()
            .map(
                pair ->
                    new TranslatedUtterance(
                        pair.original(),
                        pool.shared(sources.apply(pair.source()).text()),
                        pool.shared(targets.apply(pair.target()).text())))
            .filter(pair -> pair.sentencePair().isAlignable())
            .toList(),
        heldOut);
  }

  GeneralBitext holdingOut(double share, long seed) {
    List<TranslatedUtterance> shuffled = new ArrayList<>(pairs);
    Collections.shuffle(shuffled, new Random(seed));
    List<TranslatedUtterance> dev = new ArrayList<>();
    Set<List<String>> wordings = new HashSet<>();
    for (TranslatedUtterance pair :
        shuffled.subList(0, Math.min(MOST_HELD_OUT, (int) (share * pairs.size())))) {
      Utterance original =
          pair.original().withId(Integer.toString(dev.size() + 1)).withPartition(Partition.DEV);
      dev.add(new TranslatedUtterance(original, pair.source(), pair.target()));
      wordings.addAll(List.of(pair.source().forms(), pair.target().forms()));
    }
    List<TranslatedUtterance> rest =
        pairs.stream()
            .filter(
                pair ->
                    !wordings.contains(pair.source().forms())
                        && !wordings.contains(pair.target().forms()))
            .toList();
    return rest.isEmpty() ? this : new GeneralBitext(rest, dev);
  }

  private static TranslatedUtterance tokenise(
      TextPair line, Tokenizer sources, Tokenizer targets, TokenPool pool) {
    return new TranslatedUtterance(
        new Utterance(
            Long.toString(line.line()), line.source(), null, List.of(), Partition.TRAIN, Map.of()),
        pool.shared(sources.tokenize(line.source())),
        pool.shared(targets.tokenize(line.target())));
  }
}
