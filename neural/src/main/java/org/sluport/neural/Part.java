package org.sluport.neural;

/** The parts of the weights. Each is a list of arrays, which training updates one by one. */
enum Part {
  /** An embedding per word, and a last one for the start. */
  WORD_INPUT,
  /** An embedding per tag, and a last one for the start. */
  TAG_INPUT,
  CONTEXT_INPUT,
  /** As DL4J lays them out: input weights, recurrent weights, biases. */
  LSTM,
  /** Per context, what is added to the LSTM's output. */
  CONTEXT_SHIFT,
  /** A matrix and biases, for the tags and then the end. */
  TAG_OUTPUT,
  /** Per tag, what is added to the LSTM's output before the word is predicted. */
  TAG_SHIFT,
  /** A matrix and biases, for the word classes. */
  CLASS_OUTPUT,
  /** Per word, its weights and then its bias. */
  WORD_OUTPUT
}
