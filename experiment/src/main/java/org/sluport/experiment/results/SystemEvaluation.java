package org.sluport.experiment.results;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.corpora.format.ParseJson;
import org.sluport.metrics.Difference;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.Score;
import org.sluport.metrics.report.ScoreJson;

/** One system's evaluations on one split, which it turns into figures that can be stored. */
record SystemEvaluation(String system, Map<View, Evaluation> views, Diagnosis diagnosis) {
  SystemFigures figures(Judging judging, SystemEvaluation baseline) {
    Map<View, List<Difference>> differences = new EnumMap<>(View.class);
    views.forEach(
        (view, evaluation) -> {
          Evaluation other = baseline.views.get(view);
          if (other != null && !system.equals(baseline.system)) {
            differences.put(view, evaluation.comparedWith(other));
          }
        });
    Evaluation first = views.get(View.FIRST);
    List<Difference> reranking =
        first == null ? List.of() : requireNonNull(views.get(View.PARSES)).comparedWith(first);
    return new SystemFigures(
        system,
        estimates(),
        contrasts(differences),
        contrasts(Map.of(View.PARSES, reranking)),
        diagnosis,
        json(judging, baseline.system, differences, reranking));
  }

  private Map<String, Estimate> estimates() {
    Map<String, Estimate> estimates = new LinkedHashMap<>();
    views.forEach(
        (view, evaluation) -> {
          for (Score score : evaluation.scores()) {
            Estimate.of(score)
                .ifPresent(
                    estimate -> estimates.put(view.figureName(score.measure().name()), estimate));
          }
        });
    return estimates;
  }

  private static Map<String, Contrast> contrasts(Map<View, List<Difference>> differences) {
    Map<String, Contrast> contrasts = new LinkedHashMap<>();
    differences.forEach(
        (view, all) -> {
          for (Difference difference : all) {
            Contrast.of(difference)
                .ifPresent(
                    contrast ->
                        contrasts.put(view.figureName(difference.measure().name()), contrast));
          }
        });
    return contrasts;
  }

  private String json(
      Judging judging,
      String baseline,
      Map<View, List<Difference>> differences,
      List<Difference> reranking) {
    return ParseJson.object(
        json -> {
          json.writeStringField("language", judging.language().tag());
          json.writeStringField("system", system);
          json.writeStringField("split", judging.splitName());
          for (Map.Entry<View, Evaluation> view : views.entrySet()) {
            json.writeFieldName(view.getKey().field());
            view.getValue().writeJson(json);
          }
          if (!reranking.isEmpty()) {
            json.writeFieldName("reranking");
            ScoreJson.writeDifferences(json, reranking);
          }
          if (!system.equals(baseline)) {
            json.writeStringField("baseline", baseline);
            json.writeObjectFieldStart("differences");
            for (Map.Entry<View, List<Difference>> view : differences.entrySet()) {
              json.writeFieldName(view.getKey().field());
              ScoreJson.writeDifferences(json, view.getValue());
            }
            json.writeEndObject();
          }
        });
  }
}
