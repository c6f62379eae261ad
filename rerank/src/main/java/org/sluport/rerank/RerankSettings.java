package org.sluport.rerank;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sluport.rerank.joint.JointSettings;

/**
 * How Test-on-Source chooses among translations.
 *
 * @param method if null, it depends on the engine
 * @param translations the length of an n-best list; if null, it depends on the method
 * @param margin translations that score this much below the best are not parsed
 * @param sure a first parse with this probability is taken as it is
 */
public record RerankSettings(
    @Nullable Method method,
    JointSettings joint,
    @Nullable Integer translations,
    double margin,
    double sure) {
  public static final RerankSettings DEFAULT =
      new RerankSettings(null, JointSettings.DEFAULT, null, 8, 0.9);

  private static final int USUAL_TRANSLATIONS = 20;
  private static final int THESIS_TRANSLATIONS = 100;

  /** What a translation is scored by. */
  public enum Method {
    /**
     * A weighted sum, fitted on dev, of the engine's, the joint model's and the parser's scores.
     */
    TUNED,
    /** The engine's score with the joint model's in place of its language models'; no pruning. */
    THESIS,
    NONE
  }

  public RerankSettings {
    if (translations != null && (translations < 1 || translations > 1000)) {
      throw new IllegalArgumentException(
          "translations must be from 1 to 1000, not " + translations);
    }
    if (!(margin >= 0)) {
      throw new IllegalArgumentException("margin must be 0 or more, not " + margin);
    }
    if (!(sure >= 0 && sure <= 1)) {
      throw new IllegalArgumentException("sure must be from 0 to 1, not " + sure);
    }
  }

  /** These settings, with {@code usual} as the method if they name none. */
  public RerankSettings orMethod(Method usual) {
    return method == null ? new RerankSettings(usual, joint, translations, margin, sure) : this;
  }

  public Pruning pruning() {
    return method == Method.THESIS
        ? Pruning.keeping(Objects.requireNonNullElse(translations, THESIS_TRANSLATIONS))
        : new Pruning(Objects.requireNonNullElse(translations, USUAL_TRANSLATIONS), margin, sure);
  }
}
