/**
 * Pools the parses of Test-on-Target and Test-on-Source on the user's words, scores each with all
 * the models, and takes the one with the least risk. Confidences are calibrated.
 *
 * <pre>{@code
 * Fusion fusion = new Fusion(spanishToItalian, new Pooling(target, source), FusionWeights.usual(true), 0.3);
 * FusionWeights tuned = fusion.tune(dev);
 * }</pre>
 */
@NullMarked
package org.sluport.rerank.fusion;

import org.jspecify.annotations.NullMarked;
