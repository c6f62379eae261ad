package org.sluport.rerank.fusion;

import java.util.List;
import org.sluport.corpora.container.ModelInput;
import org.sluport.corpora.container.ModelOutput;

/** Platt scaling: a straight line from the log-odds of a share to those of being right. */
record Calibration(double slope, double offset) {
  /** Shares are held this far from 0 and 1, as a pool of one reading says little. */
  private static final double EDGE = 1e-3;

  /** Keeps a fit to few cases near the line that it starts from. */
  private static final double PRIOR_STRENGTH = 5;

  private static final int STEPS = 30;

  /** A share that was claimed, and whether the claim held. */
  record Case(double share, boolean right) {}

  static Calibration read(ModelInput in) {
    return new Calibration(in.readDouble(), in.readDouble());
  }

  void write(ModelOutput out) {
    out.writeDouble(slope);
    out.writeDouble(offset);
  }

  double confidence(double share) {
    return 1 / (1 + Math.exp(-slope * logOdds(share) - offset));
  }

  /** Logistic regression from this line on, by Newton steps on a bound of the curvature. */
  Calibration fitted(List<Case> cases) {
    Calibration line = this;
    for (int step = 0; step < STEPS; step++) {
      double alongSlope = PRIOR_STRENGTH * (line.slope - slope);
      double alongOffset = PRIOR_STRENGTH * (line.offset - offset);
      double squares = PRIOR_STRENGTH;
      double sum = 0;
      double count = PRIOR_STRENGTH;
      for (Case each : cases) {
        double odds = logOdds(each.share());
        double error = line.confidence(each.share()) - (each.right() ? 1 : 0);
        alongSlope += error * odds;
        alongOffset += error;
        squares += odds * odds / 4;
        sum += odds / 4;
        count += 1.0 / 4;
      }
      double determinant = squares * count - sum * sum;
      line =
          new Calibration(
              line.slope - (count * alongSlope - sum * alongOffset) / determinant,
              line.offset - (squares * alongOffset - sum * alongSlope) / determinant);
    }
    return line;
  }

  private static double logOdds(double share) {
    return Math.log((share + EDGE) / (1 - share + EDGE));
  }
}
