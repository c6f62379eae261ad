package org.sluport.translate.smt;

import java.util.List;
import org.sluport.corpora.Language;
import org.sluport.corpora.container.ModelFormat;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;
import org.sluport.translate.Scores;
import org.sluport.translate.decode.BackOff;
import org.sluport.translate.decode.Decoder;
import org.sluport.translate.decode.ModelParts;
import org.sluport.translate.decode.NamedLanguageModel;
import org.sluport.translate.decode.NamedTable;
import org.sluport.translate.decode.SearchSettings;
import org.sluport.translate.decode.Spacing;
import org.sluport.translate.decode.UnknownWords;
import org.sluport.translate.decode.View;
import org.sluport.translate.lm.LanguageModel;
import org.sluport.translate.lm.NgramModel;
import org.sluport.translate.phrase.PhraseTable;

/**
 * A phrase-based system. Immutable.
 *
 * @param weights of every feature; those that the given weights lack get their defaults
 * @param guesses see {@link SmtSettings}
 */
public record SmtModel(ModelParts parts, Scores weights, SearchSettings search, boolean guesses) {
  public static final ModelFormat<SmtModel> FORMAT =
      new ModelFormat<>("translation model", 1, SmtModel::write, SmtModel::read);

  /** The name of the table that training makes. */
  public static final String TABLE = "phrases";

  /** The name of the model of target words that training makes. */
  public static final String LANGUAGE_MODEL = "lm";

  public SmtModel {
    weights = parts.weights(weights);
  }

  /** A system from parts made elsewhere, with default weights and a blank between all tokens. */
  public static SmtModel of(PhraseTable table, LanguageModel languageModel, Language target) {
    ModelParts parts =
        new ModelParts(
            List.of(new NamedTable(TABLE, table)),
            List.of(new NamedLanguageModel(LANGUAGE_MODEL, languageModel)),
            Spacing.BLANKS,
            target);
    return new SmtModel(parts, Scores.NONE, SearchSettings.DEFAULT, false);
  }

  public static SmtModel read(ModelInput in) {
    ModelParts parts =
        new ModelParts(
            in.readList(() -> new NamedTable(in.readString(), PhraseTable.read(in))),
            in.readList(
                () ->
                    new NamedLanguageModel(
                        in.readString(), NgramModel.read(in), View.valueOf(in.readString()))),
            Spacing.read(in),
            new Language(in.readString()));
    Scores weights = Scores.read(in);
    SearchSettings search =
        new SearchSettings(in.readInt(), in.readInt(), in.readInt(), in.readDouble(), in.readInt());
    return new SmtModel(parts, weights, search, in.readBoolean());
  }

  /** Only language models that are {@link NgramModel}s can be written. */
  public void write(ModelOutput out) {
    out.writeList(
        parts.tables(),
        named -> {
          out.writeString(named.name());
          named.table().write(out);
        });
    out.writeList(parts.languageModels(), named -> write(named, out));
    parts.spacing().write(out);
    out.writeString(parts.target().tag());
    weights.write(out);
    out.writeInt(search.distortionLimit());
    out.writeInt(search.popLimit());
    out.writeInt(search.beamSize());
    out.writeDouble(search.beamWidth());
    out.writeInt(search.translations());
    out.writeBoolean(guesses);
  }

  public SmtModel withWeights(Scores others) {
    return new SmtModel(parts, others, search, guesses);
  }

  /** Features that keep their names keep their weights. */
  public SmtModel withParts(ModelParts others) {
    return new SmtModel(others, weights, search, guesses);
  }

  public SmtModel withSearch(SearchSettings other) {
    return new SmtModel(parts, weights, other, guesses);
  }

  /** A new decoder. Keep it: it remembers the phrases that it has looked up. */
  public Decoder translator() {
    return translator(unknownWords());
  }

  UnknownWords unknownWords() {
    return guesses ? new BackOff(parts) : UnknownWords.NO_GUESSES;
  }

  public Decoder translator(UnknownWords unknownWords) {
    return new Decoder(parts, weights, search, unknownWords);
  }

  private static void write(NamedLanguageModel named, ModelOutput out) {
    if (!(named.model() instanceof NgramModel model)) {
      throw new IllegalStateException(
          "the language model '"
              + named.name()
              + "' belongs to another library and cannot be stored");
    }
    out.writeString(named.name());
    model.write(out);
    out.writeString(named.view().name());
  }
}
