package org.sluport.rerank.joint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.BioTags;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.slu.model.Example;

/**
 * A parse as a joint model sees it.
 *
 * @param words the folded forms of its tokens
 * @param chunks its concepts, which do not overlap
 */
public record JointSentence(@Nullable String intent, List<String> words, List<Chunk> chunks) {
  public JointSentence {
    words = List.copyOf(words);
    chunks = List.copyOf(chunks);
  }

  public static JointSentence of(Example example) {
    return new JointSentence(
        example.utterance().intent(), example.tokens().forms(), example.chunks());
  }

  public static List<JointSentence> allOf(List<Utterance> corpus, Language language) {
    Tokenizer tokenizer = new Tokenizer(language);
    return corpus.parallelStream()
        .map(each -> of(Example.of(each, tokenizer.tokenize(each.text()))))
        .toList();
  }

  List<String> tags() {
    return BioTags.encode(chunks, words.size());
  }
}
