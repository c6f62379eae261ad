package org.sluport.cli.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluport.learn.Prediction;
import org.sluport.slu.Parse;

/**
 * Rasa's rules know an intent such as {@code faq/ask_name} as {@code faq}, and look for the rest in
 * the answer of a response selector.
 */
final class RetrievalIntents {
  private RetrievalIntents() {}

  /** With the intents of one group as one, whose confidence is their sum. */
  static ServedModel.Answer grouped(ServedModel.Answer answer) {
    Map<String, Double> sums = new LinkedHashMap<>();
    answer
        .ranking()
        .forEach(intent -> sums.merge(groupOf(intent.label()), intent.probability(), Double::sum));
    List<Prediction> ranking = new ArrayList<>();
    sums.forEach((group, sum) -> ranking.add(new Prediction(group, Math.min(1, sum))));
    if (ranking.isEmpty()) {
      return answer;
    }
    ranking
        .subList(1, ranking.size())
        .sort(Comparator.comparingDouble(intent -> -intent.probability()));
    Parse best = answer.best();
    return new ServedModel.Answer(
        new Parse(
            best.text(),
            ranking.get(0),
            best.concepts(),
            best.logProbability(),
            best.translation()),
        answer.alternatives(),
        ranking);
  }

  /** Writes the selector's field into an open object, if {@code intent} belongs to a group. */
  static void writeSelector(JsonGenerator json, @Nullable Prediction intent) throws IOException {
    if (intent == null || groupOf(intent.label()).equals(intent.label())) {
      return;
    }
    json.writeObjectFieldStart("response_selector");
    json.writeObjectFieldStart(groupOf(intent.label()));
    json.writeObjectFieldStart("response");
    json.writeStringField("intent_response_key", intent.label());
    json.writeStringField("utter_action", "utter_" + intent.label());
    json.writeNumberField("confidence", intent.probability());
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndObject();
  }

  private static String groupOf(String intent) {
    int slash = intent.indexOf('/');
    return slash > 0 ? intent.substring(0, slash) : intent;
  }
}
