/**
 * Test-on-Source: the user's words are translated, and understood in the source language.
 *
 * <pre>{@code
 * Understander spanish =
 *     new TestOnSource(spanishToItalian, Ranker.asTranslated(italianModel), backProjection, es);
 * }</pre>
 */
@NullMarked
package org.sluport.slu.source;

import org.jspecify.annotations.NullMarked;
