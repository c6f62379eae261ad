package org.sluport.metrics.understanding;

import java.util.List;
import org.sluport.corpora.Utterance;

/**
 * What a system says of an utterance, and how sure it is.
 *
 * @param concepts the confidence of each of the utterance's concepts, in their order
 */
public record Claims(Utterance labels, double intent, List<Double> concepts) {}
