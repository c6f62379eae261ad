package org.sluport.slu.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Chunk;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.corpora.token.Tokenizer;
import org.sluport.learn.Classifier;
import org.sluport.learn.Lattice;
import org.sluport.learn.Prediction;
import org.sluport.learn.Tagging;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.slu.Understander;

/** Understands one language by classifying the intent and then tagging concepts. Immutable. */
public final class SluModel implements Understander {
  public static final ModelFormat<SluModel> FORMAT =
      new ModelFormat<>("intent and concept model", 1, SluModel::write, SluModel::read);

  private static final Comparator<Reading> LIKELIEST_FIRST =
      Comparator.comparingDouble(reading -> -reading.logProbability());

  /** A parse whose concepts have not been spelt out yet. */
  private record Reading(@Nullable Prediction intent, Lattice lattice, Tagging tagging) {
    double logProbability() {
      return (intent == null ? 0 : Math.log(intent.probability())) + tagging.logProbability();
    }
  }

  private final Tokenizer tokenizer;
  private final @Nullable Classifier intents;
  private final ConceptTagger concepts;
  private final ValueNormaliser values;

  SluModel(
      Tokenizer tokenizer,
      @Nullable Classifier intents,
      ConceptTagger concepts,
      ValueNormaliser values) {
    this.tokenizer = tokenizer;
    this.intents = intents;
    this.concepts = concepts;
    this.values = values;
  }

  public static SluModel read(ModelInput in) {
    return new SluModel(
        new Tokenizer(new Language(in.readString())),
        in.readBoolean() ? Classifier.read(in) : null,
        ConceptTagger.read(in),
        ValueNormaliser.read(in));
  }

  public void write(ModelOutput out) {
    out.writeString(language().tag());
    out.writeBoolean(intents != null);
    if (intents != null) {
      intents.write(out);
    }
    concepts.write(out);
    values.write(out);
  }

  public Language language() {
    return tokenizer.language();
  }

  /**
   * The first parse is the best one of the likeliest intent. The others follow by the probability
   * of intent and concepts together.
   */
  @Override
  public List<Parse> parse(String text, int count) {
    return parse(tokenizer.tokenize(Understander.requireShort(text)), count);
  }

  /** The same, for a text that is in tokens already. */
  public List<Parse> parse(TokenizedText tokens, int count) {
    if (tokens.size() == 0) {
      return List.of(Parse.empty(tokens.text()));
    }
    List<Reading> readings = new ArrayList<>();
    if (intents == null) {
      addReadings(tokens, null, count, readings);
    } else {
      for (Prediction intent : intents(tokens, count)) {
        if (readings.size() == count
            && Math.log(intent.probability()) < readings.get(count - 1).logProbability()) {
          break;
        }
        addReadings(tokens, intent, count, readings);
      }
    }
    return readings.stream().map(reading -> spellOut(tokens, reading)).toList();
  }

  /** The {@code count} likeliest intents; none if the model knows none. */
  public List<Prediction> intents(TokenizedText tokens, int count) {
    return intents == null ? List.of() : intents.best(IntentFeatures.of(new Words(tokens)), count);
  }

  /** The {@code count} likeliest parses that have a given intent. */
  public List<Parse> parseAs(@Nullable Prediction intent, TokenizedText tokens, int count) {
    List<Reading> readings = new ArrayList<>();
    addReadings(tokens, intent, count, readings);
    return readings.stream().map(reading -> spellOut(tokens, reading)).toList();
  }

  /** The chunkings of a text, given the intent. */
  public Lattice lattice(TokenizedText tokens, @Nullable String intent) {
    return concepts.lattice(tokens, intent);
  }

  /** The concept that a chunk of its {@link #lattice} stands for, with its value. */
  public Concept concept(TokenizedText tokens, Chunk chunk) {
    Concept concept = ConceptNames.concept(chunk.name(), tokens.span(chunk.range()));
    return concept.withValue(values.valueOf(concept.attribute(), tokens.forms(chunk.range())));
  }

  private void addReadings(
      TokenizedText tokens, @Nullable Prediction intent, int count, List<Reading> readings) {
    Lattice lattice = concepts.lattice(tokens, intent == null ? null : intent.label());
    for (Tagging tagging : lattice.best(count)) {
      readings.add(new Reading(intent, lattice, tagging));
    }
    readings.subList(1, readings.size()).sort(LIKELIEST_FIRST);
    readings.subList(Math.min(count, readings.size()), readings.size()).clear();
  }

  private Parse spellOut(TokenizedText tokens, Reading reading) {
    List<FoundConcept> found = new ArrayList<>();
    for (Chunk chunk : reading.tagging().chunks()) {
      found.add(
          new FoundConcept(concept(tokens, chunk), reading.lattice().probability(chunk), null));
    }
    return new Parse(tokens.text(), reading.intent(), found, reading.logProbability(), null);
  }
}
