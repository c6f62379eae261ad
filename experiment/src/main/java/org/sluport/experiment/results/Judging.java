package org.sluport.experiment.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluport.corpora.Language;
import org.sluport.corpora.Partition;
import org.sluport.corpora.Utterance;
import org.sluport.learn.Prediction;
import org.sluport.metrics.Evaluation;
import org.sluport.metrics.Resampling;
import org.sluport.metrics.translation.BleuTokenizer;
import org.sluport.metrics.translation.Casing;
import org.sluport.metrics.translation.TranslationEvaluation;
import org.sluport.metrics.understanding.CalibrationEvaluation;
import org.sluport.metrics.understanding.Claims;
import org.sluport.metrics.understanding.ReferenceKind;
import org.sluport.metrics.understanding.UnderstandingEvaluation;
import org.sluport.slu.FoundConcept;
import org.sluport.slu.Parse;
import org.sluport.translate.align.WordAligner;

/** What systems are judged on; {@code seed} draws the resamples behind intervals and tests. */
public record Judging(
    Language language, Language source, Partition split, ReferenceKind references, long seed) {
  public String splitName() {
    return split.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Scores each system's outputs, and tests them against the first system's. A list of outputs is
   * in the order of the set, or empty if the system could not give them.
   *
   * @param aligner links the words of the worst utterances to the source language's
   */
  public Comparison compare(
      JudgedSet set, Map<String, Map<View, List<Parse>>> outputs, @Nullable WordAligner aligner) {
    if (set.references().isEmpty()) {
      return new Comparison(this, 0, List.of());
    }
    List<SystemEvaluation> systems = new ArrayList<>();
    Mistakes mistakes = new Mistakes(this, set, aligner);
    outputs.forEach(
        (system, own) -> {
          Map<View, Evaluation> views = evaluate(set, own);
          systems.add(new SystemEvaluation(system, views, Diagnosis.of(views, own, mistakes)));
        });
    return new Comparison(
        this,
        set.references().size(),
        systems.stream().map(system -> system.figures(this, systems.get(0))).toList());
  }

  private Map<View, Evaluation> evaluate(JudgedSet set, Map<View, List<Parse>> outputs) {
    Map<View, List<Parse>> all = new EnumMap<>(outputs);
    all.put(View.CALIBRATION, outputs.getOrDefault(View.PARSES, List.of()));
    Map<View, Evaluation> evaluations = new EnumMap<>(View.class);
    all.forEach(
        (view, given) -> {
          // Synthetic references are the reverse translator's own output.
          boolean circular = view == View.REVERSE && references == ReferenceKind.SYNTHETIC;
          if (!given.isEmpty()
              && !circular
              && !(view.needsOriginals() && set.originals().isEmpty())) {
            evaluations.put(view, evaluate(view, set, given));
          }
        });
    return evaluations;
  }

  private Evaluation evaluate(View view, JudgedSet set, List<Parse> parses) {
    Resampling resampling = Resampling.DEFAULT.withSeed(seed);
    List<Utterance> outputs = parses.stream().map(Parse::meaning).toList();
    return switch (view) {
      case PARSES, FIRST, ORACLE ->
          UnderstandingEvaluation.of(set.references(), outputs, references, language, resampling);
      case CALIBRATION ->
          CalibrationEvaluation.of(
              set.references(), parses.stream().map(Judging::claims).toList(), resampling);
      case SOURCE, TRANSFER ->
          UnderstandingEvaluation.of(
              set.originals(), outputs, ReferenceKind.SOURCE, source, resampling);
      case TRANSLATION -> evaluateTexts(set.originals(), outputs, source, resampling);
      case REVERSE -> evaluateTexts(set.references(), outputs, language, resampling);
    };
  }

  private static Claims claims(Parse parse) {
    Prediction intent = parse.intent();
    return new Claims(
        parse.meaning(),
        intent == null ? 0 : intent.probability(),
        parse.concepts().stream().map(FoundConcept::confidence).toList());
  }

  private static Evaluation evaluateTexts(
      List<Utterance> wanted, List<Utterance> outputs, Language language, Resampling resampling) {
    return TranslationEvaluation.of(
        List.of(wanted.stream().map(Utterance::text).toList()),
        outputs.stream().map(Utterance::text).toList(),
        BleuTokenizer.forLanguage(language),
        Casing.LOWER,
        resampling);
  }
}
