/**
 * A recurrent language model over sequences of tagged words, all of them numbers. An LSTM reads the
 * sum of three embeddings: the context, the last word and its tag. From its output come P(tag),
 * P(word class | tag) and P(word | tag, class), so that no softmax is large.
 *
 * <p>DL4J runs the LSTM in training. Scoring calls only the OpenBLAS that comes with DL4J, which
 * loads in a fraction of the time, and computes shared prefixes once.
 */
@NullMarked
package org.sluport.neural;

import org.jspecify.annotations.NullMarked;
