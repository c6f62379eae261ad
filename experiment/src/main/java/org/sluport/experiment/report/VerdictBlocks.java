package org.sluport.experiment.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sluport.experiment.report.page.Block;
import org.sluport.experiment.report.page.Block.Prose;
import org.sluport.experiment.report.page.Block.Tone;
import org.sluport.experiment.results.Comparison;
import org.sluport.experiment.results.Estimate;
import org.sluport.experiment.results.Figures;
import org.sluport.experiment.results.LanguageResults;
import org.sluport.experiment.results.Remarks;
import org.sluport.experiment.results.SystemFigures;

/** Which system a language got, how good it is, and what that rests on. */
final class VerdictBlocks {
  private VerdictBlocks() {}

  static List<Block> of(LanguageResults language, List<String> shown) {
    Block choice = new Prose(Remarks.choice(language), Tone.PLAIN);
    SystemFigures figures = language.chosenFigures().orElse(null);
    if (figures == null) {
      return List.of(choice, new Prose(Remarks.noFigures(language), Tone.WARNING));
    }
    Comparison last = language.last();
    List<Block> blocks = new ArrayList<>();
    figures
        .value("exact_match")
        .ifPresent(
            share ->
                blocks.add(
                    new Prose(
                        "The model understands "
                            + Math.round(share)
                            + "% of the "
                            + last.judging().splitName()
                            + " utterances in full: the intent and every concept.",
                        Tone.CHOSEN)));
    Remarks.caveats(last).forEach(caveat -> blocks.add(new Prose(caveat, Tone.WARNING)));
    blocks.add(choice);
    blocks.add(
        new Block.Tiles(
            shown.stream()
                .filter(figures.scores()::containsKey)
                .map(figure -> tile(figure, requireNonNull(figures.scores().get(figure)), last))
                .toList()));
    blocks.add(
        Block.note(
            "These percentages rest on "
                + basis(last)
                + ". "
                + (Figures.hasIntervals(last)
                    ? "Their ranges are 95% intervals."
                    : "That is too few for intervals.")
                + (figures.scores().containsKey("cer")
                    ? " CER is the concept error rate, so lower is better; for the others, higher is."
                    : "")));
    return blocks;
  }

  /** As in "60 test utterances with gold references". */
  static String basis(Comparison comparison) {
    return String.format(
        Locale.ROOT,
        "%,d %s utterance%s with %s references",
        comparison.utterances(),
        comparison.judging().splitName(),
        comparison.utterances() == 1 ? "" : "s",
        comparison.judging().references());
  }

  private static Block.Tile tile(String figure, Estimate estimate, Comparison comparison) {
    return new Block.Tile(
        Figures.heading(figure, comparison.judging().source()),
        Figures.number(estimate.value()),
        Figures.hasIntervals(comparison)
            ? Figures.number(estimate.low()) + " to " + Figures.number(estimate.high())
            : "");
  }
}
