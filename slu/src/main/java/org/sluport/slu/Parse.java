package org.sluport.slu;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.format.ParseJson;
import org.sluport.learn.Prediction;

/**
 * One reading of an utterance.
 *
 * @param intent null for a text without words, and from a model that knows no intents
 * @param concepts in text order, and never overlapping
 * @param logProbability of the intent and all the concepts together
 * @param translation the source-language text that was parsed, if there was one
 */
public record Parse(
    String text,
    @Nullable Prediction intent,
    List<FoundConcept> concepts,
    double logProbability,
    @Nullable String translation) {

  private static final double CONFIDENCE_STEPS = 10_000;

  public Parse {
    concepts = List.copyOf(concepts);
  }

  /** The parse of a text without words. */
  public static Parse empty(String text) {
    return new Parse(text, null, List.of(), 0, null);
  }

  /** The labels of {@code utterance}, taken as certain. */
  public static Parse of(Utterance utterance) {
    String intent = utterance.intent();
    return new Parse(
        utterance.text(),
        intent == null ? null : new Prediction(intent, 1),
        utterance.concepts().stream().map(concept -> new FoundConcept(concept, 1, null)).toList(),
        0,
        null);
  }

  /** Its text and labels alone, by which two parses mean the same. */
  public Utterance meaning() {
    return labelling(new Utterance("", text, null, List.of()));
  }

  public @Nullable String intentName() {
    return intent == null ? null : intent.label();
  }

  /** {@code utterance}, which has this text, with this parse as its labels. */
  public Utterance labelling(Utterance utterance) {
    return new Utterance(
        utterance.id(),
        text,
        intentName(),
        concepts.stream().map(FoundConcept::concept).toList(),
        utterance.partition(),
        utterance.metadata());
  }

  /** One line of JSON in Rasa's shape, without its line feed. Confidences keep four decimals. */
  public String toJson() {
    return ParseJson.object(this::writeFields);
  }

  /** Writes the fields of {@link #toJson} into an open object. */
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("text", text);
    if (intent == null) {
      json.writeNullField("intent");
    } else {
      json.writeObjectFieldStart("intent");
      writeIntent(json, intent);
      json.writeEndObject();
    }
    json.writeArrayFieldStart("entities");
    for (FoundConcept found : concepts) {
      ParseJson.startEntity(json, text, found.concept());
      json.writeNumberField("confidence_entity", rounded(found.confidence()));
      if (found.sourceValue() != null) {
        json.writeStringField("source_value", found.sourceValue());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    if (translation != null) {
      json.writeStringField("translation", translation);
    }
  }

  /** Writes an intent's name and confidence into an open object. */
  public static void writeIntent(JsonGenerator json, Prediction intent) throws IOException {
    json.writeStringField("name", intent.label());
    json.writeNumberField("confidence", rounded(intent.probability()));
  }

  private static double rounded(double confidence) {
    return Math.round(confidence * CONFIDENCE_STEPS) / CONFIDENCE_STEPS;
  }
}
