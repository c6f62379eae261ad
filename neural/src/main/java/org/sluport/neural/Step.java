package org.sluport.neural;

/** What the network reads, and what it is to predict, at one position of a sequence. */
record Step(int context, int lastWord, int lastTag, int word, int tag) {
  /** The position after the last word is the end. */
  static Step at(SymbolSequence sequence, int position, Weights weights) {
    boolean start = position == 0;
    boolean end = position == sequence.length();
    return new Step(
        sequence.context(),
        start ? weights.boundaryWord() : sequence.word(position - 1),
        start ? weights.boundaryTag() : sequence.tag(position - 1),
        end ? weights.boundaryWord() : sequence.word(position),
        end ? weights.boundaryTag() : sequence.tag(position));
  }

  float[] input(Weights weights) {
    float[] sum = weights.of(Part.WORD_INPUT)[lastWord].clone();
    Vectors.add(weights.of(Part.TAG_INPUT)[lastTag], sum);
    Vectors.add(weights.of(Part.CONTEXT_INPUT)[context], sum);
    return sum;
  }

  void addInputGradient(float[] gradient, Adam adam) {
    Vectors.add(gradient, adam.gradient(Part.WORD_INPUT, lastWord));
    Vectors.add(gradient, adam.gradient(Part.TAG_INPUT, lastTag));
    Vectors.add(gradient, adam.gradient(Part.CONTEXT_INPUT, context));
  }
}
