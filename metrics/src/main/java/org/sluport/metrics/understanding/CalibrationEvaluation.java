package org.sluport.metrics.understanding;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.Utterance;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.Scorecard;
import org.sluport.metrics.Tally;
import org.sluport.metrics.report.ScoreJson;

/**
 * How well a system's confidences match how often it is right. The scores are named {@code intents}
 * and {@code concepts}.
 *
 * @param bins of each score, by its name: those with any claim, least confident first
 */
public record CalibrationEvaluation(Scorecard scorecard, Map<String, List<Bin>> bins)
    implements Evaluation {
  /** Claims of about one confidence; that and their accuracy are percentages. */
  public record Bin(long claims, double confidence, double accuracy) {}

  /** Judges each hypothesis by the reference at its position, which has the same text. */
  public static CalibrationEvaluation of(
      List<Utterance> references, List<Claims> hypotheses, Resampling resampling) {
    List<Tally> tallies = new ArrayList<>();
    Map<String, List<Bin>> bins = new LinkedHashMap<>();
    for (CalibrationError error : CalibrationError.values()) {
      Tally tally =
          new Tally(
              error,
              error.measure(),
              references.size(),
              index ->
                  error.count(
                      new Claims(references.get(index), 1, List.of()), hypotheses.get(index)));
      tallies.add(tally);
      bins.put(error.measure().name(), binsOf(tally.totals()));
    }
    return new CalibrationEvaluation(new Scorecard(tallies, resampling), bins);
  }

  private static List<Bin> binsOf(long[] totals) {
    List<Bin> bins = new ArrayList<>();
    for (int bin = 0; bin < totals.length; bin += CalibrationError.PER_BIN) {
      long claims = totals[bin + CalibrationError.CLAIMS];
      if (claims > 0) {
        bins.add(
            new Bin(
                claims,
                100.0 * totals[bin + CalibrationError.CONFIDENCE] / CalibrationError.STEPS / claims,
                100.0 * totals[bin + CalibrationError.RIGHT] / claims));
      }
    }
    return bins;
  }

  @Override
  public void writeJson(JsonGenerator json) throws IOException {
    json.writeStartObject();
    ScoreJson.writeFields(json, scorecard);
    json.writeObjectFieldStart("bins");
    for (Map.Entry<String, List<Bin>> score : bins.entrySet()) {
      json.writeArrayFieldStart(score.getKey());
      for (Bin bin : score.getValue()) {
        json.writeStartObject();
        json.writeNumberField("claims", bin.claims());
        json.writeNumberField("confidence", bin.confidence());
        json.writeNumberField("accuracy", bin.accuracy());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    json.writeEndObject();
    json.writeEndObject();
  }
}
