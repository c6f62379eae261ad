package org.sluport.rerank;

import java.util.ArrayList;
import java.util.List;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Notices;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.rerank.joint.JointModel;
import org.sluport.rerank.joint.JointSentence;
import org.sluport.rerank.joint.JointSettings;
import org.sluport.rerank.joint.JointTrainer;
import org.sluport.slu.model.ModelSettings;
import org.sluport.slu.model.SluModel;
import org.sluport.slu.model.SluTrainer;
import org.sluport.translate.Hypothesis;
import org.sluport.translate.Scores;
import org.sluport.translate.align.Links;

/** A small English bot, and translations into it. */
public final class Toy {
  public static final Language ENGLISH = new Language("en");
  public static final List<Utterance> CORPUS = corpus();
  public static final SluModel MODEL =
      new SluTrainer(ModelSettings.DEFAULT, ENGLISH, 1).train(CORPUS, Notices.IGNORED);
  public static final JointModel JOINT =
      new JointTrainer(JointSettings.DEFAULT.withKind(JointSettings.Kind.NGRAM), 1)
          .train(JointSentence.allOf(CORPUS, ENGLISH), List.of(), Notices.IGNORED);

  private Toy() {}

  /** An utterance that ends in a concept. */
  public static Utterance utterance(String intent, String start, String attribute, String value) {
    String text = start + " " + value;
    return new Utterance(
        text,
        text,
        intent,
        List.of(new Concept(attribute, new Span(start.length() + 1, text.length()))));
  }

  public static Hypothesis hypothesis(String text, double score) {
    return new Hypothesis(new Tokenizer(ENGLISH).tokenize(text), Links.NONE, Scores.NONE, score);
  }

  private static List<Utterance> corpus() {
    List<Utterance> corpus = new ArrayList<>();
    for (String city : List.of("rome", "oslo", "lima", "paris", "cairo")) {
      corpus.add(utterance("travel", "fly to", "city", city));
      corpus.add(utterance("travel", "book a flight to", "city", city));
    }
    for (String genre : List.of("jazz", "rock", "pop", "blues", "folk")) {
      corpus.add(utterance("music", "play some", "genre", genre));
      corpus.add(utterance("music", "put on", "genre", genre));
    }
    return corpus;
  }
}
