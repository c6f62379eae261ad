/**
 * Scores a parser's relations against gold documents, and describes corpora.
 *
 * <pre>{@code
 * DiscourseEvaluation scored = new DiscourseEvaluation(gold, found, Resampling.DEFAULT);
 * Score endToEnd = scored.score(Aspect.OVERALL, Rate.F1);
 * }</pre>
 */
@NullMarked
package org.sluport.discourse.score;

import org.jspecify.annotations.NullMarked;
