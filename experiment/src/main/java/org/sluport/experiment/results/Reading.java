package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Concept;
import org.sluport.corpora.Language;
import org.sluport.corpora.Span;
import org.sluport.corpora.Utterance;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** A text with its labels, cut into the pieces that a reader is shown. */
public record Reading(Role role, String language, @Nullable Piece intent, List<Piece> pieces) {
  /** What a text is to a mistake. */
  public enum Role {
    ORIGINAL,
    REFERENCE,
    PREDICTED,
    TRANSLATION
  }

  /**
   * Some words, and the concept that they are, if any.
   *
   * @param disputed whether the reading that it is compared with lacks it
   */
  public record Piece(String text, @Nullable String label, boolean disputed) {
    private static Piece read(ModelInput in) {
      return new Piece(in.readString(), in.readOptionalString(), in.readBoolean());
    }

    private void write(ModelOutput out) {
      out.writeString(text);
      out.writeOptionalString(label);
      out.writeBoolean(disputed);
    }
  }

  static Reading of(Role role, Language language, String text) {
    return new Reading(role, language.tag(), null, List.of(new Piece(text, null, false)));
  }

  /** A concept that overlaps an earlier one follows the text. */
  static Reading of(Role role, Language language, Utterance own, Utterance other) {
    List<Piece> pieces = new ArrayList<>();
    List<Piece> overlapping = new ArrayList<>();
    int done = 0;
    for (Concept concept : own.concepts()) {
      Span span = concept.span();
      Piece piece = new Piece(span.in(own.text()), concept.attribute(), !has(other, concept));
      if (span.start() < done) {
        overlapping.addAll(List.of(new Piece(" · ", null, false), piece));
      } else {
        pieces.add(new Piece(own.text().substring(done, span.start()), null, false));
        pieces.add(piece);
        done = span.end();
      }
    }
    pieces.add(new Piece(own.text().substring(done), null, false));
    pieces.addAll(overlapping);
    String intent = own.intent();
    boolean disputed = other.intent() != null && !other.intent().equals(intent);
    return new Reading(
        role, language.tag(), intent == null ? null : new Piece(intent, null, disputed), pieces);
  }

  private static boolean has(Utterance utterance, Concept wanted) {
    return utterance.concepts().stream()
        .anyMatch(
            own -> own.attribute().equals(wanted.attribute()) && own.span().equals(wanted.span()));
  }

  static Reading read(ModelInput in) {
    return new Reading(
        Role.valueOf(in.readString()),
        in.readString(),
        in.readBoolean() ? Piece.read(in) : null,
        in.readList(() -> Piece.read(in)));
  }

  void write(ModelOutput out) {
    out.writeString(role.name());
    out.writeString(language);
    out.writeBoolean(intent != null);
    if (intent != null) {
      intent.write(out);
    }
    out.writeList(pieces, piece -> piece.write(out));
  }
}
