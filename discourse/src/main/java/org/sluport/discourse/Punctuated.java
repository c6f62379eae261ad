package org.sluport.discourse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sluport.adapt.style.Restyled;
import org.sluport.adapt.style.WrittenStyle;
import org.sluport.corpora.Span;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenRange;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;

/**
 * A transcript with the punctuation that a written style restores, as words of their own. Each turn
 * becomes one sentence. This is the adaptation that section 8.4.3 of the thesis proposes.
 *
 * @param origins for each word, its index in the transcript, or {@link Restyled#INSERTED}
 */
public record Punctuated(Document document, List<Integer> origins) {
  public static Punctuated of(Document transcript, WrittenStyle style) {
    Tokenizer tokenizer = new Tokenizer(style.language());
    StringBuilder text = new StringBuilder();
    List<Word> words = new ArrayList<>();
    List<Sentence> sentences = new ArrayList<>();
    List<Integer> origins = new ArrayList<>();
    int[] moved = new int[transcript.words().size()];
    for (Sentence turn : turns(transcript)) {
      int from = turn.words().from();
      List<Word> said = transcript.words().subList(from, turn.words().to());
      Restyled restyled = style.punctuate(tokens(said, tokenizer));
      int first = words.size();
      for (int at = 0; at < restyled.origins().size(); at++) {
        int origin = restyled.origin(at);
        boolean inserted = origin == Restyled.INSERTED;
        String form = inserted ? restyled.text().tokens().get(at).form() : said.get(origin).form();
        if (!inserted) {
          moved[from + origin] = words.size();
        }
        origins.add(inserted ? origin : from + origin);
        words.add(Word.plain(new Span(text.length(), text.length() + form.length()), form));
        text.append(form).append(' ');
      }
      sentences.add(
          new Sentence(
              new TokenRange(first, words.size()),
              turn.paragraph(),
              turn.turn(),
              turn.speaker(),
              null));
    }
    List<Relation> relations =
        transcript.relations().stream()
            .map(relation -> relation.map(set -> forward(set, moved)))
            .toList();
    return new Punctuated(
        new Document(
            transcript.id(),
            text.toString(),
            transcript.genre(),
            transcript.partition(),
            words,
            sentences,
            transcript.coverage(),
            relations),
        List.copyOf(origins));
  }

  /** A relation of {@link #document} on the transcript's words. */
  public Relation back(Relation relation) {
    return relation.map(
        set ->
            WordSet.of(set.stream().map(origins::get).filter(word -> word != Restyled.INSERTED)));
  }

  /** Marks inside a stretch become part of it. */
  private static WordSet forward(WordSet set, int[] moved) {
    return WordSet.of(
        set.ranges().stream()
            .flatMapToInt(
                range -> IntStream.rangeClosed(moved[range.from()], moved[range.to() - 1])));
  }

  private static TokenizedText tokens(List<Word> words, Tokenizer tokenizer) {
    StringBuilder text = new StringBuilder();
    List<Token> tokens = new ArrayList<>();
    for (Word word : words) {
      text.append(text.isEmpty() ? "" : " ");
      String folded = String.join("", tokenizer.tokenize(word.form()).forms());
      tokens.add(
          new Token(
              new Span(text.length(), text.length() + word.form().length()),
              folded.isEmpty() ? word.form() : folded));
      text.append(word.form());
    }
    return new TokenizedText(text.toString(), tokens);
  }

  private static List<Sentence> turns(Document document) {
    List<Sentence> turns = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      int last = turns.size() - 1;
      if (last >= 0
          && sentence.turn() != Sentence.NO_TURN
          && sentence.turn() == turns.get(last).turn()) {
        TokenRange joined = new TokenRange(turns.get(last).words().from(), sentence.words().to());
        turns.set(
            last,
            new Sentence(joined, sentence.paragraph(), sentence.turn(), sentence.speaker(), null));
      } else {
        turns.add(sentence);
      }
    }
    return turns;
  }
}
