/**
 * Several people's labels on the same utterances.
 *
 * <pre>{@code
 * List<Item> items = JudgmentFiles.read(List.of(Path.of("judgments.jsonl")), UTF_8);
 * List<Parse> voted = SpanVote.of(items);
 * }</pre>
 */
@NullMarked
package org.sluport.crowd;

import org.jspecify.annotations.NullMarked;
