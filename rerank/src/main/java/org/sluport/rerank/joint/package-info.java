/**
 * Language models over word-concept pairs, given the intent: a recurrent network, and an n-gram
 * model that needs no native library. Their scores are comparable, since they share a vocabulary.
 *
 * <pre>{@code
 * JointModel model = new JointTrainer(JointSettings.DEFAULT, seed).train(training, dev, notices);
 * double[] scores = model.logProbabilities(hypotheses);
 * }</pre>
 */
@NullMarked
package org.sluport.rerank.joint;

import org.jspecify.annotations.NullMarked;
