package org.sluport.neural;

/** One position of an example for a labeller. It keeps the array that it is given. */
public final class LabelledStep {
  private final long[] symbols;
  private final int label;

  public LabelledStep(long[] symbols, int label) {
    this.symbols = symbols;
    this.label = label;
  }

  long[] symbols() {
    return symbols;
  }

  int label() {
    return label;
  }
}
