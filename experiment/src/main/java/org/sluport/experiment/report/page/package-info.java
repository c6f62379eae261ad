/**
 * A self-contained HTML page, built from a few kinds of block. It runs no script, loads nothing,
 * fits a phone and follows the reader's light or dark scheme. All text is escaped.
 *
 * <pre>{@code
 * Block scores = Block.card("Scores", List.of(new Block.Table(table)));
 * new Page("Title", "Subtitle", List.of(new Page.Section("Verdict", List.of(scores)))).write(out);
 * }</pre>
 */
@NullMarked
package org.sluport.experiment.report.page;

import org.jspecify.annotations.NullMarked;
