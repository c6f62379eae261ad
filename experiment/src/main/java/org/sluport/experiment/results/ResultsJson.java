package org.sluport.experiment.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.sluport.corpora.container.ModelFile;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.config.PlainJson;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.step.StepReport;

/** The layout of {@code results.json}. */
final class ResultsJson {
  private static final JsonFactory JSON = new JsonFactory();

  private ResultsJson() {}

  static void write(Results results, Writer out) throws IOException {
    try (JsonGenerator json = PlainJson.generator(out)) {
      json.writeStartObject();
      json.writeStringField("sluport", ModelFile.sluportVersion());
      json.writeObjectFieldStart("chosen");
      for (LanguageResults language : results.languages()) {
        json.writeStringField(language.language().tag(), language.chosen());
      }
      json.writeEndObject();
      json.writeObjectFieldStart("reasons");
      for (LanguageResults language : results.languages()) {
        json.writeStringField(language.language().tag(), language.choice().reason());
      }
      json.writeEndObject();
      json.writeArrayFieldStart("results");
      for (LanguageResults language : results.languages()) {
        for (Comparison comparison : language.comparisons()) {
          writeSystems(comparison, json);
        }
      }
      json.writeEndArray();
      json.writeFieldName("settings");
      ExperimentSettings settings = results.settings();
      PlainJson.write(
          ConfigTree.of(settings).with("systems", settings.resolvedSystems()).toPlain(), json);
      writeSteps(results.steps(), json);
      json.writeEndObject();
    }
    out.write('\n');
  }

  private static void writeSystems(Comparison comparison, JsonGenerator json) throws IOException {
    for (SystemFigures figures : comparison.systems()) {
      try (JsonParser stored = JSON.createParser(figures.json())) {
        stored.nextToken();
        json.copyCurrentStructure(stored);
      }
    }
  }

  private static void writeSteps(List<StepReport> steps, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("steps");
    for (StepReport step : steps) {
      json.writeStartObject();
      json.writeStringField("name", step.name());
      json.writeNumberField("seconds", step.time().toMillis() / 1000.0);
      json.writeBooleanField("reused", step.reused());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
