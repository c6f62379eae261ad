package org.sluport.experiment.pipeline;

import java.util.List;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.corpora.token.Token;
import org.sluport.corpora.token.TokenizedText;
import org.sluport.learn.Prediction;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.translate.Scores;

/** How the results of steps are kept in the cache. */
final class Stored {
  static final ModelFormat<List<Utterance>> UTTERANCES =
      new ModelFormat<>(
          "utterances",
          1,
          (utterances, out) -> out.writeList(utterances, utterance -> write(utterance, out)),
          in -> in.readList(() -> readUtterance(in)));

  static final ModelFormat<List<Parse>> PARSES =
      new ModelFormat<>(
          "parses",
          1,
          (parses, out) -> out.writeList(parses, parse -> write(parse, out)),
          in -> in.readList(() -> readParse(in)));

  static final ModelFormat<Scores> SCORES =
      new ModelFormat<>("weights", 1, Scores::write, Scores::read);

  static final ModelFormat<String> TEXT =
      new ModelFormat<>("text", 1, (text, out) -> out.writeString(text), ModelInput::readString);

  private Stored() {}

  static void write(TokenizedText text, ModelOutput out) {
    out.writeString(text.text());
    out.writeList(
        text.tokens(),
        token -> {
          out.writeInt(token.span().start());
          out.writeInt(token.span().end());
          out.writeString(token.form());
        });
  }

  static TokenizedText readTokens(ModelInput in) {
    return new TokenizedText(
        in.readString(),
        in.readList(() -> new Token(new Span(in.readInt(), in.readInt()), in.readString())));
  }

  static void write(Utterance utterance, ModelOutput out) {
    out.writeString(utterance.id());
    out.writeString(utterance.text());
    out.writeOptionalString(utterance.intent());
    out.writeList(utterance.concepts(), concept -> write(concept, out));
    out.writeString(utterance.partition().name());
    out.writeStringMap(utterance.metadata());
  }

  static Utterance readUtterance(ModelInput in) {
    return new Utterance(
        in.readString(),
        in.readString(),
        in.readOptionalString(),
        in.readList(() -> readConcept(in)),
        Partition.valueOf(in.readString()),
        in.readStringMap());
  }

  private static void write(Parse parse, ModelOutput out) {
    out.writeString(parse.text());
    Prediction intent = parse.intent();
    out.writeBoolean(intent != null);
    if (intent != null) {
      out.writeString(intent.label());
      out.writeDouble(intent.probability());
    }
    out.writeList(
        parse.concepts(),
        found -> {
          write(found.concept(), out);
          out.writeDouble(found.confidence());
          out.writeOptionalString(found.sourceValue());
        });
    out.writeDouble(parse.logProbability());
    out.writeOptionalString(parse.translation());
  }

  private static Parse readParse(ModelInput in) {
    return new Parse(
        in.readString(),
        in.readBoolean() ? new Prediction(in.readString(), in.readDouble()) : null,
        in.readList(
            () -> new FoundConcept(readConcept(in), in.readDouble(), in.readOptionalString())),
        in.readDouble(),
        in.readOptionalString());
  }

  private static void write(Concept concept, ModelOutput out) {
    out.writeString(concept.attribute());
    out.writeInt(concept.span().start());
    out.writeInt(concept.span().end());
    out.writeOptionalString(concept.value());
    out.writeOptionalString(concept.role());
    out.writeOptionalString(concept.group());
  }

  private static Concept readConcept(ModelInput in) {
    return new Concept(
        in.readString(),
        new Span(in.readInt(), in.readInt()),
        in.readOptionalString(),
        in.readOptionalString(),
        in.readOptionalString());
  }
}
