package org.sluport.experiment;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluport.discourse.parser.ParserSettings;
import org.sluport.experiment.config.ConfigTree;
import org.sluport.experiment.config.JsonSchema;
import org.sluport.experiment.config.PlainJson;
import org.sluport.experiment.discourse.DiscourseSettings;
import org.sluport.experiment.settings.ExperimentSettings;
import org.sluport.experiment.settings.SystemSettings;

/** The JSON Schema of an experiment's YAML, made from the settings that this build reads. */
public final class ExperimentSchema {
  private ExperimentSchema() {}

  public static void write(Writer out) throws IOException {
    // What the least experiment has besides its source is the default.
    ExperimentSettings least =
        ExperimentSettings.of(
            ConfigTree.EMPTY
                .with("source.language", "und")
                .with("source.corpus", Path.of("corpus")));
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("$schema", JsonSchema.DIALECT);
    schema.put("title", "A sluport experiment");
    schema.put("if", Map.of("required", List.of(DiscourseSettings.KEY)));
    schema.put(
        "then",
        JsonSchema.of(
            DiscourseSettings.Root.class, DiscourseSettings.Root.DEFAULTS, ParserSettings.class));
    schema.put(
        "else",
        JsonSchema.of(
            ExperimentSettings.class,
            ConfigTree.of(least).without("source"),
            SystemSettings.class));
    try (JsonGenerator json = PlainJson.generator(out)) {
      PlainJson.write(schema, json);
    }
    out.write('\n');
  }
}
