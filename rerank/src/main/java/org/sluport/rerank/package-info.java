/**
 * Re-ranks the parses of n-best translations with a joint language model.
 *
 * <pre>{@code
 * Reranker reranker = Reranker.of(italianModel, joint, RerankSettings.DEFAULT, Scores.NONE);
 * Understander spanish = new TestOnSource(spanishToItalian, reranker, backProjection, es);
 * }</pre>
 */
@NullMarked
package org.sluport.rerank;

import org.jspecify.annotations.NullMarked;
